"""Save, then tell: gets every owed post out, in order within each channel."""

import asyncio
import logging
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

import discord

from bot.delivery import permissions, replies
from bot.delivery.failures import FAILURES, Failure, classify
from bot.delivery.sender import Sender
from bot.play import outbox
from bot.play.context import Engine, Material, Owed
from bot.storage.records import Post
from rules.errors import Refusal

log = logging.getLogger(__name__)

# Seconds between attempts. Discord bans a host for too many refused requests, so after the last
# one a channel waits for somebody to use it, or for a restart.
_BACKOFF = (10, 30, 120, 600, 3_600, 6 * 3_600, 24 * 3_600)
# How long an interaction may queue behind another post before it needs a holding answer.
_PATIENCE = 1.0


@dataclass
class _Parcel:
    post: Post
    material: Material | None = None
    maybe_sent: bool = False


@dataclass
class _Lane:
    """One channel's share of the outbox. A server has one process, so memory can mirror it."""

    parcels: deque[_Parcel] = field(default_factory=deque)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    failures: int = 0
    retry: asyncio.Task[None] | None = None


class Courier:
    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self._engine = engine
        self._sender = Sender(client)
        self._lanes: dict[int, _Lane] = {}

    async def load(self) -> None:
        """Takes over what an earlier run left owed. Any of it may have gone out already."""
        for post in await self._engine.ask(outbox.all_owed):
            self._lane(post.channel_id).parcels.append(_Parcel(post, maybe_sent=True))

    def resume(self) -> None:
        for channel_id, lane in self._lanes.items():
            self._retry_later(channel_id, lane, 0)

    def close(self) -> None:
        for lane in self._lanes.values():
            if lane.retry:
                lane.retry.cancel()

    async def deliver(
        self, owed: Iterable[Owed], interaction: discord.Interaction | None = None
    ) -> None:
        """Call this straight after the commit, so that posts queue in the order of their steps."""
        last: dict[int, int] = {}
        for each in owed:
            self._lane(each.post.channel_id).parcels.append(_Parcel(each.post, each.material))
            last[each.post.channel_id] = each.post.id
        here = interaction and interaction.channel_id
        trouble = None
        for channel_id in sorted(last, key=lambda each: each != here):
            try:
                await self.flush(channel_id, interaction, last[channel_id])
            except Refusal as refusal:
                trouble = trouble or refusal
        if trouble:
            raise trouble

    async def flush(
        self, channel_id: int, interaction: discord.Interaction | None, up_to: int | None = None
    ) -> bool:
        """Sends a channel's posts, and says whether it had any. A failure refuses `interaction`."""
        lane = self._lanes.get(channel_id)
        if lane is None:
            return False
        replaced: list[int] = []
        await _acquire(lane.lock, interaction)
        try:
            # Later posts are left to their own interactions, to be answered with.
            while lane.parcels and (up_to is None or lane.parcels[0].post.id <= up_to):
                if not await self._attempt(lane, interaction, replaced):
                    break
        finally:
            lane.lock.release()
            if lane.parcels and lane.failures:
                self._back_off(channel_id, lane)
            elif not lane.parcels and self._lanes.get(channel_id) is lane:
                del self._lanes[channel_id]
        for message_id in replaced:
            await self._sender.clear_controls(channel_id, message_id)
        return True

    async def _attempt(
        self, lane: _Lane, interaction: discord.Interaction | None, replaced: list[int]
    ) -> bool:
        """Whether the lane's first post is done with."""
        parcel = lane.parcels[0]
        post, maybe_sent = parcel.post, parcel.maybe_sent
        # Assume the worst until the post is on the books, whatever interrupts this.
        material, parcel.material, parcel.maybe_sent = parcel.material, None, True
        lane.failures += 1
        material = material or await self._engine.ask(outbox.gather, post)
        if material is None:
            await self._engine.ask(outbox.drop, post)
        else:
            try:
                sent = await self._sender.send(post, material, interaction, maybe_sent=maybe_sent)
            except FAILURES as error:
                if not await self._cope(post, error, interaction):
                    return False
            else:
                replaced += await self._engine.ask(outbox.confirm, post, sent)
        lane.parcels.popleft()
        lane.failures = 0
        return True

    async def _cope(
        self, post: Post, error: BaseException, interaction: discord.Interaction | None
    ) -> bool:
        """Whether the post is done with, although it failed."""
        failure = classify(error)
        log.warning("Could not post in channel %s: %s", post.channel_id, error)
        if failure is Failure.GONE:
            await self._engine.run(outbox.channel_gone, post.guild_id, post.channel_id)
            return True
        abandoned = False
        if failure is not Failure.PASSING:
            abandoned = (await self._engine.run(outbox.abandon_if_unseen, post)).value
        if failure is Failure.REJECTED:
            await self._engine.ask(outbox.drop, post)
            if interaction:
                raise Refusal("post-rejected")
        if interaction:
            code = "missing-permissions" if abandoned else "post-delayed"
            raise Refusal(code, permissions=permissions.suspects(interaction))
        return abandoned or failure is Failure.REJECTED

    def _lane(self, channel_id: int) -> _Lane:
        return self._lanes.setdefault(channel_id, _Lane())

    def _back_off(self, channel_id: int, lane: _Lane) -> None:
        for parcel in lane.parcels:
            parcel.material = None
        if lane.failures <= len(_BACKOFF):
            self._retry_later(channel_id, lane, _BACKOFF[lane.failures - 1])

    def _retry_later(self, channel_id: int, lane: _Lane, delay: float) -> None:
        async def retry() -> None:
            await asyncio.sleep(delay)
            lane.retry = None
            try:
                await self.flush(channel_id, None)
            except Exception:
                log.exception("Could not deliver to channel %s", channel_id)

        lane.retry = lane.retry or asyncio.create_task(retry())


async def _acquire(lock: asyncio.Lock, interaction: discord.Interaction | None) -> None:
    if interaction and lock.locked():
        try:
            async with asyncio.timeout(_PATIENCE):
                await lock.acquire()
                return
        except TimeoutError:
            await replies.hold(interaction)
    await lock.acquire()
