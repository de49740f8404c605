"""Listens for deletions that could remove the message in which a portrait was uploaded."""

import discord

from bot.cogs.base import Cog


class PortraitMessageEvents(Cog):
    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.dispatcher.proxy.portraits.forget(event.message_id)

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            self.dispatcher.proxy.portraits.forget(message_id)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.dispatcher.proxy.portraits.check_again(channel.guild.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self.dispatcher.proxy.portraits.check_again(event.guild_id)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Discord does not repeat the deletions that a lost session or an outage missed."""
        self.dispatcher.proxy.portraits.check_again(guild.id)
