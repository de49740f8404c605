"""`/help`, which shows the help pages."""

from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import inputs, options
from bot.cogs.base import Cog, anywhere, control
from bot.delivery import replies
from bot.play.context import Context
from bot.ui.control_ids import Controls
from bot.ui.help import FIRST, page, topics
from bot.ui.home.home_ids import HomeControls


class HelpCommands(Cog):
    @app_commands.command(description="How to play, the rules, and every command")
    @anywhere
    @app_commands.describe(topic="Which page")
    @options.from_systems(topic=topics)
    async def help(self, interaction: discord.Interaction, topic: str = FIRST) -> None:
        await self._show(interaction, topic)

    @control(Controls.HELP)
    async def turn_page(self, interaction: discord.Interaction) -> None:
        await self._show(interaction, inputs.chosen(interaction))

    @control(HomeControls.TOPIC)
    async def open_topic(self, interaction: discord.Interaction, topic: str) -> None:
        await self._show(interaction, topic)

    async def _show(self, interaction: discord.Interaction, topic: str) -> None:
        listed = [
            (command.qualified_name, command.description)
            for command in cast(commands.Bot, interaction.client).tree.walk_commands()
            if isinstance(command, app_commands.Command)
        ]
        arena = await self.engine.ask(Context.arena, interaction.guild_id or 0)
        await replies.reply(interaction, page(topic, listed, arena))
