"""A campaign's public card, and the heading that its private panels share."""

import discord
from discord import ButtonStyle

from bot.model.campaigns import Campaign
from bot.text.language import _, ngettext
from bot.text.markup import bold, clip, escape, mention
from bot.ui import controls
from bot.ui.campaigns.campaign_ids import CampaignIds
from bot.ui.control_ids import Controls
from bot.ui.message import GOLD, GREY, Message, fit


def card(campaign: Campaign) -> Message:
    party = [f"{bold(clip(e.name, 40))} · {escape(e.player)}" for e in campaign.party]
    lines = [*terms(campaign), "", *(party or [_("Nobody has joined yet.")])]
    embed = heading(campaign, fit(lines))
    buttons = [controls.button(_("Campaign"), Controls.CAMPAIGN.id(campaign.id))]
    if not campaign.closed:
        join = controls.button(_("Join"), CampaignIds.JOIN.id(campaign.id), ButtonStyle.primary)
        buttons.insert(0, join)
    embed.set_footer(text=_("Campaign {id}", id=campaign.id))
    return Message(game_masters(campaign), embed, controls.rows(buttons))


def heading(campaign: Campaign, description: str) -> discord.Embed:
    return discord.Embed(
        title=clip(f"📜 {escape(campaign.name)}", 256),
        description=description,
        colour=GREY if campaign.closed else GOLD,
    )


def game_masters(campaign: Campaign) -> str:
    if not campaign.game_masters:
        return _("This campaign has no game master. Anyone in its party can take it over.")
    return ngettext(
        "Game master: {players}",
        "Game masters: {players}",
        len(campaign.game_masters),
        players=", ".join(map(mention, campaign.game_masters)),
    )


def terms(campaign: Campaign) -> list[str]:
    lines = [_("🏁 This campaign is closed.")] if campaign.closed else []
    if campaign.points is not None:
        limit = ngettext("Sheets of up to {n} point", "Sheets of up to {n} points", campaign.points)
        lines.append(limit)
    return lines


def back_button(campaign_id: int) -> controls.Item:
    # "Back" alone is translated as the part of the body.
    return controls.button(_("Go back"), Controls.CAMPAIGN.id(campaign_id))
