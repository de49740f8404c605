"""`/help`, which shows the help pages."""

from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import inputs, options
from bot.cogs.base import Cog, anywhere, control
from bot.delivery import replies
from bot.play.arena.settings import server_setup
from bot.ui.control_ids import Controls
from bot.ui.help import page, topics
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

    async def _house(self, interaction: discord.Interaction) -> HouseRules:
        return await self.engine.ask(server_setup.house_rules, interaction.guild_id or 0)

    async def _show(self, interaction: discord.Interaction, topic: str) -> None:
        listed = [
            (command.qualified_name, command.description)
            for command in cast(commands.Bot, interaction.client).tree.walk_commands()
            if isinstance(command, app_commands.Command)
        ]
        await replies.reply(interaction, page(topic, listed, await self._house(interaction)))
