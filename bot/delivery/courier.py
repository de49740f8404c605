"""Save, then tell: gets every owed post out, in order within each channel."""

import asyncio
import logging
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

import discord

from bot.delivery import replies
from bot.delivery.attempts import Attempts, Outcome
from bot.play import outbox
from bot.play.context import Owed
from bot.play.engine import Engine

log = logging.getLogger(__name__)

# Seconds between attempts. Discord bans a host for too many refused requests, so after the last
# one a channel waits for somebody to use it, or for a restart.
_BACKOFF = (10, 30, 120, 600, 3_600, 6 * 3_600, 24 * 3_600)
# How long an interaction may queue behind another post before it needs a holding answer.
_PATIENCE = 1.0


@dataclass
class _Parcel:
    owed: Owed
    maybe_sent: bool = False


@dataclass
class _Lane:
    """One channel's share of the outbox. A server has one process, so memory can mirror it."""

    parcels: deque[_Parcel] = field(default_factory=deque)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    failures: int = 0
    scheduled: bool = False


class Courier:
    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self._engine = engine
        self._attempts = Attempts(client, engine)
        self._lanes: dict[int, _Lane] = {}
        self._errands: set[asyncio.Task[None]] = set()
        self.proxy = self._attempts.proxy

    async def load(self) -> None:
        """Takes over what an earlier run left owed. Any of it may have gone out already."""
        self._queue(map(Owed, await self._engine.ask(outbox.all_owed)), maybe_sent=True)

    def resume(self) -> None:
        for channel_id in self._lanes:
            self._flush_later(channel_id, 0)

    async def adopt(self) -> None:
        """Sends what other processes have left owed in this one's servers."""
        owed = await self._engine.ask(outbox.all_owed)
        queued = {parcel.owed.post.id for lane in self._lanes.values() for parcel in lane.parcels}
        self.dispatch(Owed(post) for post in owed if post.id not in queued)

    async def finish(self) -> None:
        """Returns once only posts that have failed are left."""
        while any(  # noqa: ASYNC110 (only while stopping)
            lane.lock.locked() or (lane.scheduled and not lane.failures)
            for lane in self._lanes.values()
        ):
            await asyncio.sleep(0.05)

    def close(self) -> None:
        for errand in self._errands:
            errand.cancel()

    def dispatch(self, owed: Iterable[Owed]) -> None:
        """Sends posts in the background. Like `deliver`, it must follow the commit at once."""
        for channel_id in self._queue(owed):
            self._flush_later(channel_id, 0)

    async def deliver(self, owed: Iterable[Owed], interaction: discord.Interaction) -> None:
        """Call this straight after the commit, so that posts queue in the order of their steps."""
        last = self._queue(owed)
        here = interaction.channel_id
        for channel_id in last.keys() - {here}:
            self._flush_later(channel_id, 0)
        if here in last:
            await self.flush(here, interaction, last[here])

    async def flush(
        self, channel_id: int, interaction: discord.Interaction | None, up_to: int | None = None
    ) -> bool:
        """Sends a channel's posts, and says whether it had any. A failure refuses `interaction`."""
        lane = self._lanes.get(channel_id)
        if lane is None:
            return False
        await _acquire(lane.lock, interaction)
        try:
            outcomes = await self._drain(lane, interaction, up_to)
        finally:
            lane.lock.release()
            self._review(channel_id, lane)
        for outcome in outcomes:
            for message_id in outcome.replaced:
                await self._attempts.sender.clear_controls(channel_id, message_id)
        for outcome in outcomes:
            if outcome.trouble and interaction:
                raise outcome.trouble
        return True

    async def _drain(
        self, lane: _Lane, interaction: discord.Interaction | None, up_to: int | None
    ) -> list[Outcome]:
        outcomes = []
        # Later posts are left to their own interactions, to be answered with.
        while lane.parcels and (up_to is None or lane.parcels[0].owed.post.id <= up_to):
            parcel = lane.parcels[0]
            # Assume the worst until the post is on the books, whatever interrupts this.
            lane.parcels[0] = _Parcel(Owed(parcel.owed.post), maybe_sent=True)
            lane.failures += 1
            outcome = await self._attempts.make(
                parcel.owed, interaction, maybe_sent=parcel.maybe_sent
            )
            outcomes.append(outcome)
            self.dispatch(outcome.owed)
            if not outcome.settled:
                break
            lane.parcels.popleft()
            lane.failures = 0
        return outcomes

    def _queue(self, owed: Iterable[Owed], *, maybe_sent: bool = False) -> dict[int, int]:
        """Returns the id of each channel's last post."""
        last = {}
        for each in owed:
            lane = self._lanes.setdefault(each.post.channel_id, _Lane())
            # A post that has to wait is worded afresh, so that its deadline starts when it is seen.
            lane.parcels.append(_Parcel(Owed(each.post) if lane.parcels else each, maybe_sent))
            last[each.post.channel_id] = each.post.id
        return last

    def _review(self, channel_id: int, lane: _Lane) -> None:
        if not lane.parcels:
            if self._lanes.get(channel_id) is lane:
                del self._lanes[channel_id]
        elif 0 < lane.failures <= len(_BACKOFF):
            self._flush_later(channel_id, _BACKOFF[lane.failures - 1])

    def _flush_later(self, channel_id: int, delay: float) -> None:
        lane = self._lanes[channel_id]
        if lane.scheduled and lane.failures:
            return

        async def errand() -> None:
            await asyncio.sleep(delay)
            lane.scheduled = False
            try:
                await self.flush(channel_id, None)
            except Exception:
                log.exception("Could not deliver to channel %s", channel_id)

        lane.scheduled = True
        task = asyncio.create_task(errand())
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)


async def _acquire(lock: asyncio.Lock, interaction: discord.Interaction | None) -> None:
    if interaction and lock.locked():
        try:
            async with asyncio.timeout(_PATIENCE):
                await lock.acquire()
                return
        except TimeoutError:
            await replies.hold(interaction)
    await lock.acquire()
