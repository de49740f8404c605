"""One webhook a channel, found or made when first needed."""

import asyncio
import logging
from collections import defaultdict
from datetime import datetime, timedelta

import discord

from bot.delivery.failures import FAILURES

log = logging.getLogger(__name__)

_HOSTS = (discord.TextChannel, discord.ForumChannel, discord.VoiceChannel, discord.StageChannel)
# Refused requests count towards a ban, so a channel that has said no is left alone for a while.
_COOL_OFF = timedelta(minutes=10)


class Webhooks:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._known: dict[int, discord.Webhook] = {}
        self._refused_until: dict[int, datetime] = {}
        # A channel's threads share its webhook, and two of them may want it at once.
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def get(self, channel_id: int) -> discord.Webhook | None:
        async with self._locks[channel_id]:
            now = discord.utils.utcnow()
            if channel_id not in self._known and self._refused_until.get(channel_id, now) <= now:
                try:
                    if webhook := await self._find_or_make(channel_id):
                        self._known[channel_id] = webhook
                except FAILURES as error:
                    log.warning("No webhook in channel %s: %s", channel_id, error)
                    self._refused_until[channel_id] = now + _COOL_OFF
            return self._known.get(channel_id)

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
