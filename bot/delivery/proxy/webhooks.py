"""Finds or creates each channel's webhook when it is first needed, and tracks its rate limit."""

import asyncio
import logging
from datetime import datetime, timedelta
from typing import Any, Protocol
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache

from bot.delivery.failures import FAILURES, Failure, classify, is_outage

log = logging.getLogger(__name__)

_HOSTS = (discord.TextChannel, discord.ForumChannel, discord.VoiceChannel, discord.StageChannel)
# Refused requests count towards a ban, so a channel that has said no is left alone for a while.
_COOL_OFF = timedelta(minutes=10)
# Each cache holds this many channels. Discord is asked again about one that has been dropped.
_REMEMBERED = 10_000


class Webhooks:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._known: LRUCache[int, discord.Webhook] = LRUCache(_REMEMBERED)
        self._refused_until: LRUCache[int, datetime] = LRUCache(_REMEMBERED)
        self._limited_until: LRUCache[int, datetime] = LRUCache(_REMEMBERED)
        # A channel's threads share its webhook, and two of them may want it at once.
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def get(self, channel_id: int, *, can_wait: bool = False) -> discord.Webhook | None:
        """Returns the channel's webhook, or None if Riposte cannot get one.

        With `can_wait`, a temporary failure is raised instead, so that the caller can try later.
        """
        async with self._locks.setdefault(channel_id, asyncio.Lock()):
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

    async def _find_or_make(self, channel_id: int) -> discord.Webhook | None:
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, _HOSTS):
            return None
        if not channel.permissions_for(channel.guild.me).manage_webhooks:
            return None
        for webhook in await channel.webhooks():
            if webhook.token and webhook.user == self._client.user:
                return webhook
        return await channel.create_webhook(name="Riposte")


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
