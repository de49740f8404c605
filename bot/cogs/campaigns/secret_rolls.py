"""The controls of the screen's secret rolls, and of rolls on its random tables."""

import discord

from bot.cogs import inputs, options
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play.campaigns import campaign_lookup
from bot.play.campaigns.screen import rolling
from bot.ui.campaigns.screen import random_tables, rolls
from bot.ui.campaigns.screen.screen_ids import ScreenIds


class SecretRollControls(Cog):
    @control(ScreenIds.ROLLS)
    async def show(self, interaction: discord.Interaction, campaign_id: int, before: int) -> None:
        seen = await self.play(interaction, rolling.recent, campaign_id, before)
        await replies.reply(interaction, rolls.panel(seen, before, options.checked_stats()))

    @control(ScreenIds.ASK_ROLL)
    async def ask_for_dice(self, interaction: discord.Interaction, campaign_id: int) -> None:
        await self.play(interaction, campaign_lookup.to_change, campaign_id)
        await self.open_form(interaction, rolls.form(campaign_id))

    @control(ScreenIds.ROLL)
    async def roll_dice(self, interaction: discord.Interaction, campaign_id: int) -> None:
        typed = inputs.filled(interaction).get("dice", "")
        await self.play(interaction, rolling.roll_dice, campaign_id, typed)
        await self.show(interaction, campaign_id, 0)

    @control(ScreenIds.ROLL_TABLE)
    async def roll_table(
        self, interaction: discord.Interaction, campaign_id: int, note_id: int
    ) -> None:
        rolled = await self.play(interaction, rolling.roll_table, campaign_id, note_id)
        await replies.reply(interaction, random_tables.result(rolled, note_id))

    @control(ScreenIds.TELL_RESULT)
    async def tell_result(
        self,
        interaction: discord.Interaction,
        campaign_id: int,
        note_id: int,
        roll_id: int,
        scene_id: int,
    ) -> None:
        told = await self.play(interaction, rolling.tell, campaign_id, roll_id, scene_id)
        await replies.reply(interaction, random_tables.result(told, note_id))
