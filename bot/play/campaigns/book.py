"""Finds the chapters that a campaign's book may hold."""

from bot.model.campaigns import Campaign, Chapter
from bot.model.scenes import Scene
from bot.play.campaigns import campaign_lookup
from bot.play.context import Caller, Context
from bot.play.scenes import stories
from bot.storage.campaigns import campaigns
from bot.storage.scenes import scenes


def chapters(ctx: Context, caller: Caller, campaign_id: int) -> tuple[Campaign, list[Chapter]]:
    campaign = campaign_lookup.get(ctx, caller, campaign_id)
    return campaign, campaigns.chapters(ctx.conn, campaign_id)


def readable(ctx: Context, caller: Caller, chapter: Chapter, is_seen: bool) -> Scene | None:
    """Returns a chapter's scene if the caller sees its channel, or else may still read its story.

    The second case is for a channel that nobody can be asked about, such as a deleted one.
    """
    scene = scenes.get(ctx.conn, chapter.id)
    return scene if scene and (is_seen or stories.may_read(ctx, caller, scene)) else None
