"""The buttons that lead from a campaign's panel to its sections."""

from bot.model.campaigns import Campaign
from bot.text.language import _
from bot.ui import controls
from bot.ui.bestiary_ids import BestiaryIds
from bot.ui.campaigns import party_sheets, sheet_posts
from bot.ui.campaigns.campaign_ids import CampaignIds
from bot.ui.campaigns.items.item_ids import ItemIds
from bot.ui.campaigns.party_conditions import ConditionIds
from bot.ui.campaigns.screen.screen_ids import ScreenIds
from bot.ui.fights.foe_ids import FoeIds


def for_game_master(campaign: Campaign) -> list[list[controls.Item]]:
    """Returns a row for each kind of work. The last has room for a player's own three buttons."""
    fights = [
        controls.button(_("Fight"), BestiaryIds.FIGHT.id(campaign.id), emoji="⚔️"),
        controls.button(_("Foes"), BestiaryIds.FOES.id(campaign.id), emoji="👹"),
        controls.button(_("Bestiary"), BestiaryIds.PAGE.id(campaign.id, 0), emoji="🐉"),
        controls.button(_("Hidden foes"), FoeIds.SECTION.id(campaign.id), emoji="👁️"),
    ]
    party = [
        controls.button(_("Items and money"), ItemIds.OVERVIEW.id(campaign.id), emoji="🎒"),
        party_sheets.section_button(campaign.id),
        controls.button(_("Conditions and rest"), ConditionIds.SHOW.id(campaign.id), emoji="🩹"),
    ]
    secrets = [
        controls.button(_("Secret rolls"), ScreenIds.ROLLS.id(campaign.id, 0), emoji="🔒"),
        controls.button(_("Whispers"), ScreenIds.WHISPERS.id(campaign.id, 0), emoji="🤫"),
        controls.button(_("Notes"), ScreenIds.NOTES.id(campaign.id, False), emoji="📝"),
        controls.button(_("Tables"), ScreenIds.NOTES.id(campaign.id, True), emoji="🎲"),
    ]
    whole = [
        controls.button(_("Book"), ScreenIds.BOOK.id(campaign.id), emoji="📖"),
        controls.button(_("Manage"), CampaignIds.MANAGE.id(campaign.id), emoji="⚙️"),
    ]
    return [fights, party, secrets, whole]


def for_player(campaign: Campaign) -> list[controls.Item]:
    return [
        controls.button(_("Whispers"), ScreenIds.WHISPERS.id(campaign.id, 0), emoji="🤫"),
        controls.button(_("Book"), ScreenIds.BOOK.id(campaign.id), emoji="📖"),
        sheet_posts.spend_button(campaign.id),
        party_sheets.section_button(campaign.id),
        controls.button(_("Inventory"), ItemIds.OWN.id(campaign.id), emoji="🎒"),
        controls.button(_("Leave"), CampaignIds.LEAVE.id(campaign.id)),
    ]
