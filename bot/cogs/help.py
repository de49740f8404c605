"""`/help`."""

from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import inputs, options
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play.arena import setup
from bot.ui.help import TOPICS, page
from bot.ui.ids import Act


class Help(Cog):
    @app_commands.command(description="How to play, the rules, and every command")
    @app_commands.describe(topic="Which page")
    @app_commands.choices(topic=options.choices(TOPICS))
    async def help(self, interaction: discord.Interaction, topic: str = "start") -> None:
        await self._show(interaction, topic)

    @control(Act.HELP)
    async def turn_page(self, interaction: discord.Interaction) -> None:
        await self._show(interaction, inputs.chosen(interaction))

    async def _show(self, interaction: discord.Interaction, topic: str) -> None:
        listed = [
            (command.qualified_name, command.description)
            for command in cast(commands.Bot, interaction.client).tree.walk_commands()
            if isinstance(command, app_commands.Command)
        ]
        house = await self.engine.ask(setup.house_rules, interaction.guild_id or 0)
        await replies.reply(interaction, page(topic, listed, house))
