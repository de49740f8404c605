"""Finds a campaign's sheets, and works out the points that each may spend."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.campaign_sheets import CampaignSheet
from bot.model.campaigns import Campaign, CampaignMember
from bot.model.characters import SavedSheet
from bot.play.characters import budgets
from bot.play.characters.budgets import Budget
from bot.play.context import Caller, Context
from bot.storage.campaigns import campaigns, sheets
from rules.errors import Refusal
from rules.house import HouseRules
from rules.registry import SYSTEMS


@dataclass(frozen=True)
class MemberSheet:
    """One of a campaign's sheets, with all that is needed to price it."""

    campaign: Campaign
    member: CampaignMember
    sheet: CampaignSheet
    xp: int
    # These are the server's house rules, without any limit on points.
    house: HouseRules

    @property
    def budget(self) -> Budget:
        return self.budget_of(self.sheet)

    def budget_of(self, changed: SavedSheet) -> Budget:
        """Returns the budget that the sheet would have with other numbers and traits."""
        limit, experience = self.campaign.points, SYSTEMS[self.sheet.system].experience
        base = (changed.base_points or 0) if limit is None else limit
        return Budget(
            max(base, self.sheet.allowed_points),
            experience.campaign_points_for(self.xp, self.house),
            budgets.points_spent(self.house, changed),
            limited=True,
        )

    def is_played_by(self, caller: Caller) -> bool:
        return caller.user_id == self.member.user_id

    def is_run_by(self, caller: Caller) -> bool:
        return caller.user_id in self.campaign.game_masters


@dataclass(frozen=True)
class MemberProgress:
    xp: int
    # These are of the member's first sheet, and are None if they have no sheet.
    points: int | None = None
    # This is negative while the sheet is over the campaign's limit.
    unspent: int | None = None


def progress(ctx: Context, campaign: Campaign) -> dict[int, MemberProgress]:
    """Returns the XP, points and unspent points of each of the party, by member id."""
    xp = sheets.xp_of(ctx.conn, [each.id for each in campaign.party])
    return {key: MemberProgress(earned) for key, earned in xp.items()} | {
        each.member.id: MemberProgress(each.xp, each.budget.spent, each.budget.left)
        for each in reversed(of_members(ctx, campaign, campaign.party))
    }


def of_members(
    ctx: Context, campaign: Campaign, members: Sequence[CampaignMember]
) -> list[MemberSheet]:
    """Returns the sheets of these members, in the members' order."""
    ids = [each.id for each in members]
    xp, copies = sheets.xp_of(ctx.conn, ids), sheets.of_members(ctx.conn, ids)
    return [
        MemberSheet(campaign, member, each, xp[member.id], house_for(ctx, campaign, each.system))
        for member in members
        for each in copies
        if each.member_id == member.id
    ]


def played_here(ctx: Context, caller: Caller, user_id: int) -> list[MemberSheet]:
    """Returns someone's sheets in the campaign that has a chapter in the caller's channel."""
    campaign_id = sheets.campaign_playing_in(ctx.conn, caller.channel_id)
    campaign = campaigns.get(ctx.conn, campaign_id) if campaign_id else None
    return of_members(ctx, campaign, campaign.played_by(user_id)) if campaign else []


def get(ctx: Context, guild_id: int, sheet_id: int) -> MemberSheet:
    campaign_id, sheet = sheets.get(ctx.conn, sheet_id) or (0, None)
    campaign = campaigns.get(ctx.conn, campaign_id)
    if not (sheet and campaign and campaign.guild_id == guild_id):
        raise Refusal("campaign-sheet-gone")
    member = campaign.member(sheet.member_id)
    assert member
    xp = sheets.xp_of(ctx.conn, [member.id])[member.id]
    return MemberSheet(campaign, member, sheet, xp, house_for(ctx, campaign, sheet.system))


def to_change(ctx: Context, caller: Caller, sheet_id: int) -> MemberSheet:
    """Returns a sheet of an open campaign's party, to its player or to a game master."""
    found = get(ctx, caller.guild_id, sheet_id)
    if not (found.is_played_by(caller) or found.is_run_by(caller)):
        raise Refusal("campaign-sheet-not-yours")
    if found.campaign.closed:
        raise Refusal("campaign-closed")
    if found.member.left:
        raise Refusal("campaign-sheet-left", name=found.member.name)
    return found


def to_rule_on(ctx: Context, caller: Caller, sheet_id: int) -> MemberSheet:
    """Returns a sheet of an open campaign's party, to a game master alone."""
    if not get(ctx, caller.guild_id, sheet_id).is_run_by(caller):
        raise Refusal("campaign-sheet-for-master")
    return to_change(ctx, caller, sheet_id)


def require_within_limit(found: MemberSheet, sheet: SavedSheet) -> None:
    if (budget := found.budget_of(sheet)).left < 0:
        raise Refusal(
            "campaign-sheet-over", name=found.member.name, points=budget.spent, budget=budget.total
        )


def house_for(ctx: Context, campaign: Campaign, system: str) -> HouseRules:
    return SYSTEMS[system].experience.without_point_limit(ctx.arena(campaign.guild_id).house)
