"""`/sheet list`, with the controls that page through and search a person's characters."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.cogs import autocomplete, groups, inputs
from bot.cogs.base import Cog, control
from bot.delivery import honours_audience, replies
from bot.play.characters import groups as character_groups
from bot.play.characters import listing, profiles, roster
from bot.play.context import Caller, Context
from bot.ui.characters import listing as drawn
from bot.ui.characters import sheets
from bot.ui.characters.character_ids import CharacterControls
from bot.ui.control_ids import Controls


@autocomplete.suggester
def _group(ctx: Context, who: Caller, options: app_commands.Namespace) -> list[str]:
    theirs = roster.listed(ctx, who, options.member.id if options.member else None)
    return sorted(character_groups.names_among(theirs))


class SheetListCommands(Cog):
    sheet = groups.sheet()

    @sheet.command(name="list", description="List someone's characters")
    @app_commands.describe(
        member="Whose; by default yours",
        search="Part of a name",
        group="Only the members of this group",
    )
    @app_commands.autocomplete(group=_group)
    async def list_(
        self,
        interaction: discord.Interaction,
        member: discord.User | None = None,
        search: app_commands.Range[str, 1, listing.LONGEST_SEARCH] | None = None,
        group: str | None = None,
    ) -> None:
        user_id = (member or interaction.user).id
        if group is None:
            await self.turn_page(interaction, user_id, 0, search or "")
        else:
            group_id = await self.play(interaction, character_groups.meant, user_id, group)
            await self.turn_group_page(interaction, group_id, 0, search or "")

    @control(CharacterControls.GROUP_PAGE)
    async def turn_group_page(
        self, interaction: discord.Interaction, group_id: int, page: int, search: str = ""
    ) -> None:
        shown = await self.play(interaction, listing.group_page, group_id, search, page)
        await replies.reply(interaction, drawn.page(shown))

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
        if profile.character.user_id == interaction.user.id:
            await replies.reply_beside(interaction, sheets.own_card(profile))
        else:
            won = await honours_audience.shown_in(interaction, profile.honours)
            await replies.reply_beside(interaction, sheets.card(replace(profile, honours=won)))
