"""Tells which of a server's channels a member can see and write in, without asking Discord."""

from collections.abc import Iterator
from dataclasses import dataclass

import discord

from bot.delivery import permissions
from bot.delivery.channel_reading import can_open, can_read
from bot.model.activity import Destination
from rules.errors import Refusal


@dataclass(frozen=True)
class MemberChannels:
    """The channels of the server that an interaction comes from, as its sender has them."""

    interaction: discord.Interaction

    def sees(self, place: Destination, *, takes_part: bool = False) -> bool:
        """Tells whether the member can read a channel or a thread.

        The cache knows neither archived threads nor who is in a private one. In those, having a
        part in what goes on there counts as being let in. Whoever has a part needs no Read Message
        History to be told of it.
        """
        guild, member = self.interaction.guild, self.interaction.user
        if place.channel_id == self.interaction.channel_id:
            return takes_part or self.interaction.permissions.read_message_history
        channel = guild and guild.get_channel(place.parent_id or place.channel_id)
        if not (guild and channel and isinstance(member, discord.Member)):
            return False
        allowed, thread = channel.permissions_for(member), guild.get_thread(place.channel_id)
        if takes_part:
            return can_open(channel, allowed)
        is_public = place.parent_id is None or bool(thread and not thread.is_private())
        return can_read(channel, allowed) and (is_public or allowed.manage_threads)

    def obstacle(self) -> Refusal | None:
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        own, bots = self.interaction.permissions, self.interaction.app_permissions
        if not (own.send_messages_in_threads if in_thread else own.send_messages):
            return Refusal("may-not-speak")
        missing = _missing(bots, in_thread=in_thread)
        return Refusal("missing-permissions", permissions=missing) if missing else None

    def other_channels(self) -> Iterator[tuple[int, int | None]]:
        guild, member = self.interaction.guild, self.interaction.user
        if not (guild and guild.me and isinstance(member, discord.Member)):
            return
        for channel in guild.text_channels:
            if (
                channel.id != self.interaction.channel_id
                and channel.permissions_for(member).send_messages
                and not _missing(channel.permissions_for(guild.me), in_thread=False)
            ):
                yield channel.id, channel.category_id


def _missing(granted: discord.Permissions, *, in_thread: bool) -> list[str]:
    return [key for key in permissions.essential(in_thread=in_thread) if not getattr(granted, key)]
