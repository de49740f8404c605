"""`/sheet find`, which looks among everyone's characters."""

import discord
from discord import app_commands

from bot.cogs import autocomplete, groups, inputs
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play.characters import directory
from bot.ui.characters import directory as drawn
from bot.ui.characters.directory import DirectoryControls


class SheetFindCommands(Cog):
    sheet = groups.sheet()

    @sheet.command(description="Find anyone's character in this server")
    @app_commands.describe(search="A name, a group or words of a description")
    @app_commands.autocomplete(search=autocomplete.suggester(directory.names))
    async def find(
        self, interaction: discord.Interaction, search: app_commands.Range[str, 1, 100]
    ) -> None:
        await self.turn_page(interaction, 0, search)

    @control(DirectoryControls.ASK)
    async def ask(self, interaction: discord.Interaction) -> None:
        await self.open_form(interaction, drawn.form())

    @control(DirectoryControls.PAGE)
    async def turn_page(
        self, interaction: discord.Interaction, page: int = 0, search: str = ""
    ) -> None:
        search = inputs.filled(interaction).get("search", search)
        shown = await self.play(interaction, directory.page, search, page)
        await replies.reply(interaction, drawn.page(shown))
