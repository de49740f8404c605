"""Finds what waits on a person in their campaigns: points to spend, and changes to approve."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.model.campaigns import Campaign
from bot.play.characters.in_campaigns import member_sheets
from bot.play.characters.in_campaigns.member_sheets import MemberSheet
from bot.play.context import Caller, Context
from bot.play.home.places import MemberView
from bot.storage.campaigns import campaigns, sheets

# Each kind of business is looked for in this many campaigns, which are the newest that may have it.
_MOST_CAMPAIGNS = 3


@dataclass(frozen=True)
class WaitingApprovals:
    campaign: Campaign
    count: int


def to_advance(ctx: Context, caller: Caller, view: MemberView) -> Iterator[MemberSheet]:
    """Yields the caller's sheets that have points from XP to spend, and no change waiting."""
    for campaign_id in sheets.campaigns_with_xp(ctx.conn, *caller.member, _MOST_CAMPAIGNS):
        if not (campaign := _seen(ctx, view, campaign_id)):
            continue
        own = member_sheets.of_members(ctx, campaign, campaign.played_by(caller.user_id))
        if able := [each for each in own if each.budget.earned and each.budget.left > 0]:
            waiting = sheets.with_requests(ctx.conn, [each.sheet.id for each in able])
            yield from (each for each in able if each.sheet.id not in waiting)


def to_approve(ctx: Context, caller: Caller, view: MemberView) -> Iterator[WaitingApprovals]:
    counts = sheets.count_requests(ctx.conn, *caller.member, _MOST_CAMPAIGNS)
    for campaign_id, count in counts.items():
        if campaign := _seen(ctx, view, campaign_id):
            yield WaitingApprovals(campaign, count)


def _seen(ctx: Context, view: MemberView, campaign_id: int) -> Campaign | None:
    campaign = campaigns.get(ctx.conn, campaign_id)
    return campaign if campaign and view.sees(campaign, takes_part=True) else None
