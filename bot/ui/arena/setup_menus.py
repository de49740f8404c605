"""The set-up panel's menus. Each changes one setting, and shows its current value."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import discord
from discord import ChannelType, ui

from bot.model.arena import NOWHERE, WRITING, Arena
from bot.play import played_systems
from bot.play.arena.settings.house_rules_text import SETTINGS
from bot.play.durations import DAY, HOUR, MINUTE
from bot.text.arena import settings
from bot.text.arena.setting_changes import LABELS
from bot.text.catalogues import LANGUAGES, own_name
from bot.text.challenges.terms import TIMEOUTS
from bot.text.language import _
from bot.ui import controls
from bot.ui.controls import Item
from bot.ui.message import CHOICES

# The option with this value puts its setting back to the default.
DEFAULT = "default"
YES = "yes"

_TEXT = [ChannelType.text, ChannelType.news]
_FOR_MATCHES = [*_TEXT, ChannelType.forum, ChannelType.media]
_FOR_POSTS = [*_FOR_MATCHES, ChannelType.voice, ChannelType.stage_voice, ChannelType.category]
_DEADLINES = (10 * MINUTE, HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY, 14 * DAY)


def plays(arena: Arena, custom_id: str) -> Item:
    options = [
        controls.option(
            settings.activity_name(each),
            each,
            _("Characters, posts and scenes") if each == WRITING else _("Sheets and fights"),
            chosen=arena.offers(each),
        )
        for each in played_systems.activities()
    ]
    return controls.menu(_(LABELS["plays"]), custom_id, options, most=len(options))


def language(arena: Arena, custom_id: str) -> Item:
    labels = {DEFAULT: _("The language of whoever starts a match")}
    labels |= {each: own_name(each) for each in LANGUAGES}
    return _one_of("language", custom_id, labels, arena.language)


def match_channels(arena: Arena, custom_id: str) -> Item:
    return _channels("channels", custom_id, _FOR_MATCHES, arena.channels, CHOICES)


def posting_channels(arena: Arena, custom_id: str) -> Item:
    chosen = () if arena.posting_channels == NOWHERE else arena.posting_channels
    return _channels("posting_channels", custom_id, _FOR_POSTS, chosen, CHOICES)


def results_channel(arena: Arena, custom_id: str) -> Item:
    return _channels("results_channel_id", custom_id, _TEXT, _listed(arena.results_channel_id))


def log_channel(arena: Arena, custom_id: str) -> Item:
    return _channels("log_channel_id", custom_id, _TEXT, _listed(arena.log_channel_id))


def moderator_role(arena: Arena, custom_id: str) -> Item:
    return _role("moderator_role_id", custom_id, arena.moderator_role_id)


def challenge_role(arena: Arena, custom_id: str) -> Item:
    return _role("challenge_role_id", custom_id, arena.challenge_role_id)


def deadline(arena: Arena, custom_id: str) -> Item:
    """Offers the usual lengths of time, and the server's own if it is none of those."""
    write = SETTINGS["deadline"].write
    lengths = [*sorted({*_DEADLINES, *_listed(arena.house.deadline)}), None]
    labels = {
        write(replace(arena.house, deadline=each)): _(
            "Time for a turn: {time}", time=settings.deadline(each)
        )
        for each in lengths
    }
    return _one_of("deadline", custom_id, labels, write(arena.house))


def timeout(arena: Arena, custom_id: str) -> Item:
    rules = {DEFAULT: settings.USUAL_TIMEOUT, **TIMEOUTS}
    labels = {key: _(rule) for key, rule in rules.items()}
    return _one_of("timeout", custom_id, labels, arena.timeout)


def approval(arena: Arena, custom_id: str) -> Item:
    labels = {DEFAULT: _("Sheets need no approval"), YES: _(LABELS["approval"])}
    return _one_of("approval", custom_id, labels, YES if arena.approval else None)


def review_channel(arena: Arena, custom_id: str) -> Item:
    return _channels("review_channel_id", custom_id, _TEXT, _listed(arena.review_channel_id))


def approved_only(arena: Arena, custom_id: str) -> Item:
    labels = {DEFAULT: _("Any character posts"), YES: _(LABELS["approved_only"])}
    return _one_of("approved_only", custom_id, labels, YES if arena.approved_only else None)


def typed_only(arena: Arena, custom_id: str) -> Item:
    labels = {DEFAULT: _("Commands and forms post too"), YES: _(LABELS["typed_only"])}
    return _one_of("typed_only", custom_id, labels, YES if arena.typed_only else None)


def _one_of(setting: str, custom_id: str, labels: Mapping[str, str], current: str | None) -> Item:
    options = (
        controls.option(label, value, chosen=value == (current or DEFAULT))
        for value, label in labels.items()
    )
    return controls.menu(_(LABELS[setting]), custom_id, options)


def _channels(
    setting: str, custom_id: str, kinds: list[ChannelType], chosen: Sequence[int], most: int = 1
) -> Item:
    return ui.ChannelSelect(
        custom_id=custom_id,
        placeholder=_(LABELS[setting]),
        channel_types=kinds,
        min_values=0,
        max_values=most,
        default_values=[discord.Object(each) for each in chosen[:most]],
    )


def _role(setting: str, custom_id: str, chosen: int | None) -> Item:
    return ui.RoleSelect(
        custom_id=custom_id,
        placeholder=_(LABELS[setting]),
        min_values=0,
        default_values=[discord.Object(each) for each in _listed(chosen)],
    )


def _listed(value: int | None) -> list[int]:
    return [value] if value else []
