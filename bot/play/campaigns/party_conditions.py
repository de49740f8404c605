"""Gathers how the party stands in an open chapter, for the game master's screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.campaigns import Campaign
from bot.model.scenes import Scene
from bot.play.campaigns import campaign_lookup
from bot.play.context import Caller, Context
from bot.play.scenes.adventures import conditions
from bot.play.scenes.adventures.conditions import Bearer
from bot.storage.scenes import scenes


@dataclass(frozen=True)
class ChapterParty:
    campaign: Campaign
    open_chapters: Sequence[Scene]
    chapter: Scene | None
    party: Sequence[Bearer]


def gather(ctx: Context, caller: Caller, campaign_id: int, scene_id: int) -> ChapterParty:
    """Shows that chapter if it is open, or else this channel's, or else the newest."""
    campaign = campaign_lookup.to_run(ctx, caller, campaign_id)
    every = scenes.open_chapters(ctx.conn, campaign_id)
    chapter = next((each for each in every if each.id == scene_id), None)
    chapter = chapter or campaign_lookup.chapter_of(ctx, campaign, channel_id=caller.channel_id)
    party = conditions.bearers(ctx, chapter) if chapter else []
    return ChapterParty(campaign, every, chapter, party)
