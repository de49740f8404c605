"""The screen's controls for the party's conditions, values and rests."""

import discord

from bot.cogs import inputs, party_values
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play.campaigns import party_conditions
from bot.play.scenes.adventures import rests
from bot.ui.campaigns.party_conditions import ConditionIds, page
from bot.ui.scenes.party import values_form
from rules.wounds import Rest


class ConditionControls(Cog):
    @control(ConditionIds.SHOW)
    async def show(self, interaction: discord.Interaction, campaign_id: int) -> None:
        await self._show(interaction, campaign_id, int(inputs.chosen(interaction) or 0))

    async def _show(
        self, interaction: discord.Interaction, campaign_id: int, scene_id: int
    ) -> None:
        seen = await self.play(interaction, party_conditions.gather, campaign_id, scene_id)
        await replies.reply(interaction, page(seen))

    @control(ConditionIds.SET)
    async def ask_values(
        self, interaction: discord.Interaction, campaign_id: int, scene_id: int
    ) -> None:
        role = int(inputs.chosen(interaction))
        bearer = await self.play(interaction, rests.bearer, role, scene_id)
        custom_id = ConditionIds.SAVE.id(campaign_id, scene_id, role)
        await self.open_form(interaction, values_form(bearer, custom_id))

    @control(ConditionIds.SAVE)
    async def save_values(
        self, interaction: discord.Interaction, campaign_id: int, scene_id: int, role: int
    ) -> None:
        bearer = await self.play(interaction, rests.bearer, role, scene_id)
        values = party_values.from_form(interaction, bearer)
        replies.defer(interaction)
        await self.play(interaction, rests.adjust, role, values, scene_id)
        await self._show(interaction, campaign_id, scene_id)

    @control(ConditionIds.LIFT)
    async def lift(self, interaction: discord.Interaction, campaign_id: int, scene_id: int) -> None:
        role, _colon, name = inputs.chosen(interaction).partition(":")
        replies.defer(interaction)
        await self.play(interaction, rests.adjust, int(role), rests.Values(lift=(name,)), scene_id)
        await self._show(interaction, campaign_id, scene_id)

    @control(ConditionIds.REST)
    async def rest(self, interaction: discord.Interaction, campaign_id: int, scene_id: int) -> None:
        replies.defer(interaction)
        await self.play(interaction, rests.rest, Rest(inputs.chosen(interaction)), None, scene_id)
        await self._show(interaction, campaign_id, scene_id)
