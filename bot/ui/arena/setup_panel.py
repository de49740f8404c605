"""The pages of the panel that walks an owner through a server's set-up."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import discord
from discord import ButtonStyle

from bot.model.arena import NOWHERE, Arena
from bot.text.arena import settings
from bot.text.language import N_, _
from bot.text.permissions import HOW_TO_GRANT, consequence_of_lacking, permission_name
from bot.ui import controls, message
from bot.ui.arena import belts
from bot.ui.arena import setup_menus as menus
from bot.ui.arena.setup_ids import SetupControls
from bot.ui.characters.application_ids import ApplicationControls
from bot.ui.control_ids import Controls
from bot.ui.controls import Item
from bot.ui.message import BLUE, CHOICES, GOLD, Message

# A warning names at most this many of the channels that it is about.
_CHANNELS_IN_A_WARNING = 5
_ROWS = 5


@dataclass(frozen=True)
class MissingPermission:
    # The channel was checked on behalf of the setting with this key.
    setting: str
    channel_id: int
    permission: str


@dataclass(frozen=True, kw_only=True)
class Findings:
    """What Discord, rather than the database, says about a server's set-up."""

    missing: Sequence[MissingPermission]
    log_is_open: bool
    role_is_deleted: bool
    challenge_role_is_deleted: bool
    challenge_role_is_silent: bool
    typed_posts: bool


@dataclass(frozen=True)
class _Page:
    title: str
    advice: str
    # Each menu is listed under the key of the setting that it changes.
    menus: Mapping[str, Callable[[Arena, str], Item]]


_PAGES = (
    _Page(
        N_("Games and language"),
        N_(
            "Choose what this server plays. The rest leaves `/start`, `/help` and my suggestions, "
            "but still works. Each choice is saved at once."
        ),
        {"plays": menus.plays, "language": menus.language},
    ),
    _Page(
        N_("Channels"),
        N_("Leave a menu empty to set no limit, to announce no results, or to ping nobody."),
        {
            "channels": menus.match_channels,
            "posting_channels": menus.posting_channels,
            "results_channel_id": menus.results_channel,
            "challenge_role_id": menus.challenge_role,
        },
    ),
    _Page(
        N_("Staff and log"),
        N_(
            "Battle Moderators rule on matches and run tournaments. The log shows who wrote, "
            "edited or deleted each post in character, so choose a channel for staff only."
        ),
        {"moderator_role_id": menus.moderator_role, "log_channel_id": menus.log_channel},
    ),
    _Page(
        N_("Turns and approval"),
        N_("A regulated match is one that a moderator hosts, or one in a tournament."),
        {"deadline": menus.deadline, "timeout": menus.timeout, "approval": menus.approval},
    ),
    _Page(N_("Summary"), N_("All of this is saved. Members begin with `/start`."), {}),
)
_LAST = len(_PAGES) - 1


def panel(arena: Arena, findings: Findings, number: int) -> Message:
    number = min(max(number, 0), _LAST)
    page, lines = _PAGES[number], settings.lines(arena)
    shown = list(page.menus or lines)
    if number == 0:
        # Someone who only wants to look something up sees at once what has been set.
        defaults = settings.lines(Arena(guild_id=arena.guild_id))
        shown = [key for key in lines if key in shown or lines[key] != defaults[key]]
    checked = page.menus or lines
    warnings = _warnings(arena, findings, checked)
    notes = [*warnings, *_notes(arena, findings, checked, is_sound=not warnings)]
    embed = discord.Embed(
        title=_(
            "Set-up {page}/{pages}: {title}",
            page=number + 1,
            pages=len(_PAGES),
            title=_(page.title),
        ),
        description=message.fit([_(page.advice), "", *map(lines.__getitem__, shown), "", *notes]),
        colour=GOLD if warnings else BLUE,
    )
    if findings.role_is_deleted:
        arena = replace(arena, moderator_role_id=None)
    if findings.challenge_role_is_deleted:
        arena = replace(arena, challenge_role_id=None)
    rows = [
        [menu(arena, SetupControls.SETUP_CHANGE.id(number, key))]
        for key, menu in page.menus.items()
    ]
    remedies = _remedies(arena, number) if warnings else []
    buttons = [remedies, _navigation(number)]
    if len(rows) + len(buttons) > _ROWS:
        buttons = [[*remedies, *_navigation(number)]]
    return Message(embed=embed, view=controls.rows(*rows, *buttons))


def _warnings(arena: Arena, findings: Findings, checked: Collection[str]) -> list[str]:
    faults = {
        "posting_channels": arena.posting_channels == NOWHERE
        and _("The last channel that allowed posts in character was deleted. Choose another."),
        "moderator_role_id": findings.role_is_deleted
        and _("The moderators' role was deleted. Choose another."),
        "challenge_role_id": _challenge_role_fault(findings),
        "log_channel_id": findings.log_is_open
        and f"<#{arena.log_channel_id}>: {_(settings.OPEN_LOG)}",
    }
    warnings = [f"⚠️ {fault}" for key, fault in faults.items() if fault and key in checked]
    missing = [each for each in findings.missing if each.setting in checked]
    return [*warnings, *_missing_permissions(missing)]


def _challenge_role_fault(findings: Findings) -> str:
    if findings.challenge_role_is_deleted:
        return _("The role for open challenges was deleted. Choose another.")
    if findings.challenge_role_is_silent:
        return _(
            "I can't ping the role for open challenges. In its settings, allow anyone to "
            "mention it."
        )
    return ""


def _missing_permissions(missing: Sequence[MissingPermission]) -> list[str]:
    """Returns one line for each permission and its cost, however many channels lack it."""
    places: dict[tuple[str, str], dict[int, None]] = {}
    for each in missing:
        cost = consequence_of_lacking(each.permission, each.setting)
        places.setdefault((each.permission, cost), {})[each.channel_id] = None
    lines = [
        "❌ "
        + _(
            "I lack **{permission}** in {channels}: {consequence}",
            permission=permission_name(permission),
            channels=settings.channels(list(channel_ids), _CHANNELS_IN_A_WARNING),
            consequence=cost,
        )
        for (permission, cost), channel_ids in places.items()
    ]
    return [*lines, _(HOW_TO_GRANT)] if lines else []


def _notes(
    arena: Arena, findings: Findings, checked: Collection[str], *, is_sound: bool
) -> list[str]:
    notes = []
    if "posting_channels" not in checked:
        if is_sound and "log_channel_id" in checked and arena.log_channel_id:
            notes.append("✅ " + _("I can write in the log, and only staff can read it."))
        return notes
    if is_sound:
        notes.append(
            "✅ "
            + (
                _("I have the permissions that I need in those channels.")
                if arena.channels and arena.posting_channels
                else _("I have the permissions that I need here and in any chosen channel.")
            )
        )
    if max(len(arena.channels), len(arena.posting_channels)) >= CHOICES:
        notes.append(
            _(
                "A menu holds {limit} channels. For more, use `/arena setup channel` or "
                "`/arena posting channel`.",
                limit=CHOICES,
            )
        )
    notes.append("")
    notes.append(
        _("**Typed posts are on:** a message with a character's tag is posted as that character.")
        if findings.typed_posts
        else _(
            "**Typed posts are off,** so members post with `/say`. Whoever hosts me can turn them "
            "on with `MESSAGE_CONTENT=true`."
        )
    )
    return notes


def _remedies(arena: Arena, number: int) -> list[Item]:
    buttons = [controls.button(_("Check again"), SetupControls.SETUP_PAGE.id(number))]
    # An empty menu cannot be emptied, so this state needs a button.
    if arena.posting_channels == NOWHERE and "posting_channels" in _PAGES[number].menus:
        anywhere = SetupControls.SETUP_CHANGE.id(number, "posting_channels", True)
        buttons.append(controls.button(_("Allow posts anywhere"), anywhere))
    return buttons


def _navigation(number: int) -> list[Item]:
    page_id = SetupControls.SETUP_PAGE.id
    buttons = [controls.button(_("Previous"), page_id(number - 1))] if number else []
    if number == _LAST or "approval" in _PAGES[number].menus:
        buttons.append(controls.button(_("Applications"), ApplicationControls.SETTINGS.id()))
    if number == _LAST:
        return [
            *buttons,
            controls.button(_("House rules"), SetupControls.HOUSE_RULES.id()),
            belts.list_button(),
            controls.button(_("Home"), Controls.HOME.id(), ButtonStyle.primary),
        ]
    buttons.append(controls.button(_("Next"), page_id(number + 1), ButtonStyle.primary))
    if number + 1 < _LAST:
        buttons.append(controls.button(_("Summary"), page_id(_LAST)))
    return buttons
