"""The controls of the screen's section on hidden foes, and of the panel that reveals them."""

import discord

from bot.cogs import inputs
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.model.match_view import MatchView
from bot.play.campaigns import hidden_foes, reveals
from bot.ui.campaigns.hidden_foes import section
from bot.ui.campaigns.reveals import panel
from bot.ui.fights.foe_ids import FoeIds


class HiddenFoeControls(Cog):
    @control(FoeIds.SECTION)
    async def show(self, interaction: discord.Interaction, campaign_id: int, page: int = 0) -> None:
        found = await self.play(interaction, hidden_foes.page, campaign_id, page)
        await replies.reply(interaction, section(found))

    @control(FoeIds.SWITCH)
    async def switch(self, interaction: discord.Interaction, campaign_id: int, on: bool) -> None:
        await self.play(interaction, hidden_foes.switch, campaign_id, on)
        await self.show(interaction, campaign_id)

    @control(FoeIds.SHOW)
    async def show_foes(self, interaction: discord.Interaction, match_id: int = 0) -> None:
        match_id = match_id or int(inputs.chosen(interaction))
        stored_match = await self.play(interaction, reveals.to_reveal, match_id)
        await replies.reply(interaction, panel(MatchView.of(stored_match)))

    @control(FoeIds.REVEAL)
    async def reveal(
        self, interaction: discord.Interaction, match_id: int, last_seat: int | None = None
    ) -> None:
        first = int(inputs.chosen(interaction)) if last_seat is None else 0
        last = first if last_seat is None else last_seat
        stored_match = await self.play(interaction, reveals.reveal, match_id, first, last)
        await replies.reply(interaction, panel(MatchView.of(stored_match)))
