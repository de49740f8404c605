"""Delays a request until Discord has sent its server's roles and channels.

On connecting, Discord lists the servers, and then describes them one by one. A request can come
before its server's roles and channels, without which a moderator looks like anybody else and a
character has no webhook.
"""

import asyncio
import time
from math import inf

import discord

from bot.delivery import replies

# Once no server has arrived for this many seconds, one that is still missing is in an outage.
_OUTAGE_AFTER = 5
# A waiting request is deferred after this many seconds. Its handler then has a delay of its own
# before deferring, and the two together must stay within Discord's three seconds.
_DEFER_AFTER = 1
_POLL_SECONDS = 0.02
_ARRIVAL_EVENTS = frozenset(("connect", "guild_available", "guild_join"))


class ServerReadiness:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._last_event_at = -inf

    def note_event(self, event: str) -> None:
        if event in _ARRIVAL_EVENTS:
            self._last_event_at = time.monotonic()

    async def wait(self, interaction: discord.Interaction) -> None:
        began = time.monotonic()
        while self._is_coming(interaction):
            if time.monotonic() - began > _DEFER_AFTER:
                replies.defer(interaction)
            await asyncio.sleep(_POLL_SECONDS)

    def _is_coming(self, interaction: discord.Interaction) -> bool:
        # Suggestions cannot be deferred.
        if interaction.type is discord.InteractionType.autocomplete:
            return False
        guild = self._client.get_guild(interaction.guild_id or 0)
        return bool(
            guild and guild.unavailable and time.monotonic() - self._last_event_at < _OUTAGE_AFTER
        )
