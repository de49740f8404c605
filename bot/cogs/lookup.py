"""`/lookup`, which explains a 3D&T trait or spell."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.cogs.base import Cog, anywhere
from bot.delivery import replies
from bot.play.arena.settings import server_setup
from bot.text.markup import clip
from bot.text.systems.defenders.lookup import LONGEST_NAME, suggestions
from bot.ui import lookup
from bot.ui.message import CHOICES, LABEL
from rules.house import HouseRules


class LookupCommands(Cog):
    @app_commands.command(description="3D&T: what a trait or a spell costs and does here")
    @anywhere
    @app_commands.describe(name="An advantage, disadvantage, option, race, perícia or spell")
    async def lookup(
        self, interaction: discord.Interaction, name: app_commands.Range[str, 1, LONGEST_NAME]
    ) -> None:
        await replies.reply(interaction, lookup.page(name, await self._house(interaction)))

    @lookup.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        """Suggests the names of traits and spells.

        `autocomplete.suggester` would not do, because it knows neither plurals nor near misses, and
        it needs a server.
        """
        found = suggestions(typed[:LONGEST_NAME], await self._house(interaction))
        return [Choice(name=clip(label, LABEL), value=name) for label, name in found[:CHOICES]]

    async def _house(self, interaction: discord.Interaction) -> HouseRules:
        return await self.engine.ask(server_setup.house_rules, interaction.guild_id or 0)
