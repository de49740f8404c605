"""Listens for messages being edited or deleted, so that posts and hosted portraits follow."""

import discord

from bot.cogs.base import Cog
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.proxy.message_changes import MessageChanges
from bot.delivery.stories.downtime_check import DowntimeCheck
from bot.model.owed_posts import quotation_queue
from bot.play.engine import Engine


class MessageEvents(Cog):
    def __init__(self, client: discord.Client, engine: Engine, dispatcher: Dispatcher) -> None:
        super().__init__(engine, dispatcher)
        self._client = client
        self._portraits = dispatcher.proxy.portraits
        self._changes = MessageChanges(engine, dispatcher)
        self._check = DowntimeCheck(client, engine, dispatcher, self._changes)

    async def cog_unload(self) -> None:
        self._check.close()
        self._changes.close()
        self._portraits.close()

    @Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if event.channel_id in self.engine.tag_cache.channels:
            await self._changes.edited(event.message)

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._portraits.forget(event.message_id)
        if event.channel_id in self.engine.tag_cache.channels:
            await self._changes.deleted([event.message_id], event.channel_id)

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            self._portraits.forget(message_id)
        if event.channel_id in self.engine.tag_cache.channels:
            await self._changes.deleted(event.message_ids, event.channel_id)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._portraits.check_again(channel.guild.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._portraits.check_again(event.guild_id)

    @Cog.listener()
    async def on_ready(self) -> None:
        """Looks for missed changes, since Discord replays nothing from before a new session."""
        for guild in self._client.guilds:
            self._check.add(guild)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """A server that had removed Riposte may have deleted messages since."""
        self._check.add(guild)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Discord does not repeat the deletions that a lost session or an outage missed."""
        self._portraits.check_again(guild.id)
        self._check.add(guild)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """An archived thread refuses edits, so its quotations wait for it to open again."""
        if not event.data["thread_metadata"]["archived"]:
            self.dispatcher.resume(quotation_queue(event.thread_id))
