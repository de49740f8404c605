"""Listens for the bot joining or leaving servers, and for changes to channels and threads."""

import asyncio
from datetime import datetime, timedelta

import discord

from bot.cogs.base import Cog
from bot.delivery import permissions
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.play.account import servers
from bot.play.engine import Engine
from bot.text import catalogues

# A join that is older than this gets no welcome.
_RECENT = timedelta(hours=1)


class ServerEvents(Cog):
    def __init__(self, engine: Engine, dispatcher: Dispatcher) -> None:
        super().__init__(engine, dispatcher)
        self._arrived: set[int] = set()
        self._joined: dict[int, datetime] = {}
        self._saving = asyncio.Lock()

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Welcomes a new server. After a restart or an outage a server only becomes available."""
        channel = permissions.welcome_channel(guild) if self._note_join(guild) else None
        await self.on_guild_available(guild)
        if channel:
            language = catalogues.nearest(guild.preferred_locale.value)
            done = await self.engine.run(servers.welcome, guild.id, channel.id, language)
            self.dispatcher.dispatch(done.owed)

    def _note_join(self, guild: discord.Guild) -> bool:
        """Tells whether this join is news, and not an old one that is reported again."""
        joined_at = guild.me.joined_at if guild.me else None
        if joined_at is None or self._joined.get(guild.id) == joined_at:
            return False
        self._joined[guild.id] = joined_at
        return discord.utils.utcnow() - joined_at < _RECENT

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Notes that the bot is in the server.

        Thousands of servers arrive on connecting, so they share transactions, one at a time.
        """
        self._arrived.add(guild.id)
        async with self._saving:
            arrived, self._arrived = self._arrived, set()
            if arrived:
                await self.engine.ask(servers.set_present, arrived, True)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Discord reports an outage as a server being unavailable, which is not a removal."""
        self._arrived.discard(guild.id)
        self._joined.pop(guild.id, None)
        await self.engine.ask(servers.set_present, [guild.id], False)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        done = await self.engine.run(servers.channel_gone, channel.guild.id, channel.id)
        self.dispatcher.dispatch(done.owed)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        done = await self.engine.run(servers.channel_gone, event.guild_id, event.thread_id)
        self.dispatcher.dispatch(done.owed)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        locked = event.data["thread_metadata"].get("locked", False)
        await self.engine.ask(servers.set_locked, event.thread_id, locked)

    @Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        self.dispatcher.resume(thread.id)

    @Cog.listener()
    async def on_webhooks_update(self, channel: discord.abc.GuildChannel) -> None:
        # The bot's webhook may have been moved to another channel, where its posts would then land.
        await self.dispatcher.proxy.webhooks.refresh(channel.id)
