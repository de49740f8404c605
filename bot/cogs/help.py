"""`/help`, which shows the help pages, and `/lookup`, which explains a 3D&T trait or spell."""

from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.cogs import inputs, options
from bot.cogs.base import Cog, anywhere, control
from bot.delivery import replies
from bot.play.arena.settings import server_setup
from bot.text.markup import clip
from bot.text.systems.defenders.lookup import LONGEST_NAME, suggestions
from bot.ui import lookup
from bot.ui.control_ids import Controls
from bot.ui.help import page, topics
from bot.ui.message import CHOICES, LABEL
from rules.house import HouseRules


class HelpCommands(Cog):
    @app_commands.command(description="How to play, the rules, and every command")
    @anywhere
    @app_commands.describe(topic="Which page")
    @options.from_systems(topic=topics)
    async def help(self, interaction: discord.Interaction, topic: str = "start") -> None:
        await self._show(interaction, topic)

    @control(Controls.HELP)
    async def turn_page(self, interaction: discord.Interaction) -> None:
        await self._show(interaction, inputs.chosen(interaction))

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

    async def _show(self, interaction: discord.Interaction, topic: str) -> None:
        listed = [
            (command.qualified_name, command.description)
            for command in cast(commands.Bot, interaction.client).tree.walk_commands()
            if isinstance(command, app_commands.Command)
        ]
        await replies.reply(interaction, page(topic, listed, await self._house(interaction)))
