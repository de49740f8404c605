"""The line in the audit that shows a change to one of a server's settings."""

from collections.abc import Callable

from bot.model.arena import SettingChange
from bot.text.arena.settings import activity_name
from bot.text.catalogues import own_name
from bot.text.challenges.terms import TIMEOUTS
from bot.text.language import N_, _
from bot.text.systems import name_in

# A house rule that is not listed here is shown by its key, which is what `/arena rules` takes.
LABELS = {
    "plays": N_("What this server plays"),
    "moderator_role_id": N_("Moderator role"),
    "channels": N_("Where matches are held"),
    "results_channel_id": N_("Results channel"),
    "challenge_role_id": N_("Role to ping for open challenges"),
    "posting_channels": N_("Where posting in character is allowed"),
    "log_channel_id": N_("Log channel"),
    "deadline": N_("Time for a turn"),
    "timeout": N_("Timeout rule"),
    "language": N_("Language"),
    "approval": N_("Regulated play needs approved sheets"),
    "review_channel_id": N_("Review channel"),
    "profile_fields": N_("Profile fields"),
    "approved_only": N_("Only approved characters post"),
    "typed_only": N_("Only typed posts are allowed"),
    "abilities": N_("Own abilities"),
    "title": N_("Title"),
    "role_id": N_("Role"),
}
_SHOWN_AS: dict[str, Callable[[str], str]] = {
    "plays": lambda keys: ", ".join(map(activity_name, keys.split())),
    "moderator_role_id": "<@&{}>".format,
    "challenge_role_id": "<@&{}>".format,
    "role_id": "<@&{}>".format,
    "results_channel_id": "<#{}>".format,
    "channels": lambda ids: " ".join(map("<#{}>".format, ids.split())),
    "posting_channels": lambda ids: " ".join(
        f"<#{each}>" if int(each) else _("nowhere") for each in ids.split()
    ),
    "log_channel_id": "<#{}>".format,
    "timeout": lambda rule: _(TIMEOUTS[rule]),
    "language": own_name,
    "approval": _,
    "review_channel_id": "<#{}>".format,
    "approved_only": _,
    "typed_only": _,
}


def line(change: SettingChange, escape: Callable[[str], str] = str) -> str:
    key, _colon, part = change.key.partition(":")
    label = name_in("choices", part) or key
    if key in LABELS:
        label = _(LABELS[key]) + (f" ({part})" if part else "")
    show = _SHOWN_AS.get(key, escape)
    before, after = (show(each) if each else "—" for each in (change.before, change.after))
    return f"{escape(label)}: {before} → {after}"
