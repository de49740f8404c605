"""The posts that tell a campaign's table of XP, and of changes to its sheets."""

import discord
from discord import ButtonStyle

from bot.model.campaign_sheets import CampaignXpPost, SheetEvent, SheetReportPost
from bot.model.campaigns import Campaign
from bot.text.language import _, all_of, ngettext
from bot.text.markup import clip, escape, isolate, mention
from bot.text.scenes import campaign_sheets as worded
from bot.text.scenes import experience
from bot.ui import controls
from bot.ui.characters.builder.campaign_sheet_ids import CampaignSheetIds
from bot.ui.fights import post_parts
from bot.ui.message import BLUE, GOLD, RED, Message, fit

_LONGEST_NAME = 40
# A player is pinged for these, since they wait for an answer or have something to mend.
_FOR_THE_PLAYER = (SheetEvent.APPROVED, SheetEvent.REFUSED, SheetEvent.OVER_LIMIT)


def award(campaign: Campaign, post: CampaignXpPost) -> Message:
    names = [_name(campaign, each.member_id) for each in post.shares]
    told = experience.awarded(len(names), post.amount, post.reason, all_of(names))
    shares = (
        f"-# {escape(name)} · {standing(each.total, each.unspent)}"
        for name, each in zip(names, post.shares, strict=True)
    )
    embed = discord.Embed(description=fit([*map(post_parts.line, told), *shares]), colour=GOLD)
    embed.set_footer(text=campaign.name)
    has_points = any(each.unspent > 0 for each in post.shares)
    style = ButtonStyle.primary if has_points else ButtonStyle.secondary
    return Message(embed=embed, view=controls.rows([spend_button(campaign.id, style)]))


def report(campaign: Campaign, post: SheetReportPost) -> Message:
    told, member = post.report, campaign.member(post.member_id)
    lines = [*map(post_parts.line, worded.reported(told, _name(campaign, post.member_id)))]
    spent = _("{spent} of {total} points", spent=told.spent, total=told.budget)
    notes = [spent] if told.difference and told.spent <= told.budget else []
    if post.in_fight and told.event.changes_sheet:
        notes.append(_("A fight that is under way keeps the sheet that it began with."))
    if is_over := told.spent > told.budget:
        lines.append(over_limit(told.spent, told.budget))
    lines += [f"-# {' · '.join(notes)}"] if notes else []
    embed = discord.Embed(description=fit(lines), colour=RED if is_over else BLUE)
    buttons, ping = [], []
    if told.request_id:
        buttons, ping = answer_buttons(told.request_id), campaign.game_masters
    elif is_over:
        buttons = [mend_button(told.sheet_id), allow_button(told.sheet_id)]
    if told.event in _FOR_THE_PLAYER and member and member.user_id:
        ping = [member.user_id]
    embed.set_footer(text=campaign.name)
    return Message(" ".join(map(mention, ping)), embed, controls.rows(buttons), ping=ping)


def over_limit(spent: int, budget: int) -> str:
    return _(
        "It has {spent} points, and may have {budget}. It can fight once its player has mended "
        "it, or a game master has allowed it.",
        spent=spent,
        budget=budget,
    )


def standing(xp: int, points: int) -> str:
    return " · ".join(filter(None, (_("{xp} XP", xp=xp), unspent(points))))


def unspent(points: int) -> str:
    if points < 0:
        return "⚠️ " + ngettext("{n} point too many", "{n} points too many", -points)
    return "⭐ " + ngettext("{n} point to spend", "{n} points to spend", points) if points else ""


def spend_button(campaign_id: int, style: ButtonStyle = ButtonStyle.secondary) -> controls.Item:
    return controls.button(_("Spend XP"), CampaignSheetIds.SPEND.id(campaign_id), style, "⭐")


def mend_button(sheet_id: int) -> controls.Item:
    custom_id = CampaignSheetIds.BUILD.id(sheet_id)
    return controls.button(_("Mend the sheet"), custom_id, ButtonStyle.primary)


def allow_button(sheet_id: int) -> controls.Item:
    return controls.button(_("Allow it as it is"), CampaignSheetIds.ALLOW.id(sheet_id))


def answer_buttons(request_id: int) -> list[controls.Item]:
    return [
        controls.button(_("Approve"), CampaignSheetIds.APPROVE.id(request_id), ButtonStyle.success),
        controls.button(_("Refuse"), CampaignSheetIds.REFUSE.id(request_id)),
    ]


def _name(campaign: Campaign, member_id: int) -> str:
    member = campaign.member(member_id)
    return isolate(clip(member.name, _LONGEST_NAME)) if member else ""
