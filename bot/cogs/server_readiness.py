"""Holds a request back until its server has arrived.

On connecting, Discord lists the servers, and then describes them one by one. A request can come
before its server's roles and channels, without which a moderator looks like anybody else and a
character has no webhook.
"""

import asyncio
import time
from math import inf

import discord

from bot.delivery import replies

# Seconds. After this long with no news, a server that is still missing is in an outage.
_QUIET = 5
# What follows has a patience of its own, and the two together must stay within three seconds.
_HOLD_AFTER = 1
_GLANCE = 0.02
_NEWS = frozenset(("connect", "guild_available", "guild_join"))


class ServerReadiness:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._latest = -inf

    def hear(self, event: str) -> None:
        if event in _NEWS:
            self._latest = time.monotonic()

    async def wait(self, interaction: discord.Interaction) -> None:
        began = time.monotonic()
        while self._is_coming(interaction):
            if time.monotonic() - began > _HOLD_AFTER:
                await replies.defer(interaction)
            await asyncio.sleep(_GLANCE)

    def _is_coming(self, interaction: discord.Interaction) -> bool:
        # Suggestions cannot be deferred.
        if interaction.type is discord.InteractionType.autocomplete:
            return False
        guild = self._client.get_guild(interaction.guild_id or 0)
        return bool(guild and guild.unavailable and time.monotonic() - self._latest < _QUIET)
