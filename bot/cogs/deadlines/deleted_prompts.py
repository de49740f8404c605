"""Listens for the deletion of a message that says whose turn it is, and posts it again."""

from collections.abc import Iterable

import discord

from bot.cogs.base import Cog
from bot.play.deadlines import deleted_prompts


class DeletedPromptEvents(Cog):
    @Cog.listener()
    async def on_ready(self) -> None:
        await self.engine.ask(deleted_prompts.watch_channels)

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._repost(event.channel_id, [event.message_id])

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._repost(event.channel_id, event.message_ids)

    async def _repost(self, channel_id: int, message_ids: Iterable[int]) -> None:
        deleted = {each for each in message_ids if not self.dispatcher.proxy.is_own_deletion(each)}
        if deleted and channel_id in self.engine.tag_cache.channels:
            done = await self.engine.run(deleted_prompts.repost, channel_id, deleted)
            self.dispatcher.dispatch(done.owed)
