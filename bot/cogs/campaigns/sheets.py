"""The controls for a campaign's own sheets and its XP."""

import discord

from bot.cogs import inputs
from bot.cogs.base import Cog, UseCase, control
from bot.delivery import replies
from bot.delivery.outbox.sender import Superseded, retire
from bot.play.campaigns import advancement
from bot.play.characters.builder import drafts
from bot.play.characters.in_campaigns import changes, member_sheets
from bot.play.characters.in_campaigns.member_sheets import MemberSheet
from bot.ui.campaigns import member_card, party_sheets
from bot.ui.characters.builder import start_and_finish
from bot.ui.characters.builder.campaign_sheet_ids import CampaignSheetIds
from rules.errors import Refusal

# These refusals mean that what a post asked for has been settled in some other way.
_SETTLED = ("sheet-request-gone", "campaign-sheet-fits")


class CampaignSheetControls(Cog):
    @control(CampaignSheetIds.PARTY)
    async def party(
        self, interaction: discord.Interaction, campaign_id: int, page: int = 0
    ) -> None:
        seen = await self.play(interaction, advancement.overview, campaign_id)
        await replies.reply(interaction, party_sheets.section(seen, page))

    @control(CampaignSheetIds.ASK_XP)
    async def ask_xp(self, interaction: discord.Interaction, campaign_id: int) -> None:
        campaign = await self.play(interaction, advancement.begin_award, campaign_id)
        await self.open_form(interaction, party_sheets.award_form(campaign))

    @control(CampaignSheetIds.SAVE_XP)
    async def save_xp(self, interaction: discord.Interaction, campaign_id: int) -> None:
        typed = inputs.filled(interaction)
        amount, reason = inputs.whole_number(typed.get("amount")) or 0, typed.get("reason", "")
        who = {int(each) for each in inputs.all_chosen(interaction, "members")}
        seen = await self.play(interaction, advancement.award, campaign_id, amount, who, reason)
        await replies.reply(interaction, party_sheets.section(seen))

    @control(CampaignSheetIds.APPROVALS)
    async def approvals(self, interaction: discord.Interaction, campaign_id: int, on: bool) -> None:
        seen = await self.play(interaction, advancement.require_approval, campaign_id, on)
        await replies.reply(interaction, party_sheets.section(seen))

    @control(CampaignSheetIds.SPEND)
    async def spend(self, interaction: discord.Interaction, campaign_id: int) -> None:
        opened = await self.play(interaction, advancement.spend, campaign_id)
        await replies.reply(interaction, start_and_finish.opened(opened))

    @control(CampaignSheetIds.BUILD)
    async def build(self, interaction: discord.Interaction, sheet_id: int = 0) -> None:
        opened = await self.play(
            interaction, drafts.begin_in_campaign, sheet_id or _chosen(interaction)
        )
        await replies.reply(interaction, start_and_finish.opened(opened))

    @control(CampaignSheetIds.SHOW)
    async def show(self, interaction: discord.Interaction, sheet_id: int = 0) -> None:
        await self._show(interaction, sheet_id or _chosen(interaction))

    @control(CampaignSheetIds.ASK_TEXT)
    async def ask_text(self, interaction: discord.Interaction, sheet_id: int) -> None:
        found = await self.play(interaction, member_sheets.to_rule_on, sheet_id)
        await self.open_form(interaction, member_card.text_form(found))

    @control(CampaignSheetIds.SAVE_TEXT)
    async def save_text(self, interaction: discord.Interaction, sheet_id: int) -> None:
        text = inputs.filled(interaction).get("numbers", "")
        had_items = await self.play(interaction, changes.retype, sheet_id, text)
        seen = await self.play(interaction, advancement.show, sheet_id)
        await replies.reply(interaction, member_card.retyped(seen, had_items=had_items))

    @control(CampaignSheetIds.ALLOW)
    async def allow(self, interaction: discord.Interaction, sheet_id: int) -> None:
        await self._change(interaction, changes.allow, sheet_id)

    @control(CampaignSheetIds.AFRESH)
    async def take_afresh(self, interaction: discord.Interaction, sheet_id: int) -> None:
        await self._change(interaction, changes.take_afresh, sheet_id)

    @control(CampaignSheetIds.APPROVE)
    async def approve(self, interaction: discord.Interaction, request_id: int) -> None:
        await self._change(interaction, changes.approve, request_id)

    @control(CampaignSheetIds.REFUSE)
    async def refuse(self, interaction: discord.Interaction, request_id: int) -> None:
        await self._change(interaction, changes.refuse, request_id)

    async def _change(
        self, interaction: discord.Interaction, use_case: UseCase[[int], MemberSheet], key: int
    ) -> None:
        """Makes a change, and redraws the card. A public post loses its buttons once settled."""
        try:
            found = await self.play(interaction, use_case, key)
        except Refusal as refusal:
            if refusal.code in _SETTLED:
                await self._retire_post(interaction)
            raise
        await self._retire_post(interaction)
        if replies.on_panel(interaction):
            await self._show(interaction, found.sheet.id)

    async def _retire_post(self, interaction: discord.Interaction) -> None:
        if (post := interaction.message) and not replies.on_panel(interaction):
            replies.defer(interaction)
            await retire(interaction.client, post.channel.id, Superseded(post.id))

    async def _show(self, interaction: discord.Interaction, sheet_id: int) -> None:
        seen = await self.play(interaction, advancement.show, sheet_id)
        await replies.reply(interaction, member_card.card(seen))


def _chosen(interaction: discord.Interaction) -> int:
    return inputs.whole_number(inputs.chosen(interaction) or None) or 0
