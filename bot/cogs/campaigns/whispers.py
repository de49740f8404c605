"""The controls with which a game master whispers to a player, and either reads it again."""

import discord

from bot.cogs import errors, inputs
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play.campaigns.screen import whispers
from bot.ui.campaigns.screen import whispers as drawn
from bot.ui.campaigns.screen.screen_ids import ScreenIds


class WhisperControls(Cog):
    @control(ScreenIds.WHISPERS)
    async def show(self, interaction: discord.Interaction, campaign_id: int, before: int) -> None:
        campaign, recent = await self.play(interaction, whispers.recent, campaign_id, before)
        runs = interaction.user.id in campaign.game_masters
        await replies.reply(interaction, drawn.panel(campaign, recent, before, runs=runs))

    @control(ScreenIds.ASK_WHISPER)
    async def ask(self, interaction: discord.Interaction, campaign_id: int) -> None:
        user_id = int(inputs.chosen(interaction))
        campaign = await self.play(interaction, whispers.to_whisper_in, campaign_id, user_id)
        await self.open_form(interaction, drawn.form(campaign, user_id))

    @control(ScreenIds.WHISPER)
    async def send(self, interaction: discord.Interaction, campaign_id: int, user_id: int) -> None:
        typed = inputs.filled(interaction).get("text", "")
        errors.hand_back_on_error(interaction, typed)
        await self.play(interaction, whispers.send, campaign_id, user_id, typed)
        errors.hand_back_on_error(interaction, None)
        # The letter queues under the player's id. It goes first, so that the list shows its fate.
        replies.defer(interaction)
        await self.dispatcher.flush(user_id, None)
        await self.show(interaction, campaign_id, 0)
