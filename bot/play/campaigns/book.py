"""Finds the chapters that a campaign's book may hold."""

from bot.model.campaigns import Campaign, Chapter
from bot.model.scenes import Scene
from bot.model.visible_places import VisiblePlaces
from bot.play.campaigns import campaign_lookup
from bot.play.context import Caller, Context
from bot.play.scenes import stories
from bot.storage import places
from bot.storage.campaigns import campaigns
from bot.storage.scenes import scenes
from rules.errors import Refusal


def chapters(
    ctx: Context, caller: Caller, campaign_id: int, seen: VisiblePlaces | None = None
) -> tuple[Campaign, list[Chapter]]:
    """Someone who knows the campaign only from the library gets the chapters that are `seen`."""
    every = campaigns.chapters(ctx.conn, campaign_id)
    try:
        return campaign_lookup.get(ctx, caller, campaign_id), every
    except Refusal:
        campaign = campaigns.get(ctx.conn, campaign_id)
        if not (campaign and places.holds(ctx.conn, seen, campaign)):
            raise
    return campaign, [each for each in every if places.holds(ctx.conn, seen, each)]


def readable(ctx: Context, caller: Caller, chapter: Chapter, is_seen: bool) -> Scene | None:
    """Returns a chapter's scene if the caller sees its channel, or else may still read its story.

    The second case is for a channel that nobody can be asked about, such as a deleted one.
    """
    scene = scenes.get(ctx.conn, chapter.id)
    return scene if scene and (is_seen or stories.may_read(ctx, caller, scene)) else None
