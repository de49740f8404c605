"""Keeps up with channels that go away."""

import discord

from bot.cogs.base import Cog
from bot.play import outbox


class Places(Cog):
    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.engine.run(outbox.channel_gone, channel.guild.id, channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.engine.run(outbox.channel_gone, event.guild_id, event.thread_id)
