"""Puts a server's settings into words."""

from collections.abc import Sequence

from bot.model.arena import NOWHERE, WRITING, Arena
from bot.play import played_systems
from bot.text import times
from bot.text.catalogues import own_name
from bot.text.challenges.terms import TIMEOUTS
from bot.text.language import N_, _, all_of, ngettext
from bot.text.markup import escape
from bot.text.systems import WORDINGS

USUAL_TIMEOUT = N_("Wait in casual matches, forfeit in regulated ones")
OPEN_LOG = N_(
    "Members who are not staff can read that channel, so it gets only what all its "
    "readers can see. For private channels and threads too, choose one that only "
    "staff can read."
)
# One list of this many channels, with the other settings, still fits a message.
_MOST_CHANNELS = 50


def activity_name(activity: str) -> str:
    if activity == WRITING:
        return _("Writing")
    # The audit log may name a system that the host has since removed.
    return WORDINGS[activity].title if activity in WORDINGS else activity


def deadline(seconds: int | None) -> str:
    return times.duration(seconds) if seconds else _("no limit")


def channels(channel_ids: Sequence[int], most: int = _MOST_CHANNELS) -> str:
    shown = [f"<#{each}>" for each in channel_ids[:most]]
    if rest := len(channel_ids[most:]):
        shown.append(ngettext("and {n} more", "and {n} more", rest))
    return " ".join(shown)


def _yes_or_no(is_on: bool) -> str:
    return _("yes") if is_on else _("no")


def lines(arena: Arena) -> dict[str, str]:
    """Returns a line for each setting, by the setting's key."""
    role, results, log = arena.moderator_role_id, arena.results_channel_id, arena.log_channel_id
    played = filter(arena.offers, played_systems.activities())
    posting, review = arena.posting_channels, arena.review_channel_id
    fields = ", ".join(each.written for each in arena.profile_fields)
    facts = {
        "plays": (_("This server plays"), all_of([activity_name(each) for each in played])),
        "language": (
            _("Language"),
            own_name(arena.language) if arena.language else _("that of whoever starts a match"),
        ),
        "channels": (_("Matches are held in"), channels(arena.channels) or _("any channel")),
        "posting_channels": (
            _("Posts in character go in"),
            _("no channel") if posting == NOWHERE else channels(posting) or _("any channel"),
        ),
        "results_channel_id": (
            _("Results go to"),
            f"<#{results}>" if results else _("no other channel"),
        ),
        "challenge_role_id": (
            _("Open challenges ping"),
            f"<@&{arena.challenge_role_id}>" if arena.challenge_role_id else _("nobody"),
        ),
        "moderator_role_id": (
            _("Battle Moderators"),
            f"<@&{role}>" if role else _("only those with Manage Server"),
        ),
        "log_channel_id": (_("Log channel"), f"<#{log}>" if log else _("none")),
        "deadline": (_("Time for a turn"), deadline(arena.house.deadline)),
        "timeout": (
            _("When time is up"),
            _(TIMEOUTS[arena.timeout] if arena.timeout else USUAL_TIMEOUT),
        ),
        "approval": (_("Regulated play needs approved sheets"), _yes_or_no(arena.approval)),
        "review_channel_id": (_("Review channel"), f"<#{review}>" if review else _("none")),
        "profile_fields": (_("Profile fields"), escape(fields) or _("none")),
        "approved_only": (_("Only approved characters post"), _yes_or_no(arena.approved_only)),
        "typed_only": (_("Only typed posts are allowed"), _yes_or_no(arena.typed_only)),
    }
    return {key: f"**{name}:** {value}" for key, (name, value) in facts.items()}
