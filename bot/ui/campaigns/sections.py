"""The buttons that lead from a campaign's panel to its sections. A panel has room for fifteen."""

from bot.model.campaigns import Campaign
from bot.text.language import _
from bot.ui import controls
from bot.ui.campaigns.campaign_ids import CampaignIds


def for_game_master(campaign: Campaign) -> list[controls.Item]:
    return [
        controls.button(_("Manage"), CampaignIds.MANAGE.id(campaign.id), emoji="⚙️"),
    ]


def for_player(campaign: Campaign) -> list[controls.Item]:
    return [
        controls.button(_("Leave"), CampaignIds.LEAVE.id(campaign.id)),
    ]
