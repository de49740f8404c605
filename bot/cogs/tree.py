"""The command tree: errors, and telling Discord which commands there are."""

import hashlib
import json
import logging
from collections.abc import Awaitable, Callable
from functools import partial, wraps
from typing import Any

import discord
from discord import app_commands

from bot.cogs import errors
from bot.cogs.gate import Gate
from bot.cogs.translator import Translator
from bot.play import installation
from bot.play.engine import Engine
from bot.text.catalogues import FOLDER
from bot.text.language import speak

log = logging.getLogger(__name__)


class Tree(app_commands.CommandTree[discord.Client]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        speak(interaction.locale.value)
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await errors.report(interaction, error)

    def pass_through(self, gate: Gate) -> None:
        """Also keeps refusals, which are answers, from whatever watches `on_error` for faults."""
        menus = self.get_commands(type=discord.AppCommandType.message)
        for command in (*self.walk_commands(), *menus):
            if not isinstance(command, app_commands.Group):
                # discord.py has no hook around a callback, only after one has failed.
                command._callback = _gated(command._callback, gate)

    async def sync_if_changed(self, engine: Engine, guild_id: int | None) -> None:
        """Syncing is tightly rate-limited, so a restart with the same commands skips it."""
        guild = discord.Object(guild_id) if guild_id else None
        if guild:
            self.copy_global_to(guild=guild)
        own = self.get_commands(guild=guild)
        described = json.dumps([command.to_dict(self) for command in own], sort_keys=True)
        translations = b"".join(path.read_bytes() for path in sorted(FOLDER.glob("*.po")))
        fingerprint = hashlib.sha256(described.encode() + translations).hexdigest()
        scope = f"commands:{self.client.application_id}:{guild_id or 'global'}"
        if await engine.ask(installation.recall, scope) == fingerprint:
            # Something else may have used the same application in the meantime.
            registered = await self.fetch_commands(guild=guild)
            if {each.name for each in registered} == {each.name for each in own}:
                return
        await self.set_translator(Translator())
        await self.sync(guild=guild)
        await engine.ask(installation.remember, scope, fingerprint)
        log.info("Told Discord about %d commands", len(own))


def _gated(callback: Callable[..., Awaitable[Any]], gate: Gate) -> Any:
    @wraps(callback)
    async def gated(*args: Any, **options: Any) -> None:
        interaction = next(each for each in args if isinstance(each, discord.Interaction))
        await gate.handle(interaction, partial(callback, *args, **options))

    return gated
