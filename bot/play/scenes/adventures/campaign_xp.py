"""Awards XP to a campaign's members, who keep it from one chapter to the next."""

from collections.abc import Sequence

from bot.model.activity import Destination
from bot.model.campaign_sheets import CampaignXpPost, XpShare
from bot.model.campaigns import Campaign, CampaignMember
from bot.play.arena.moderation.moderator_lists import MOST_XP
from bot.play.characters.in_campaigns import changes, member_sheets
from bot.play.context import Context
from bot.storage.campaigns import sheets
from rules.errors import Refusal


def add(
    ctx: Context,
    campaign: Campaign,
    members: Sequence[CampaignMember],
    amount: int,
    reason: str,
    told_in: Destination,
) -> None:
    """Adds to each member's XP, and owes the post that says what they now have to spend."""
    before = sheets.xp_of(ctx.conn, [each.id for each in members])
    for member in members:
        if not 0 <= before[member.id] + amount <= MOST_XP:
            raise Refusal(
                "campaign-xp-range", name=member.name, xp=before[member.id], limit=MOST_XP
            )
    sheets.set_xp(ctx.conn, {key: xp + amount for key, xp in before.items()})
    copies, shares = member_sheets.of_members(ctx, campaign, members), []
    for member in members:
        left = (each.budget.left for each in copies if each.member.id == member.id)
        shares.append(XpShare(member.id, before[member.id] + amount, max(left, default=0)))
    ctx.owe(told_in, CampaignXpPost(campaign.id, tuple(shares), amount, reason))
    if amount < 0:
        changes.report_any_over(ctx, campaign, [each for each in members if not each.left])
