"""`/lookup`, which explains one of the rules' own words, or an entry in a game's catalogue."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.cogs.base import Cog, anywhere
from bot.delivery import replies
from bot.model.arena import Arena
from bot.text.markup import clip
from bot.ui import lookup
from bot.ui.lookup import LONGEST_NAME
from bot.ui.message import CHOICES, LABEL


class LookupCommands(Cog):
    @app_commands.command(description="Explain a word of the rules, a trait or a spell")
    @anywhere
    @app_commands.describe(name="Such as points, XP, Strength, or any advantage, race or spell")
    async def lookup(
        self, interaction: discord.Interaction, name: app_commands.Range[str, 1, LONGEST_NAME]
    ) -> None:
        await replies.reply(interaction, lookup.page(name, await self._arena(interaction)))

    @lookup.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        """Suggests the rules' words, and the names of traits and spells.

        `autocomplete.suggester` would not do, because it knows neither plurals nor near misses, and
        it needs a server.
        """
        found = lookup.suggestions(typed[:LONGEST_NAME], await self._arena(interaction))
        return [Choice(name=clip(label, LABEL), value=name) for label, name in found[:CHOICES]]

    async def _arena(self, interaction: discord.Interaction) -> Arena:
        return await self.engine.ask(lambda ctx: ctx.arena(interaction.guild_id or 0))
