"""Finds out whether a reader can see the channel or thread in which a story was written."""

from collections.abc import Collection

import discord

from bot.delivery.channel_reading import can_read
from bot.delivery.failures import FAILURES
from bot.delivery.visible_places import is_in_thread, permissions_in
from bot.model.activity import Destination
from rules.errors import Refusal


class ChannelAccess:
    """Answers for the sender of one interaction, and asks Discord at most twice about a thread.

    It never asks about the threads that are known to be public.
    """

    def __init__(self, interaction: discord.Interaction, public_ids: Collection[int]) -> None:
        assert interaction.guild
        assert isinstance(interaction.user, discord.Member)
        self._interaction, self._public_ids = interaction, public_ids
        self._guild, self._reader = interaction.guild, interaction.user
        self._known: dict[int | None, bool | None] = {
            interaction.channel_id: interaction.permissions.read_message_history
        }

    async def sees(self, place: Destination) -> bool | None:
        """Returns None if the place has been deleted, or is closed to Riposte itself."""
        if place.channel_id not in self._known:
            try:
                self._known[place.channel_id] = await self._find_out(place)
            except (discord.NotFound, discord.Forbidden):
                self._known[place.channel_id] = None
            except FAILURES as error:
                raise Refusal("book-unchecked") from error
        return self._known[place.channel_id]

    async def _find_out(self, place: Destination) -> bool | None:
        guild, channel_id = self._guild, place.parent_id or place.channel_id
        channel, allowed = guild.get_channel(channel_id), permissions_in(self._reader, channel_id)
        if channel is None or allowed is None:
            return None
        if not can_read(channel, allowed):
            return False
        if not place.parent_id or place.channel_id in self._public_ids:
            return True
        # The cache forgets archived threads, and never knows who is in a private one.
        thread = guild.get_thread(place.channel_id) or await guild.fetch_channel(place.channel_id)
        assert isinstance(thread, discord.Thread)
        is_open = not thread.is_private() or allowed.manage_threads
        return is_open or await is_in_thread(self._interaction.client, thread.id, self._reader.id)
