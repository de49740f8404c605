"""Finds the names behind the mentions in a story."""

import asyncio
import time
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress

import discord

from bot.delivery.failures import FAILURES
from bot.ui.prose.transcript.markup import Mentioned, Names, mentioned

# One request for a story asks Discord about this many at most. Anyone can type ids, and a story
# without a name is better than a late one.
MOST_USERS, MOST_CHANNELS = 20, 5
_SECONDS = 5

_Viewer = discord.Member | discord.Role
_Channel = discord.abc.GuildChannel | discord.Thread


class MentionNames:
    """Looks up the users, roles and channels that one story mentions.

    It names only the channels that the asker can see, or with no asker those that everyone can.
    """

    def __init__(
        self,
        client: discord.Client,
        guild_id: int,
        known_users: Mapping[int, str],
        asker: discord.User | discord.Member | None = None,
    ) -> None:
        self._client, self._guild, self._asker = client, client.get_guild(guild_id), asker
        self._users = dict(known_users)
        self._channels: dict[int, _Channel] = {}
        # These hold the ids that Discord has been asked about, and the time left for asking.
        self._asked_users: set[int] = set()
        self._asked_channels: set[int] = set()
        self._seconds: float = _SECONDS

    async def look_up(self, texts: Iterable[str]) -> Names:
        guild, users, channels = self._guild, self._users, self._channels
        if guild is None:
            return Names(users=users)
        wanted = mentioned(texts)
        users |= {e.id: e.display_name for e in filter(None, map(guild.get_member, wanted.users))}
        channels |= {
            each.id: each
            for each in filter(None, map(guild.get_channel_or_thread, wanted.channels))
        }
        if self._seconds > 0:
            began = time.monotonic()
            with suppress(TimeoutError):
                async with asyncio.timeout(self._seconds):
                    await self._fetch(guild, wanted)
            self._seconds -= time.monotonic() - began
        viewer = self._asker if isinstance(self._asker, discord.Member) else guild.default_role
        roles = {each.id: each.name for each in filter(None, map(guild.get_role, wanted.roles))}
        named = filter(None, map(channels.get, wanted.channels))
        return Names(users, roles, {e.id: e.name for e in named if _may_see(viewer, e)})

    async def _fetch(self, guild: discord.Guild, wanted: Mentioned) -> None:
        for key in _unasked(wanted.users, self._users, self._asked_users, MOST_USERS):
            with suppress(*FAILURES):
                try:
                    self._users[key] = (await guild.fetch_member(key)).display_name
                except discord.NotFound:
                    self._users[key] = (await self._client.fetch_user(key)).display_name
        # The cache forgets archived threads. InvalidData means that the channel is another
        # server's.
        for key in _unasked(wanted.channels, self._channels, self._asked_channels, MOST_CHANNELS):
            with suppress(*FAILURES, discord.InvalidData):
                self._channels[key] = await guild.fetch_channel(key)


def _unasked(ids: Iterable[int], known: Container[int], asked: set[int], most: int) -> list[int]:
    """Returns as many unknown ids as may still be asked about, and adds them to `asked`."""
    new = [key for key in ids if key not in known and key not in asked][: most - len(asked)]
    asked.update(new)
    return new


def _may_see(viewer: _Viewer, channel: _Channel) -> bool:
    if not isinstance(channel, discord.Thread):
        return channel.permissions_for(viewer).view_channel
    if channel.parent is None:
        return False
    allowed = channel.parent.permissions_for(viewer)
    # Riposte does not know who is in a private thread, so it counts as visible only to those who
    # can see every private thread.
    return allowed.view_channel and (allowed.manage_threads or not channel.is_private())
