"""Uploads a portrait to Discord in a message, so that a webhook has a lasting URL for it.

A webhook's avatar has to be a URL. Discord refreshes a link to one of its own attachments when it
is passed back without its signature, for as long as the message exists.
"""

import asyncio
from collections import deque
from datetime import datetime, timedelta
from zlib import crc32

import discord
from cachetools import LRUCache

from bot.delivery import permissions
from bot.delivery.failures import FAILURES
from bot.model.characters import Portrait
from bot.model.prose import Prose
from bot.play.engine import Engine
from bot.play.prose import publishing
from bot.play.prose.publishing import FullPost
from bot.play.prose.sent_messages import note_hosting
from bot.ui.prose import post_views

_TRUSTED_FOR = timedelta(minutes=10)
_REMEMBERED = 10_000
_DELETIONS_REMEMBERED = 1_000


class Portraits:
    """Finds the URL of each post's portrait, and uploads the portrait again if its message goes."""

    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self._client = client
        self._engine = engine
        # This maps each message that hosts a portrait to the time when Discord last confirmed that
        # it exists.
        self._seen: LRUCache[int, datetime] = LRUCache(_REMEMBERED)
        self._checks: set[asyncio.Task[bool]] = set()
        # This maps each server to the last time when it may have lost messages without an event.
        self._doubted: dict[int, datetime] = {}
        # A deletion event outweighs a fetch that was under way at the time, or one that failed.
        self._deleted: deque[int] = deque(maxlen=_DELETIONS_REMEMBERED)
        # For each channel, this holds the avatars of the latest speakers who have no portrait.
        self._default_avatars: LRUCache[int, dict[int, int]] = LRUCache(_REMEMBERED)

    async def address(self, full_post: FullPost) -> str | None:
        """Returns the URL of the post's avatar, or None if its portrait has to be hosted first.

        Discord's failures are not raised, since a post without its portrait is better than no post.
        """
        portrait, prose = full_post.portrait, full_post.prose
        if portrait is None:
            return self._without_portrait(prose)
        if await self._still_hosted(portrait, prose.guild_id):
            return portrait.url
        # An earlier speaker in the same typed message may have uploaded the portrait since this
        # post was loaded.
        stored = (await self._engine.ask(publishing.full_post, prose)).portrait
        is_newer = stored and stored.message_id != portrait.message_id
        if stored and is_newer and await self._still_hosted(stored, prose.guild_id):
            return stored.url
        return None

    async def host(self, full_post: FullPost) -> str:
        """Uploads the post's portrait and returns its URL, or another avatar's if that fails."""
        portrait, prose = full_post.portrait, full_post.prose
        assert portrait
        return await self._upload(portrait, prose) or self._without_portrait(prose)

    def close(self) -> None:
        for task in self._checks:
            task.cancel()

    def forget(self, message_id: int) -> None:
        self._seen.pop(message_id, None)
        self._deleted.append(message_id)

    def check_again(self, guild_id: int) -> None:
        """Has each of that server's hosting messages fetched again before it is next used."""
        self._doubted[guild_id] = discord.utils.utcnow()

    def _without_portrait(self, prose: Prose) -> str:
        return prose.avatar_url or self._default_avatar(prose)

    def _default_avatar(self, prose: Prose) -> str:
        """Returns one of Discord's own avatars, which need no upload and differ in colour.

        A speaker has a usual one, and takes the next if another of the channel's latest has it.
        """
        count, speaker = (
            len(discord.DefaultAvatar),
            prose.character_id or crc32(prose.name.encode()),
        )
        latest = self._default_avatars.setdefault(prose.channel_id, {})
        if (number := latest.pop(speaker, None)) is None:
            if len(latest) == count:
                del latest[next(iter(latest))]
            in_turn = ((speaker + each) % count for each in range(count))
            number = next(each for each in in_turn if each not in latest.values())
        latest[speaker] = number
        return f"{discord.Asset.BASE}/embed/avatars/{number}.png"

    async def _upload(self, portrait: Portrait, prose: Prose) -> str | None:
        if not permissions.may_attach(self._client, prose.channel_id):
            return None
        message = post_views.portrait_host(prose.name, portrait)
        channel = self._client.get_partial_messageable(prose.channel_id)
        try:
            host = await channel.send(silent=True, **message.to_send())
        except FAILURES:
            return None
        self._seen[host.id] = discord.utils.utcnow()
        portrait.channel_id, portrait.message_id = prose.channel_id, host.id
        portrait.url = _address_in(host)
        await self._engine.ask(note_hosting, portrait)
        return portrait.url

    async def _still_hosted(self, portrait: Portrait, guild_id: int) -> bool:
        channel_id, message_id = portrait.channel_id, portrait.message_id
        if not (channel_id and message_id) or message_id in self._deleted:
            return False
        now, seen = discord.utils.utcnow(), self._seen.get(message_id)
        doubted = self._doubted.get(guild_id)
        if not seen or (doubted and doubted >= seen):
            return await self._check(channel_id, message_id)
        if now - seen >= _TRUSTED_FOR:
            # The gateway has reported any deletion since, unless the channel was hidden from the
            # bot for a time. That is too rare to hold up nearly every post of a slow story.
            self._seen[message_id] = now
            task = asyncio.create_task(self._check(channel_id, message_id))
            self._checks.add(task)
            task.add_done_callback(self._checks.discard)
        return True

    async def _check(self, channel_id: int, message_id: int) -> bool:
        """Asks Discord whether a hosting message exists, and remembers the answer."""
        asked_at = discord.utils.utcnow()
        try:
            await self._client.get_partial_messageable(channel_id).fetch_message(message_id)
        except discord.NotFound:
            self.forget(message_id)
        except discord.Forbidden:
            # The bot may not look, so it trusts only a message whose deletion it would have heard.
            if message_id not in self._seen:
                self.forget(message_id)
        except FAILURES:
            return True
        if message_id in self._deleted:
            return False
        self._seen[message_id] = asked_at
        return True


def _address_in(host: discord.Message) -> str | None:
    """Returns the portrait's URL without its signature.

    Discord leaves a file out of a message's attachments when an embed shows it.
    """
    urls = [
        *(each.url for each in host.attachments),
        *(each.thumbnail.url for each in host.embeds),
    ]
    return next((url.partition("?")[0] for url in urls if url), None)
