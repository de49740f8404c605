"""Gathers how a campaign stands, as one reader is to see it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.model.campaigns import Campaign, Chapter
from bot.model.scenes import Scene
from bot.play import authority
from bot.play.campaigns import campaign_lookup, chapters
from bot.play.characters.in_campaigns import member_sheets
from bot.play.context import Caller, Context
from bot.play.scenes.adventures import conditions
from bot.storage.campaigns import campaigns
from bot.storage.scenes import scenes

# This function tells whether the reader can see a chapter's channel, given whether they were in it.
Sees = Callable[[Chapter, bool], bool]


@dataclass(frozen=True, kw_only=True)
class CampaignOverview:
    campaign: Campaign
    user_id: int
    is_moderator: bool
    # These are only the chapters whose channels the reader can see.
    chapters: Sequence[Chapter]
    open_chapters: Sequence[Scene]
    channel_id: int
    # This holds each member's wounds and conditions, by the member's id.
    health: Mapping[int | None, conditions.Bearer]
    progress: Mapping[int, member_sheets.MemberProgress]

    @property
    def runs(self) -> bool:
        return self.user_id in self.campaign.game_masters

    @property
    def here(self) -> Scene | None:
        """Returns the chapter that is open in the reader's channel."""
        return next((e for e in self.open_chapters if e.channel_id == self.channel_id), None)


def gather(ctx: Context, caller: Caller, campaign_id: int, sees: Sees) -> CampaignOverview:
    campaign = campaign_lookup.get(ctx, caller, campaign_id)
    every = campaigns.chapters(ctx.conn, campaign_id)
    own = scenes.chapters_involving(ctx.conn, campaign_id, caller.user_id)
    seen = [each for each in every if sees(each, each.id in own)]
    ids = {each.id for each in seen}
    last = scenes.get(ctx.conn, every[-1].id) if every else None
    return CampaignOverview(
        campaign=campaign,
        user_id=caller.user_id,
        channel_id=caller.channel_id,
        is_moderator=authority.is_moderator(ctx, caller),
        chapters=seen,
        open_chapters=[e for e in scenes.open_chapters(ctx.conn, campaign_id) if e.id in ids],
        health=_health(ctx, campaign, last) if last else {},
        progress=member_sheets.progress(ctx, campaign),
    )


def _health(ctx: Context, campaign: Campaign, last: Scene) -> dict[int | None, conditions.Bearer]:
    """Returns how the whole party would stand if they were all in the last chapter."""
    together = replace(last, seats=[last.narrator])
    for member in campaign.party:
        together.seats.append(chapters.role_for(together, member))
    return {each.role.member_id: each for each in conditions.bearers(ctx, together)}
