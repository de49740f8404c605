"""Finds or creates each channel's webhook when it is first needed, and tracks its rate limit."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, Protocol
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache

from bot.delivery.failures import FAILURES, Failure, classify, is_outage
from bot.play.engine import Engine
from bot.play.prose.sent_messages import has_post_messages

log = logging.getLogger(__name__)

_Host = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel | discord.StageChannel
_NAME = "Riposte"
# Refused requests count towards a ban, so a channel that has said no is left alone for a while.
_COOL_OFF = timedelta(minutes=10)
# Each cache holds this many channels. Discord is asked again about one that has been dropped.
_REMEMBERED = 10_000


class Webhooks:
    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self._client = client
        self._engine = engine
        self._known: LRUCache[int, discord.Webhook] = LRUCache(_REMEMBERED)
        self._refused_until: LRUCache[int, datetime] = LRUCache(_REMEMBERED)
        self._limited_until: LRUCache[int, datetime] = LRUCache(_REMEMBERED)
        # A channel's threads share its webhook, and two of them may want it at once.
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def get(self, channel_id: int, *, can_wait: bool = False) -> discord.Webhook | None:
        """Returns the channel's webhook, or None if Riposte cannot get one.

        With `can_wait`, a temporary failure is raised instead, so that the caller can try later.
        """
        async with self._lock(channel_id):
            now = discord.utils.utcnow()
            if channel_id not in self._known and self._refused_until.get(channel_id, now) <= now:
                try:
                    if webhook := await self._find_or_make(channel_id):
                        self._known[channel_id] = webhook
                except FAILURES as error:
                    log.warning("No webhook in channel %s: %s", channel_id, error)
                    if can_wait and classify(error) is Failure.PASSING:
                        raise
                    if not is_outage(error):
                        self._refused_until[channel_id] = now + _COOL_OFF
            return self._known.get(channel_id)

    async def that_posted(
        self, place: "Located", webhook_id: int | None, *, can_wait: bool = False
    ) -> discord.Webhook | None:
        """Returns the channel's webhook, if it is still the one with that id."""
        webhook = await self.get(home_of(place), can_wait=can_wait) if webhook_id else None
        return webhook if webhook and webhook.id == webhook_id else None

    def note_limit(self, channel_id: int, seconds: float) -> None:
        self._limited_until[channel_id] = discord.utils.utcnow() + timedelta(seconds=seconds)

    def require_room(self, channel_id: int) -> None:
        """Raises `discord.RateLimited` while the webhook is known to be rate limited."""
        now = discord.utils.utcnow()
        if (until := self._limited_until.get(channel_id, now)) > now:
            raise discord.RateLimited((until - now).total_seconds())

    def forget(self, channel_id: int) -> None:
        self._known.pop(channel_id, None)
        self._refused_until.pop(channel_id, None)

    async def refresh(self, channel_id: int) -> None:
        """Forgets the channel's webhook, and looks for it again before the next post has to."""
        was_known = channel_id in self._known
        self.forget(channel_id)
        if was_known and (channel := self._host(channel_id)):
            async with self._lock(channel_id):
                with suppress(*FAILURES):
                    if webhook := await self._find(channel):
                        self._known[channel_id] = webhook

    def _lock(self, channel_id: int) -> asyncio.Lock:
        return self._locks.setdefault(channel_id, asyncio.Lock())

    def _host(self, channel_id: int) -> _Host | None:
        """Returns the channel, if Riposte may have a webhook in it."""
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, _Host) and channel.permissions_for(channel.guild.me).manage_webhooks:
            return channel
        return None

    async def _find_or_make(self, channel_id: int) -> discord.Webhook | None:
        if not (channel := self._host(channel_id)):
            return None
        if await self._engine.ask(has_post_messages, channel.guild.id, channel_id):
            return await self._find(channel) or await channel.create_webhook(name=_NAME)
        return await self._make_first(channel)

    async def _find(self, channel: _Host) -> discord.Webhook | None:
        """Returns the oldest of Riposte's webhooks, since a crash can leave a newer one unused."""
        listed = await channel.webhooks()
        own = [each for each in listed if each.token and each.user == self._client.user]
        return min(own, key=lambda each: each.id, default=None)

    async def _make_first(self, channel: _Host) -> discord.Webhook:
        """Makes a webhook where none is expected, without waiting to learn whether one exists.

        One does if all the channel's posts have been deleted, or are newer than a restored backup.
        The new one is then deleted unused, as it is if Discord does not say.
        """
        found, made = await asyncio.gather(
            self._find(channel), channel.create_webhook(name=_NAME), return_exceptions=True
        )
        outcome = found or made
        if isinstance(made, discord.Webhook) and made != outcome:
            with suppress(*FAILURES):
                await made.delete()
        if isinstance(outcome, BaseException):
            raise outcome
        return outcome


class Located(Protocol):
    """Anything that is in a channel, or in a thread of the channel `parent_id`."""

    channel_id: int
    parent_id: int | None


def home_of(post: Located) -> int:
    """Returns the channel whose webhook sends the post, which for a thread is its parent."""
    return post.parent_id or post.channel_id


def thread_of(post: Located) -> dict[str, Any]:
    """Returns the keyword argument that points a webhook at the post's thread, if it has one."""
    return {"thread": discord.Object(post.channel_id)} if post.parent_id else {}
