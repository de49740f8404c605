"""The section of a campaign's panel that holds its party's sheets and XP."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from bot.model.adventures import XpAwarded
from bot.model.campaigns import Campaign, CampaignMember
from bot.model.scenes import Role, Scene
from bot.play import limits
from bot.play.campaigns import campaign_lookup, sheet_reports
from bot.play.characters.builder import drafts
from bot.play.characters.in_campaigns import cards, member_sheets
from bot.play.characters.in_campaigns.member_sheets import MemberSheet
from bot.play.context import Caller, Context
from bot.play.scenes import story_entries
from bot.play.scenes.adventures import campaign_xp, xp_awards
from bot.storage.campaigns import campaigns, sheets
from rules.errors import Refusal


@dataclass(frozen=True)
class PartySheets:
    campaign: Campaign
    user_id: int
    sheets: Sequence[MemberSheet]
    # The XP is keyed by member id.
    xp: Mapping[int, int]
    # The sheets with these ids have a change that waits for a game master.
    waiting: Collection[int]


def overview(ctx: Context, caller: Caller, campaign_id: int) -> PartySheets:
    campaign = campaign_lookup.get(ctx, caller, campaign_id)
    copies = member_sheets.of_members(ctx, campaign, campaign.party)
    return PartySheets(
        campaign,
        caller.user_id,
        copies,
        sheets.xp_of(ctx.conn, [each.id for each in campaign.party]),
        sheets.with_requests(ctx.conn, [each.sheet.id for each in copies]),
    )


def show(ctx: Context, caller: Caller, sheet_id: int) -> cards.MemberCard:
    found = member_sheets.get(ctx, caller.guild_id, sheet_id)
    campaign_lookup.get(ctx, caller, found.campaign.id)
    return cards.card(ctx, caller, found)


def spend(ctx: Context, caller: Caller, campaign_id: int) -> drafts.Opened:
    """Opens the builder on the caller's own sheet in a campaign."""
    campaign = campaign_lookup.get(ctx, caller, campaign_id)
    campaign_lookup.require_open(campaign)
    if not (own := campaign.played_by(caller.user_id)):
        raise Refusal("not-in-campaign")
    if not (copies := member_sheets.of_members(ctx, campaign, own)):
        raise Refusal("campaign-sheet-missing", name=own[0].name)
    return drafts.begin_among(ctx, caller, copies)


def require_approval(ctx: Context, caller: Caller, campaign_id: int, on: bool) -> PartySheets:
    campaign = campaign_lookup.to_change(ctx, caller, campaign_id)
    campaign.approves_advances = on
    campaigns.save(ctx.conn, campaign)
    return overview(ctx, caller, campaign_id)


def begin_award(ctx: Context, caller: Caller, campaign_id: int) -> Campaign:
    campaign = campaign_lookup.to_change(ctx, caller, campaign_id)
    if not campaign.party:
        raise Refusal("no-party")
    return campaign


def award(
    ctx: Context, caller: Caller, campaign_id: int, amount: int, who: Collection[int], reason: str
) -> PartySheets:
    """Awards XP to these members, or to the whole party, wherever each of them is.

    Each chapter is told of its own members, and the campaign's channel of those who are in none.
    """
    campaign, reason = begin_award(ctx, caller, campaign_id), limits.clean_reason(reason)
    xp_awards.check_amount(amount)
    members = [each for each in campaign.party if not who or each.id in who]
    if len(members) < len(who):
        raise Refusal("party-changed")
    elsewhere = {each.id: each for each in members}
    for chapter, roles in _by_chapter(ctx, members):
        told = XpAwarded(tuple(each.number for each in roles), amount, reason)
        story_entries.note(ctx, chapter, told, user_id=caller.user_id)
        playing = (each for each in roles if sheet_reports.is_playing(chapter, each))
        if here := [elsewhere.pop(each.member_id or 0) for each in playing]:
            campaign_xp.add(ctx, campaign, here, amount, reason, chapter)
    if elsewhere:
        campaign_xp.add(ctx, campaign, list(elsewhere.values()), amount, reason, campaign)
    return overview(ctx, caller, campaign_id)


def _by_chapter(ctx: Context, members: Sequence[CampaignMember]) -> list[tuple[Scene, list[Role]]]:
    """Groups the members by their latest chapters, and leaves out any who has been in none."""
    groups: dict[int, tuple[Scene, list[Role]]] = {}
    for chapter, role in sheet_reports.latest_roles(ctx, members):
        groups.setdefault(chapter.id, (chapter, []))[1].append(role)
    return list(groups.values())
