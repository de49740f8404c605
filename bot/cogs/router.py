"""Sends each button, menu and form to the cog method that answers it.

discord.py's `DynamicItem` survives a restart but has no twin for forms, and a form may hold an
hour of someone's writing. Routing on the custom_id serves both.
"""

import inspect
from collections.abc import Iterable
from functools import partial

import discord

from bot.cogs.base import Cog
from bot.cogs.gate import Gate
from bot.text.language import speak
from bot.ui import ids
from rules.errors import Refusal

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router:
    def __init__(self, cogs: Iterable[Cog], gate: Gate) -> None:
        self._gate = gate
        self.handlers = {
            method.act: getattr(cog, name)
            for cog in cogs
            for name, method in inspect.getmembers(type(cog))
            if hasattr(method, "act")
        }

    async def route(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _ROUTED:
            return
        speak(interaction.locale.value)
        await self._gate.handle(interaction, partial(self._answer, interaction))

    async def _answer(self, interaction: discord.Interaction) -> None:
        parsed = ids.parse(interaction.custom_id or "")
        if parsed is None:
            raise Refusal("control-unknown")
        act, arguments = parsed
        await self.handlers[act](interaction, *arguments)
