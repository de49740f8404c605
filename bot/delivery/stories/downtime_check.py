"""Finds the posts and channels that were deleted or edited while the bot was offline.

The stories that are still open are checked at once, and all stored posts a little later. Only
Discord's own word is evidence of a deletion, so a read that fails or is refused erases nothing.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import discord

from bot.delivery.failures import FAILURES, UNKNOWN_MESSAGE, Failure, classify, code_of
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.proxy.message_changes import MessageChanges
from bot.model.stories import OpenStory
from bot.play.account import servers
from bot.play.deadlines import deleted_prompts
from bot.play.engine import Engine
from bot.play.prose.stories import open_stories
from bot.storage.database import Unavailable

log = logging.getLogger(__name__)

# The check begins after DELAY seconds, so that the posts that were left owed go out first. It then
# pauses between requests, so that it takes two of Discord's 50 requests a second.
DELAY, _PACE = 10, 0.5
# A server whose check met an outage is checked again after this many seconds.
RETRY = 600
# All posts can take an hour to check, so a bot that keeps restarting never begins on them.
HISTORY_DELAY = 600
_PAGE = 100

# Given the post to go on before, this returns some messages to check and the next such post.
_NextBatch = Callable[[int | None], Awaitable[tuple[set[int], int | None]]]


class DowntimeCheck:
    def __init__(
        self,
        client: discord.Client,
        engine: Engine,
        dispatcher: Dispatcher,
        changes: MessageChanges,
    ) -> None:
        self._client = client
        self._engine = engine
        self._dispatcher = dispatcher
        self._changes = changes
        # Each of these holds the ids of the servers that still wait for one kind of check.
        self._stories_due: set[int] = set()
        self._channels_due: set[int] = set()
        self._history_due: set[int] = set()
        self._back_at = engine.now()
        self._tasks: dict[Callable[[], object], asyncio.Task[None]] = {}

    def add(self, guild: discord.Guild) -> None:
        self._stories_due.add(guild.id)
        self._channels_due.add(guild.id)
        self._history_due.add(guild.id)
        self._back_at = self._engine.now()
        # The long check has a task of its own, so that no open story waits for it.
        for run in (self._run, self._run_history):
            if run not in self._tasks or self._tasks[run].done():
                self._tasks[run] = asyncio.create_task(run())

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _run(self) -> None:
        wait = DELAY
        while self._stories_due or self._channels_due:
            await asyncio.sleep(wait)
            await _take_turns(self._stories_due, self._check_stories)
            await _take_turns(self._channels_due, self._check_channels)
            wait = RETRY

    async def _run_history(self) -> None:
        while self._history_due:
            await asyncio.sleep(HISTORY_DELAY)
            await _take_turns(self._history_due, self._check_history)

    async def _check_stories(self, guild_id: int) -> None:
        for story in await self._engine.ask(open_stories.open_stories, guild_id):
            async with self._asking_about(guild_id, story.channel_id):
                await self._check_story(story)

    async def _check_channels(self, guild_id: int) -> None:
        """Asks Discord about each channel that has posts and is missing from the cache.

        Such a channel may have been deleted, or may only be an archived thread.
        """
        for channel_id in await self._engine.ask(open_stories.channels_with_posts, guild_id):
            if self._client.get_guild(guild_id) and not self._client.get_channel(channel_id):
                async with self._asking_about(guild_id, channel_id):
                    await self._client.fetch_channel(channel_id)
                await asyncio.sleep(_PACE)

    async def _check_history(self, guild_id: int) -> None:
        """Checks every post from before the bot came back, in a story or not."""
        if not self._client.get_guild(guild_id):
            return
        for channel_id in await self._engine.ask(open_stories.channels_with_posts, guild_id):
            channel = self._client.get_partial_messageable(channel_id, guild_id=guild_id)
            async with self._asking_about(guild_id, channel_id):
                await self._check_older_posts(channel)

    async def _check_older_posts(self, channel: discord.PartialMessageable) -> None:
        ask, until = self._engine.ask, self._back_at
        await self._check_posts(
            channel, lambda before: ask(open_stories.older_batch, channel.id, until, before)
        )

    @asynccontextmanager
    async def _asking_about(self, guild_id: int, channel_id: int) -> AsyncIterator[None]:
        """Notes a channel that Discord says is gone, and passes over one that it will not show."""
        try:
            yield
        except FAILURES as error:
            if classify(error) is Failure.PASSING:
                raise
            if classify(error) is Failure.GONE:
                done = await self._engine.run(servers.channel_gone, guild_id, channel_id)
                self._dispatcher.dispatch(done.owed)

    async def _check_story(self, story: OpenStory) -> None:
        channel = self._client.get_partial_messageable(story.channel_id, guild_id=story.guild_id)
        if story.prompt_id and await _is_gone(channel, story.prompt_id):
            done = await self._engine.run(
                deleted_prompts.repost, story.channel_id, [story.prompt_id]
            )
            self._dispatcher.dispatch(done.owed)
        await self._check_posts(
            channel, lambda before: self._engine.ask(open_stories.next_batch, story, before)
        )

    async def _check_posts(
        self, channel: discord.PartialMessageable, next_batch: _NextBatch
    ) -> None:
        before = None
        while True:
            wanted, before = await next_batch(before)
            while wanted:
                wanted -= await self._check_page(channel, wanted)
                await asyncio.sleep(_PACE)
            if before is None:
                return

    async def _check_page(self, channel: discord.PartialMessageable, wanted: set[int]) -> set[int]:
        """Checks one page of history, and returns the wanted messages that it has dealt with.

        The page goes back from the newest of the wanted messages.
        """
        history = channel.history(limit=_PAGE, before=discord.Object(max(wanted) + 1))
        page = {each.id: each async for each in history}
        oldest = min(page) if len(page) == _PAGE else 0
        covered = {each for each in wanted if each >= oldest}
        # A page proves nothing by itself. It may be cut short, and it is empty for a bot that
        # lacks Read Message History, so Discord is asked about each message that it leaves out.
        for message_id in sorted(covered - page.keys(), reverse=True):
            if await _is_gone(channel, message_id):
                await self._changes.deleted([message_id])
        for message_id in covered & page.keys():
            await self._changes.edited(page[message_id])
        return covered


async def _take_turns(due: set[int], check: Callable[[int], Awaitable[None]]) -> None:
    """Checks each of these servers once. One that meets an outage stays due."""
    for guild_id in list(due):
        due.remove(guild_id)
        try:
            await check(guild_id)
        except (*FAILURES, Unavailable) as error:
            log.warning("Could not check the stories of server %s: %s", guild_id, error)
            due.add(guild_id)
        except Exception:
            log.exception("Could not check the stories of server %s", guild_id)


async def _is_gone(channel: discord.PartialMessageable, message_id: int) -> bool:
    await asyncio.sleep(_PACE)
    try:
        await channel.fetch_message(message_id)
    except discord.NotFound as error:
        if code_of(error) != UNKNOWN_MESSAGE:
            raise
        return True
    return False
