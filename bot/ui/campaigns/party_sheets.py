"""The section of a campaign's panel that lists the party's sheets and XP, and its form."""

from math import ceil

import discord
from discord import ButtonStyle

from bot.model.campaigns import Campaign, CampaignMember
from bot.play.campaigns.advancement import PartySheets
from bot.play.characters.in_campaigns.member_sheets import MemberSheet
from bot.text.language import _
from bot.text.markup import bold, clip
from bot.text.systems import system_name
from bot.text.systems.building import points_text
from bot.ui import controls
from bot.ui.campaigns import card, sheet_posts
from bot.ui.characters.builder import start_and_finish
from bot.ui.characters.builder.campaign_sheet_ids import CampaignSheetIds
from bot.ui.message import CHOICES, Message, fit
from bot.ui.scenes import experience, fields
from rules.registry import SYSTEMS

_LONGEST_NAME = 40


def section_button(campaign_id: int) -> controls.Item:
    return controls.button(_("Sheets and XP"), CampaignSheetIds.PARTY.id(campaign_id), emoji="📋")


def section(seen: PartySheets, page: int = 0, note: str = "") -> Message:
    campaign = seen.campaign
    # A page's menu has room for every sheet that its members could have.
    size = CHOICES // len(SYSTEMS)
    pages = max(1, ceil(len(campaign.party) / size))
    page %= pages
    members = campaign.party[page * size : (page + 1) * size]
    listed = [line for each in members for line in _lines(seen, each)]
    lines = [f"**{_('Sheets and XP')}**", *listed, "", f"-# {_terms(campaign)}"]
    shown = [each for each in seen.sheets if each.member in members]
    menu = (
        start_and_finish.campaign_sheet_menu(shown, CampaignSheetIds.SHOW.id()) if shown else None
    )
    turning = []
    if pages > 1:
        label = _("Next page ({page}/{pages})", page=page + 1, pages=pages)
        turning.append(controls.button(label, CampaignSheetIds.PARTY.id(campaign.id, page + 1)))
    view = controls.rows(
        [menu] if menu else [], _actions(seen), [*turning, card.back_button(campaign.id)]
    )
    return Message(note, card.heading(campaign, fit(lines)), view)


def award_form(campaign: Campaign) -> discord.ui.Modal:
    options = [controls.option(each.name, str(each.id), each.player) for each in campaign.party]
    who = controls.menu(_("The whole party"), "members", options, required=False, most=len(options))
    return controls.form(
        _("Award XP"),
        CampaignSheetIds.SAVE_XP.id(campaign.id),
        [experience.amount_field(), controls.field(_("Who"), who), fields.reason()],
    )


def _lines(seen: PartySheets, member: CampaignMember) -> list[str]:
    heading = f"{bold(clip(member.name, _LONGEST_NAME))} · {_('{xp} XP', xp=seen.xp[member.id])}"
    own = [_sheet(seen, each) for each in seen.sheets if each.member.id == member.id]
    return [f"{heading} · {each}" for each in own or [_("no sheet")]]


def _sheet(seen: PartySheets, found: MemberSheet) -> str:
    budget = found.budget
    parts = [f"{system_name(found.sheet.system)}, {points_text(budget.spent)}"]
    if found.sheet.id in seen.waiting:
        parts.append("⏳ " + _("a change waits for the game master"))
    elif budget.left:
        parts.append(sheet_posts.unspent(budget.left))
    return " · ".join(parts)


def _terms(campaign: Campaign) -> str:
    own = _("These are the campaign's own sheets, so nothing here changes the server's.")
    if campaign.approves_advances:
        return f"{own} {_('Each change waits until a game master approves it.')}"
    return f"{own} {_('Players spend their XP, and the game master is told.')}"


def _actions(seen: PartySheets) -> list[controls.Item]:
    campaign, buttons = seen.campaign, []
    if campaign.closed:
        return []
    if campaign.played_by(seen.user_id):
        buttons.append(sheet_posts.spend_button(campaign.id))
    if seen.user_id in campaign.game_masters:
        award = CampaignSheetIds.ASK_XP.id(campaign.id)
        is_on = campaign.approves_advances
        label = _("Stop approving changes") if is_on else _("Approve changes first")
        buttons += [
            controls.button(_("Award XP"), award, ButtonStyle.primary),
            controls.button(label, CampaignSheetIds.APPROVALS.id(campaign.id, not is_on)),
        ]
    return buttons
