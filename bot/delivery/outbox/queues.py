"""The queues in which a channel's owed posts wait, so that one kind never holds up another."""

import asyncio
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import discord

from bot.delivery.outbox.attempts import AttemptResult
from bot.model.owed_posts import ProsePayload
from bot.play.context import OutboxItem
from bot.play.prose.typed.tag_matching import MOST_SPEAKERS

# These are the seconds between attempts. Discord bans a host for too many refused requests, so
# after the last attempt a queue waits for somebody to use its channel, or for a restart.
_BACKOFF = (10, 30, 120, 600, 3_600, 6 * 3_600, 24 * 3_600)
# An outage counts towards no ban, and its end must be noticed soon: every minute, for a day.
_OUTAGE_BACKOFF = (10, 30, *[60] * 1_440, *_BACKOFF[4:])


@dataclass(frozen=True)
class Waiter:
    """Someone whose command is not finished until their prose is out."""

    interaction: discord.Interaction
    outcome: asyncio.Future[AttemptResult]


@dataclass(eq=False)
class QueuedPost:
    owed: OutboxItem
    # An earlier attempt may have got through without Riposte hearing of it.
    maybe_sent: bool = False
    waiter: Waiter | None = None
    # These posts belong below this one, so they join their own queue after its first attempt.
    followers: list[OutboxItem] = field(default_factory=list)

    def tell_waiter(self, outcome: AttemptResult) -> None:
        waiter, self.waiter = self.waiter, None
        if waiter and not waiter.outcome.done():
            waiter.outcome.set_result(outcome)


@dataclass
class PostQueue:
    """One channel's owed posts of one kind, with the state of their retries.

    Memory can mirror the stored outbox, since each server is served by only one process.
    """

    posts: deque[QueuedPost] = field(default_factory=deque)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    failures: int = 0
    backoff: Sequence[int] = _BACKOFF
    # These hold the task of the next attempt while it waits, and the seconds that it waits.
    retry: asyncio.Task[None] | None = None
    delay: float = 0

    def note_failure(self, *, outage: bool) -> None:
        backoff = _OUTAGE_BACKOFF if outage else _BACKOFF
        self.failures = self.failures + 1 if backoff is self.backoff else 1
        self.backoff = backoff

    def note_success(self) -> None:
        self.posts.popleft()
        self.failures = 0
        if self.retry and self.delay:
            self.retry.cancel()
            self.retry = None
        self._let_others_pass()

    def next_delay(self) -> int | None:
        """Returns the seconds until the next attempt, or None if none is to be scheduled."""
        return self.backoff[self.failures - 1] if 0 < self.failures <= len(self.backoff) else None

    def _let_others_pass(self) -> None:
        """Moves the first post of a writer who has no long backlog to the front.

        Prose thus keeps its order, except that a writer with a long backlog waits for the others.
        """
        written = [
            (each, payload)
            for each in self.posts
            if isinstance(payload := each.owed.post.payload, ProsePayload)
        ]
        if len(written) < len(self.posts):
            return
        waiting: Counter[int] = Counter()
        for _queued, payload in written:
            waiting[payload.writer_id] += payload.speakers
        for queued, payload in written:
            if waiting[payload.writer_id] <= MOST_SPEAKERS and payload.writer_id:
                self.posts.remove(queued)
                self.posts.appendleft(queued)
                return
