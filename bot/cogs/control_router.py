"""Sends each button, menu and form to the cog method that answers it.

discord.py's `DynamicItem` survives a restart but has no twin for forms, and a form may hold an
hour of someone's writing. Routing on the custom_id serves both.
"""

import inspect
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial

import discord

from bot.cogs import inputs
from bot.cogs.base import Cog, caller, in_server
from bot.cogs.interaction_gate import InteractionGate
from bot.delivery.failures import Undelivered
from bot.play import refused_forms
from bot.play.context import Caller
from bot.play.engine import Engine
from bot.storage.database import Unavailable
from bot.text.language import speak
from bot.ui import control_ids
from rules.errors import Refusal

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class ControlRouter:
    def __init__(self, cogs: Iterable[Cog], gate: InteractionGate, engine: Engine) -> None:
        self._engine = engine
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
        parsed = control_ids.parse(interaction.custom_id or "")
        if parsed is None:
            raise Refusal("control-unknown")
        act, arguments = parsed
        # A refused form is stored under its server, so one in a direct message is not stored.
        if interaction.type is discord.InteractionType.modal_submit and in_server(interaction):
            async with self._keeping_refused_form(interaction):
                await self.handlers[act](interaction, *arguments)
        else:
            await self.handlers[act](interaction, *arguments)

    @asynccontextmanager
    async def _keeping_refused_form(self, interaction: discord.Interaction) -> AsyncIterator[None]:
        """Stores what was typed into a form if it is refused, and forgets it once accepted."""
        who, form = caller(interaction), interaction.custom_id or ""
        try:
            yield
        except Unavailable:
            raise
        except Undelivered:
            await self._forget(who, form)
            raise
        except Refusal:
            with suppress(Unavailable):
                await self._engine.ask(refused_forms.keep, who, form, inputs.filled(interaction))
            raise
        await self._forget(who, form)

    async def _forget(self, who: Caller, form: str) -> None:
        # The request has succeeded, so a failure to clean up must not be reported as its own.
        with suppress(Unavailable):
            await self._engine.ask(refused_forms.forget, who, form)
