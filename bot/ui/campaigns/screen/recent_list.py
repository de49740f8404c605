"""Lays out a page of a campaign's newest rolls or whispers."""

from collections.abc import Callable
from typing import TypeVar

import discord

from bot.model.screen import Recent, SecretRoll, Whisper
from bot.text.language import _
from bot.ui import controls
from bot.ui.message import GOLD, as_many_as_fit

T = TypeVar("T", SecretRoll, Whisper)


def page(
    recent: Recent[T],
    text_of: Callable[[T], str],
    id_of: Callable[[int], str],
    *,
    title: str,
    is_newest: bool,
) -> tuple[discord.Embed | None, list[controls.Item]]:
    """Returns as many entries as fit, if there are any, and the buttons that turn the page."""
    shown = as_many_as_fit(f"{text_of(each)}\n" for each in recent.entries)
    buttons = [controls.button(_("Refresh") if is_newest else _("Newest"), id_of(0))]
    if not shown:
        return None, buttons
    if recent.has_older or len(shown) < len(recent.entries):
        buttons.append(controls.button(_("Older"), id_of(recent.entries[len(shown) - 1].id)))
    return discord.Embed(title=title, description="\n".join(shown), colour=GOLD), buttons
