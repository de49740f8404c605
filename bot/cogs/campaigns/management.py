"""The controls that change a campaign's name, its players and its game masters, or close it."""

import discord

from bot.cogs import inputs
from bot.cogs.base import Cog, control, player
from bot.delivery import replies
from bot.play.campaigns import campaign_lookup, game_masters, lifecycle, membership
from bot.play.challenges.challenge_flow import Player
from bot.text.language import _
from bot.text.markup import mention
from bot.ui.campaigns import management
from bot.ui.campaigns.campaign_ids import CampaignIds
from rules.errors import Refusal


class CampaignManagement(Cog):
    @control(CampaignIds.MANAGE)
    async def manage(self, interaction: discord.Interaction, campaign_id: int) -> None:
        await self._show(interaction, campaign_id)

    async def _show(
        self, interaction: discord.Interaction, campaign_id: int, note: str = ""
    ) -> None:
        campaign = await self.play(interaction, campaign_lookup.to_run, campaign_id)
        await replies.reply(interaction, management.page(campaign, note))

    @control(CampaignIds.EDIT)
    async def edit(self, interaction: discord.Interaction, campaign_id: int) -> None:
        campaign = await self.play(interaction, campaign_lookup.to_change, campaign_id)
        await self.open_form(interaction, management.details_form(campaign))

    @control(CampaignIds.SAVE)
    async def save(self, interaction: discord.Interaction, campaign_id: int) -> None:
        form = inputs.filled(interaction)
        points = inputs.whole_number(form.get("points"))
        replies.defer(interaction)
        await self.play(interaction, lifecycle.change, campaign_id, form.get("name", ""), points)
        await self._show(interaction, campaign_id)

    @control(CampaignIds.CLOSE)
    async def close(self, interaction: discord.Interaction, campaign_id: int) -> None:
        replies.defer(interaction)
        await self.play(interaction, lifecycle.close, campaign_id)
        await self._show(interaction, campaign_id)

    @control(CampaignIds.REOPEN)
    async def reopen(self, interaction: discord.Interaction, campaign_id: int) -> None:
        replies.defer(interaction)
        await self.play(interaction, lifecycle.reopen, campaign_id)
        await self._show(interaction, campaign_id)

    @control(CampaignIds.REMOVE_PLAYER)
    async def remove_player(self, interaction: discord.Interaction, campaign_id: int) -> None:
        user_id = int(inputs.chosen(interaction))
        replies.defer(interaction)
        await self.play(interaction, membership.remove, campaign_id, user_id)
        note = _("{player} is out, until you let them back.", player=mention(user_id))
        await self._show(interaction, campaign_id, note)

    @control(CampaignIds.READMIT_PLAYER)
    async def readmit_player(self, interaction: discord.Interaction, campaign_id: int) -> None:
        user_id = int(inputs.chosen(interaction))
        await self.play(interaction, membership.readmit, campaign_id, user_id)
        note = _("{player} may join again.", player=mention(user_id))
        await self._show(interaction, campaign_id, note)

    @control(CampaignIds.GAME_MASTERS)
    async def show_game_masters(self, interaction: discord.Interaction, campaign_id: int) -> None:
        campaign = await self.play(interaction, game_masters.to_appoint_in, campaign_id)
        await replies.reply(interaction, management.game_masters(campaign, interaction.user.id))

    @control(CampaignIds.ADD_GAME_MASTER)
    async def add_game_master(self, interaction: discord.Interaction, campaign_id: int) -> None:
        person = _chosen_person(interaction)
        replies.defer(interaction)
        await self.play(interaction, game_masters.add, campaign_id, person)
        await self.show_game_masters(interaction, campaign_id)

    @control(CampaignIds.REMOVE_GAME_MASTER)
    async def remove_game_master(self, interaction: discord.Interaction, campaign_id: int) -> None:
        user_id = int(inputs.chosen(interaction))
        replies.defer(interaction)
        await self.play(interaction, game_masters.remove, campaign_id, user_id)
        if user_id == interaction.user.id:
            await replies.reply(interaction, _("You are no longer this campaign's game master."))
        else:
            await self.show_game_masters(interaction, campaign_id)

    @control(CampaignIds.HAND_OVER)
    async def hand_over(self, interaction: discord.Interaction, campaign_id: int) -> None:
        person = _chosen_person(interaction)
        replies.defer(interaction)
        await self.play(interaction, game_masters.hand_over, campaign_id, person)
        text = _("{player} now runs this campaign in your place.", player=mention(person.user_id))
        await replies.reply(interaction, text)


def _chosen_person(interaction: discord.Interaction) -> Player:
    if (user := inputs.chosen_member(interaction)).bot:
        raise Refusal("game-master-bot")
    return player(user)
