"""The command tree: errors, and telling Discord which commands there are."""

import hashlib
import json
import logging

import discord
from discord import app_commands

from bot.cogs import errors
from bot.play import installation
from bot.play.engine import Engine

log = logging.getLogger(__name__)


class Tree(app_commands.CommandTree[discord.Client]):
    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await errors.report(interaction, error)

    async def sync_if_changed(self, engine: Engine, guild_id: int | None) -> None:
        """Syncing is tightly rate-limited, so a restart with the same commands skips it."""
        guild = discord.Object(guild_id) if guild_id else None
        if guild:
            self.copy_global_to(guild=guild)
        own = self.get_commands(guild=guild)
        described = json.dumps([command.to_dict(self) for command in own], sort_keys=True)
        fingerprint = hashlib.sha256(described.encode()).hexdigest()
        scope = f"commands:{self.client.application_id}:{guild_id or 'global'}"
        if await engine.ask(installation.recall, scope) == fingerprint:
            # Something else may have used the same application in the meantime.
            registered = await self.fetch_commands(guild=guild)
            if {each.name for each in registered} == {each.name for each in own}:
                return
        await self.sync(guild=guild)
        await engine.ask(installation.remember, scope, fingerprint)
        log.info("Told Discord about %d commands", len(own))
