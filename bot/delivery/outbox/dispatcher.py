"""Queues the owed posts and sends them, in order within each of a channel's queues.

A post is saved before it is sent, so one that fails stays in its queue and is tried again.
"""

import asyncio
import logging
from collections.abc import Iterable

import discord

from bot.delivery import replies
from bot.delivery.outbox.attempts import AttemptResult, Attempts
from bot.delivery.outbox.handlers import HANDLERS
from bot.delivery.outbox.handlers.base import QueueKind
from bot.delivery.outbox.queues import PostQueue, QueuedPost, Waiter
from bot.delivery.outbox.sender import retire
from bot.play import outbox
from bot.play.context import OutboxItem
from bot.play.engine import Engine

log = logging.getLogger(__name__)

# An interaction is deferred once it has waited this many seconds behind another post.
_PATIENCE = 1.0
# A backlog is resumed at this pace, since a queue takes three of Discord's 50 requests a second.
_RESUMED_A_SECOND = 12

# A queue is known by its channel's id and its kind.
_Key = tuple[int, QueueKind]


class Dispatcher:
    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self._client = client
        self._engine = engine
        self._attempts = Attempts(client, engine, self.dispatch)
        self._queues: dict[_Key, PostQueue] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self.proxy = self._attempts.proxy
        self.letter_delivery = self._attempts.letter_delivery

    async def load(self) -> None:
        """Queues what was left owed before a restart. Any of it may have gone out already."""
        for post in await self._engine.ask(outbox.all_owed):
            self._append(OutboxItem(post)).maybe_sent = True
        await self.letter_delivery.load()

    def resume(self, channel_id: int | None = None) -> None:
        """Tries the waiting posts again: everywhere, or in one channel whose obstacle has gone."""
        for place, key in enumerate(self._keys_in(channel_id) if channel_id else self._queues):
            self._flush_later(key, max(0, place / _RESUMED_A_SECOND - 1))

    async def adopt(self) -> None:
        """Sends what other processes have left owed in this one's servers."""
        owed = await self._engine.ask(outbox.all_owed)
        queued = [each for queue in self._queues.values() for each in queue.posts]
        known = {one.post.id for each in queued for one in (each.owed, *each.followers)}
        self.dispatch(OutboxItem(post) for post in owed if post.id not in known)
        await self.letter_delivery.load()

    async def finish(self) -> None:
        """Waits until the only posts left are those that have failed."""
        while any(  # noqa: ASYNC110 (only while stopping)
            each.lock.locked() or (each.retry and not each.delay) for each in self._queues.values()
        ):
            await asyncio.sleep(0.05)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def dispatch(self, owed: Iterable[OutboxItem]) -> None:
        """Sends posts in the background. Like `deliver`, it must follow the commit at once."""
        for key in self._enqueue(owed):
            self._flush_soon(key)

    async def deliver(self, owed: Iterable[OutboxItem], interaction: discord.Interaction) -> None:
        """Sends posts, and returns when those for the interaction's own channel are out.

        It must be called straight after the commit, so that posts queue in their steps' order.
        """
        last, here = self._enqueue(owed), interaction.channel_id or 0
        play, prose = (
            last.pop((here, QueueKind.PLAY), None),
            last.pop((here, QueueKind.PROSE), None),
        )
        for key in last:
            self._flush_soon(key)
        waiter = Waiter(interaction, asyncio.Future())
        if prose:
            prose.waiter = waiter
        if play or prose:
            self._resume_beside_play(here)
        if play:
            await self._flush((here, QueueKind.PLAY), interaction, play.owed.post.id)
        if prose:
            replies.defer(interaction)
            await self._attempts.report(await waiter.outcome, interaction)

    async def flush(self, channel_id: int, interaction: discord.Interaction | None) -> bool:
        """Sends a channel's rolls and cards, and says whether it had any.

        If one fails, `interaction` is refused. The channel's other queues are started in the
        background.
        """
        self._resume_beside_play(channel_id)
        return await self._flush((channel_id, QueueKind.PLAY), interaction)

    async def retract(self, channel_id: int) -> None:
        """Returns when the deletions that are owed in a channel have been tried."""
        await self._flush((channel_id, QueueKind.RETRACTIONS), None)

    def _keys_in(self, channel_id: int) -> list[_Key]:
        return [(channel_id, each) for each in QueueKind if (channel_id, each) in self._queues]

    def _resume_beside_play(self, channel_id: int) -> None:
        for key in self._keys_in(channel_id):
            if key[1] is not QueueKind.PLAY:
                self._flush_later(key, 0)

    async def _flush(
        self, key: _Key, interaction: discord.Interaction | None, up_to: int | None = None
    ) -> bool:
        queue = self._queues.get(key)
        if queue is None:
            return False
        await _acquire(queue.lock, interaction)
        try:
            outcomes = await self._drain(queue, interaction, up_to)
        finally:
            queue.lock.release()
            self._drop_or_retry(key, queue)
        for outcome in outcomes:
            for old in outcome.superseded:
                await retire(self._client, key[0], old)
        if interaction:
            for outcome in outcomes:
                await self._attempts.report(outcome, interaction)
        return True

    async def _drain(
        self, queue: PostQueue, interaction: discord.Interaction | None, up_to: int | None
    ) -> list[AttemptResult]:
        outcomes: list[AttemptResult] = []
        # Later posts are left for their own interactions, which can send them as their answers.
        while queue.posts and (up_to is None or queue.posts[0].owed.post.id <= up_to):
            try:
                outcome = await self._attempt(queue.posts[0], interaction)
            except Exception as error:
                self._fail(queue, AttemptResult(settled=False, error=error))
                raise
            if outcome.retry_after:
                await asyncio.sleep(outcome.retry_after)
                continue
            outcomes.append(outcome)
            if not outcome.settled:
                self._fail(queue, outcome)
                break
            queue.posts[0].tell_waiter(outcome)
            queue.note_success()
        return outcomes

    async def _attempt(
        self, queued: QueuedPost, interaction: discord.Interaction | None
    ) -> AttemptResult:
        owed, maybe_sent = queued.owed, queued.maybe_sent
        # The post counts as possibly sent from here on, in case this attempt is interrupted.
        queued.owed, queued.maybe_sent = OutboxItem(owed.post), True
        asker = queued.waiter.interaction if queued.waiter else interaction
        try:
            outcome = await self._attempts.make(owed, asker, maybe_sent=maybe_sent)
        finally:
            followers, queued.followers = queued.followers, []
            self.dispatch(followers)
        if outcome.retry_after:
            # Discord takes nothing that it rate limits, so this attempt adds no doubt.
            queued.maybe_sent = maybe_sent
        return outcome

    def _fail(self, queue: PostQueue, outcome: AttemptResult) -> None:
        queue.note_failure(outage=outcome.outage)
        for queued in queue.posts:
            queued.tell_waiter(outcome)

    def _enqueue(self, owed: Iterable[OutboxItem]) -> dict[_Key, QueuedPost]:
        """Queues the posts of one transaction, and returns the last one of each queue."""
        last: dict[_Key, QueuedPost] = {}
        for each in owed:
            channel_id, queue_kind = key = _key_of(each)
            prose = (
                last.get((channel_id, QueueKind.PROSE)) if queue_kind is QueueKind.PLAY else None
            )
            # A prompt belongs below the prose that it is about, unless that prose has to wait.
            if prose and self._queues[channel_id, QueueKind.PROSE].posts[0] is prose:
                prose.followers.append(OutboxItem(each.post))
            else:
                last[key] = self._append(each)
        return last

    def _append(self, owed: OutboxItem) -> QueuedPost:
        posts = self._queues.setdefault(_key_of(owed), PostQueue()).posts
        # A post that has to wait is worded afresh, so that its deadline starts when it is seen.
        posts.append(QueuedPost(OutboxItem(owed.post) if posts else owed))
        return posts[-1]

    def _drop_or_retry(self, key: _Key, queue: PostQueue) -> None:
        if not queue.posts:
            if self._queues.get(key) is queue:
                del self._queues[key]
        elif delay := queue.next_delay():
            self._flush_later(key, delay)

    def _flush_soon(self, key: _Key) -> None:
        """Sends a queue's posts in the background, unless it is waiting after a failure."""
        queue = self._queues[key]
        if not (queue.retry and queue.failures):
            self._flush_later(key, 0)

    def _flush_later(self, key: _Key, delay: float) -> None:
        queue = self._queues[key]
        if queue.retry:
            if queue.delay <= delay:
                return
            queue.retry.cancel()

        async def retry() -> None:
            await asyncio.sleep(delay)
            queue.retry = None
            # Only an interaction stops halfway through a queue, and only in the play queue. So
            # whoever holds the lock of any other queue will send all of it.
            if key[1] is not QueueKind.PLAY and queue.lock.locked():
                return
            try:
                await self._flush(key, None)
            except Exception:
                log.exception("Could not deliver to channel %s", key[0])

        queue.retry, queue.delay = asyncio.create_task(retry()), delay
        self._tasks.add(queue.retry)
        queue.retry.add_done_callback(self._tasks.discard)


def _key_of(owed: OutboxItem) -> _Key:
    post = owed.post
    return post.channel_id, HANDLERS[type(post.payload)].queue_kind(post.payload)


async def _acquire(lock: asyncio.Lock, interaction: discord.Interaction | None) -> None:
    if interaction and lock.locked():
        try:
            async with asyncio.timeout(_PATIENCE):
                await lock.acquire()
                return
        except TimeoutError:
            replies.defer(interaction)
    await lock.acquire()
