"""`/campaign open` and `/campaign show`, and the controls that show, join and leave one."""

import discord
from discord import app_commands

from bot.cogs import autocomplete, groups, inputs
from bot.cogs.base import Cog, control, require_playable_channel
from bot.delivery import replies
from bot.delivery.member_channels import MemberChannels
from bot.play.campaigns import campaign_lookup, game_masters, lifecycle, membership, overview
from bot.play.campaigns.overview import CampaignOverview
from bot.text.language import _
from bot.text.markup import bold
from bot.ui.campaigns import management, panel
from bot.ui.campaigns.campaign_ids import CampaignIds
from bot.ui.control_ids import Controls
from rules.errors import Refusal


class CampaignCommands(Cog):
    campaign = groups.campaign()

    @campaign.command(name="open", description="Open a campaign, with you as its game master")
    @app_commands.describe(
        name="What it is called", points="What a sheet may cost before XP; by default any amount"
    )
    async def open_(
        self, interaction: discord.Interaction, name: str, points: int | None = None
    ) -> None:
        await self._open(interaction, name, points)

    @control(Controls.NEW_CAMPAIGN)
    async def ask_open(self, interaction: discord.Interaction) -> None:
        await self.open_form(interaction, management.details_form())

    @control(CampaignIds.OPEN)
    async def open_from_form(self, interaction: discord.Interaction) -> None:
        form = inputs.filled(interaction)
        await self._open(interaction, form.get("name", ""), inputs.whole_number(form.get("points")))

    async def _open(self, interaction: discord.Interaction, name: str, points: int | None) -> None:
        await require_playable_channel(interaction)
        # The interaction is deferred first, so that the card does not use up its answer.
        replies.defer(interaction)
        campaign = await self.play(interaction, lifecycle.open_campaign, name, points)
        await self._show(interaction, campaign.id)

    @campaign.command(description="Show the party and the chapters; for a game master, the screen")
    @app_commands.describe(campaign="Which one; by default the one that is held here")
    @app_commands.autocomplete(campaign=autocomplete.campaign)
    async def show(self, interaction: discord.Interaction, campaign: str | None = None) -> None:
        if campaign is not None:
            likely = [(await self.play(interaction, campaign_lookup.meant, campaign)).id]
        else:
            likely = await self.play(interaction, campaign_lookup.likeliest)
        if len(likely) == 1:
            await self._show(interaction, likely[0])
        else:
            await self.list_(interaction)

    @control(CampaignIds.LIST)
    async def list_(self, interaction: discord.Interaction) -> None:
        if chosen := inputs.chosen(interaction):
            await self._show(interaction, int(chosen))
        else:
            known = await self.play(interaction, campaign_lookup.known)
            await replies.reply(interaction, panel.campaign_list(known))

    @control(Controls.CAMPAIGN)
    async def press_show(self, interaction: discord.Interaction, campaign_id: int) -> None:
        await self._show(interaction, campaign_id)

    @control(CampaignIds.CHAPTERS)
    async def chapters(self, interaction: discord.Interaction, campaign_id: int, page: int) -> None:
        seen = await self._overview(interaction, campaign_id)
        await replies.reply(interaction, panel.chapter_list(seen, page))

    async def _show(
        self, interaction: discord.Interaction, campaign_id: int, note: str = ""
    ) -> None:
        seen = await self._overview(interaction, campaign_id)
        await replies.reply(interaction, panel.panel(seen, note))

    async def _overview(
        self, interaction: discord.Interaction, campaign_id: int
    ) -> CampaignOverview:
        channels = MemberChannels(interaction)
        return await self.play(
            interaction,
            overview.gather,
            campaign_id,
            lambda chapter, took_part: channels.sees(chapter, takes_part=took_part),
        )

    @control(CampaignIds.JOIN)
    async def join(self, interaction: discord.Interaction, campaign_id: int) -> None:
        chosen = inputs.chosen(interaction)
        names = (
            [chosen] if chosen else await self.play(interaction, membership.candidates, campaign_id)
        )
        if names[1:]:
            await replies.reply(interaction, management.ask_who_joins(campaign_id, names))
            return
        replies.defer(interaction)
        member = await self.play(interaction, membership.join, campaign_id, next(iter(names), None))
        await self._show(interaction, campaign_id, _("{name} is in.", name=bold(member.name)))

    @control(CampaignIds.LEAVE)
    async def leave(self, interaction: discord.Interaction, campaign_id: int) -> None:
        if chosen := inputs.chosen(interaction):
            replies.defer(interaction)
            await self.play(interaction, membership.leave, campaign_id, int(chosen))
            await replies.reply(interaction, _("Done. **Join** on its card brings them back."))
            return
        campaign = await self.play(interaction, campaign_lookup.get, campaign_id)
        if not (own := campaign.played_by(interaction.user.id)):
            raise Refusal("not-in-campaign")
        await replies.reply(interaction, management.ask_who_leaves(campaign_id, own))

    @control(CampaignIds.TAKE_OVER)
    async def take_over(self, interaction: discord.Interaction, campaign_id: int) -> None:
        replies.defer(interaction)
        await self.play(interaction, game_masters.take_over, campaign_id)
        await self._show(interaction, campaign_id)
