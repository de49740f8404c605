"""The card of a campaign's own sheet, with the controls that its reader may use."""

import discord
from discord import ButtonStyle

from bot.play.characters.in_campaigns.cards import MemberCard
from bot.play.characters.in_campaigns.member_sheets import MemberSheet
from bot.text.language import _
from bot.text.markup import bold, clip, escape
from bot.text.scenes import campaign_sheets as worded
from bot.ui import controls
from bot.ui.campaigns import sheet_posts
from bot.ui.characters import forms, sheets
from bot.ui.characters.builder.campaign_sheet_ids import CampaignSheetIds
from bot.ui.message import Message

# The card's other notes share the message's 2,000 characters with a change that waits.
_LONGEST_CHANGE = 1_400


def card(seen: MemberCard, note: str = "") -> Message:
    found = seen.found
    own = _("This is the sheet that {campaign} plays with.", campaign=bold(found.campaign.name))
    lines = [note or own]
    if found.budget.left < 0:
        lines.append("⚠️ " + sheet_posts.over_limit(found.budget.spent, found.budget.total))
    if seen.waiting:
        change = escape("\n".join(worded.difference(seen.waiting[1])))
        lines += ["⏳ " + _("This change waits for a game master:"), clip(change, _LONGEST_CHANGE)]
    message = sheets.card(seen.profile, "\n".join(lines))
    back = controls.button(_("Go back"), CampaignSheetIds.PARTY.id(found.campaign.id))
    is_open = not (found.campaign.closed or found.member.left)
    rows = (_answers(seen), _changes(seen)) if is_open else ()
    message.view = controls.rows(*rows, [back])
    return message


def saved(seen: MemberCard) -> Message:
    """Draws the card after the builder, whose change may have to wait for a game master."""
    if seen.waiting:
        return card(seen)
    return card(seen, _("Saved in the campaign. The server's sheet has not changed."))


def retyped(seen: MemberCard, *, had_items: bool) -> Message:
    if not had_items:
        return saved(seen)
    return card(seen, _("Saved, apart from the items and money. Give those with `/campaign give`."))


def text_form(found: MemberSheet) -> discord.ui.Modal:
    return controls.form(
        _("Edit {name}", name=found.member.name),
        CampaignSheetIds.SAVE_TEXT.id(found.sheet.id),
        [forms.numbers_field(found.sheet, found.house)],
    )


def _answers(seen: MemberCard) -> list[controls.Item]:
    if not seen.waiting:
        return []
    request_id = seen.waiting[0].id
    if seen.runs:
        return sheet_posts.answer_buttons(request_id)
    withdraw = controls.button(_("Withdraw"), CampaignSheetIds.REFUSE.id(request_id))
    return [withdraw] if seen.plays else []


def _changes(seen: MemberCard) -> list[controls.Item]:
    sheet_id, left, buttons = seen.found.sheet.id, seen.found.budget.left, []
    build = CampaignSheetIds.BUILD.id(sheet_id)
    if seen.plays and left < 0:
        buttons.append(sheet_posts.mend_button(sheet_id))
    elif seen.plays and left > 0 and not seen.waiting:
        buttons.append(controls.button(_("Spend XP"), build, ButtonStyle.primary, "⭐"))
    elif seen.plays or seen.runs:
        buttons.append(controls.button(_("Change by menus"), build))
    if seen.runs:
        buttons.append(controls.button(_("Edit as text"), CampaignSheetIds.ASK_TEXT.id(sheet_id)))
        buttons += [sheet_posts.allow_button(sheet_id)] if left < 0 else []
    if seen.may_take_afresh:
        afresh = CampaignSheetIds.AFRESH.id(sheet_id)
        buttons.append(controls.button(_("Take the server's sheet"), afresh))
    return buttons
