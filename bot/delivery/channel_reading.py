"""Says what Discord's permissions in a channel let someone read there."""

import discord


def is_voice(channel: discord.abc.GuildChannel) -> bool:
    return isinstance(channel, discord.VoiceChannel | discord.StageChannel)


def can_open(channel: discord.abc.GuildChannel, allowed: discord.Permissions) -> bool:
    """Tells whether they see the messages that arrive while they look."""
    # The chat of a voice channel is closed to those who cannot connect to it.
    return allowed.view_channel and (allowed.connect or not is_voice(channel))


def can_read(channel: discord.abc.GuildChannel, allowed: discord.Permissions) -> bool:
    """Tells whether they can also read what was written earlier."""
    return can_open(channel, allowed) and allowed.read_message_history
