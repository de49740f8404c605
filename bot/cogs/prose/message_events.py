"""Listens for messages being edited or deleted in Discord, so that the stored posts follow."""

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
        self._changes = MessageChanges(engine, dispatcher)
        self._check = DowntimeCheck(client, engine, dispatcher, self._changes)

    async def cog_unload(self) -> None:
        self._check.close()
        self._changes.close()

    @Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if event.channel_id in self.engine.tag_cache.channels:
            await self._changes.edited(event.message)

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if event.channel_id in self.engine.tag_cache.channels:
            await self._changes.deleted([event.message_id], event.channel_id)

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if event.channel_id in self.engine.tag_cache.channels:
            await self._changes.deleted(event.message_ids, event.channel_id)

    @Cog.listener()
    async def on_ready(self) -> None:
        """Looks for missed changes, since Discord replays nothing from before a new session."""
        for guild in self._client.guilds:
            self._check.add(guild)

    @Cog.listener("on_guild_join")
    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """One server can also come back by itself, after an outage or a removal."""
        self._check.add(guild)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """An archived thread refuses edits, so its quotations wait for it to open again."""
        if not event.data["thread_metadata"]["archived"]:
            self.dispatcher.resume(quotation_queue(event.thread_id))
