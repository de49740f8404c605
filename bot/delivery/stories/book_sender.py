"""Sends someone a campaign's book, made of the chapters that they can see."""

from functools import partial

import discord

from bot import workers
from bot.delivery.stories import story_loader
from bot.delivery.stories.channel_access import ChannelAccess
from bot.delivery.stories.story_loader import StoryLoader
from bot.delivery.stories.story_sender import StoryRequest
from bot.model.campaigns import Chapter
from bot.model.scenes import Scene
from bot.model.stories import Bookmark, StoryPlan
from bot.model.visible_places import VisiblePlaces
from bot.play import known_threads
from bot.play.campaigns import book
from bot.play.context import Caller
from bot.play.engine import Engine
from bot.play.scenes import stories
from bot.text.language import _
from bot.text.markup import bold, isolate
from bot.ui.campaigns.book import BookWriter
from bot.ui.campaigns.screen.screen_ids import ScreenIds
from rules.errors import Refusal


async def send(
    interaction: discord.Interaction,
    engine: Engine,
    reader: Caller,
    campaign_id: int,
    start: Bookmark,
    seen: VisiblePlaces | None = None,
) -> None:
    campaign, chapters = await engine.ask(book.chapters, reader, campaign_id, seen)
    public = await engine.ask(known_threads.public, {each.channel_id for each in chapters})
    access = ChannelAccess(interaction, public)
    planned = [found for each in chapters if (found := await _plan(engine, reader, access, each))]
    if not planned:
        raise Refusal("book-empty")
    writer = await workers.FILES.run(BookWriter, campaign, planned)
    heading = _("The book of {campaign}.", campaign=bold(isolate(campaign.name)))
    request = StoryRequest(interaction, heading, partial(ScreenIds.BOOK_REST.id, campaign.id))
    await request.run(writer.plan, StoryLoader(engine, writer.plan), writer, start)


async def _plan(
    engine: Engine, reader: Caller, access: ChannelAccess, chapter: Chapter
) -> tuple[Scene, StoryPlan] | None:
    """Plans a chapter, unless it is kept from the reader or has nothing in it yet."""
    if (is_seen := await access.sees(chapter)) is False:
        return None
    if not (scene := await engine.ask(book.readable, reader, chapter, bool(is_seen))):
        return None
    plan = await story_loader.scene_plan(engine, scene)
    # The scene is read again last, so that it has every role that a happening names.
    return (await engine.ask(stories.afresh, scene), plan) if plan.cues else None
