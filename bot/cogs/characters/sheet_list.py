"""`/sheet list`, with the controls that page through and search a person's characters."""

import discord
from discord import app_commands

from bot.cogs import groups, inputs
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play.characters import listing, profiles
from bot.ui.characters import listing as drawn
from bot.ui.characters import sheets
from bot.ui.control_ids import Controls


class SheetListCommands(Cog):
    sheet = groups.sheet()

    @sheet.command(name="list", description="List someone's characters")
    @app_commands.describe(member="Whose; by default yours", search="Part of a name")
    async def list_(
        self,
        interaction: discord.Interaction,
        member: discord.User | None = None,
        search: app_commands.Range[str, 1, listing.LONGEST_SEARCH] | None = None,
    ) -> None:
        await self.turn_page(interaction, (member or interaction.user).id, 0, search or "")

    @control(Controls.ROSTER)
    async def turn_page(
        self, interaction: discord.Interaction, user_id: int, page: int, search: str = ""
    ) -> None:
        shown = await self.play(interaction, listing.page, user_id, search, page)
        await replies.reply(interaction, drawn.page(shown))

    @control(Controls.ASK_SEARCH)
    async def ask_search(self, interaction: discord.Interaction, user_id: int) -> None:
        await self.open_form(interaction, drawn.search_form(Controls.SEARCH.id(user_id)))

    @control(Controls.SEARCH)
    async def search(self, interaction: discord.Interaction, user_id: int) -> None:
        await self.turn_page(interaction, user_id, 0, inputs.filled(interaction).get("search", ""))

    @control(Controls.OPEN_CARD)
    async def open_card(self, interaction: discord.Interaction) -> None:
        profile = await self.play(interaction, profiles.show_by_id, int(inputs.chosen(interaction)))
        own = profile.character.user_id == interaction.user.id
        await replies.reply_beside(interaction, (sheets.own_card if own else sheets.card)(profile))
