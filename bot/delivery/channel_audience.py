"""Decides whether one channel may be told what happened in another.

The log and the results channel repeat what happens elsewhere. They may do so only if that shows
nothing new to anyone but staff. Permissions change, so this is asked as each post is sent.
"""

from contextlib import suppress

import discord

from bot.delivery.channel_reading import can_open, can_read, is_voice

# A role with any of these is one of the staff's.
_STAFF_POWERS = discord.Permissions(
    administrator=True,
    manage_guild=True,
    manage_channels=True,
    manage_roles=True,
    manage_messages=True,
    manage_threads=True,
    moderate_members=True,
    kick_members=True,
    ban_members=True,
    view_audit_log=True,
)


async def may_repeat(
    client: discord.Client, source_id: int, target_id: int, moderator_role_id: int | None
) -> bool:
    """Tells whether the target channel may be told what happened in the source.

    If the bot cannot see who reads the target, this raises the error that a post there would.
    """
    target = await _target(client, target_id)
    readers = ordinary_readers(target, moderator_role_id)
    if not readers:
        return True
    source = await _public_source(client, source_id)
    return source is not None and _is_open_to(source, readers, target)


async def may_mention(client: discord.Client, source_id: int, place_id: int) -> bool:
    """Tells whether a member's command may show the source's match to everyone in that place.

    Nobody chose that place as a staff channel, so being private does not entitle it to see another
    channel's matches.
    """
    if source_id == place_id:
        return True
    place = client.get_channel(place_id)
    target = place.parent if isinstance(place, discord.Thread) else place
    source = await _public_source(client, source_id)
    if source is None or not isinstance(target, discord.abc.GuildChannel):
        return False
    readers = ordinary_readers(target, None) or [target.guild.default_role]
    return source == target or _is_open_to(source, readers, target)


def _is_open_to(
    source: discord.abc.GuildChannel, readers: list[discord.Role], target: discord.abc.GuildChannel
) -> bool:
    def sees_as_much(role: discord.Role) -> bool:
        needed = can_read if target.permissions_for(role).read_message_history else can_open
        return needed(source, source.permissions_for(role))

    closing = ["view_channel", "read_message_history", *["connect"] * is_voice(source)]
    kept_out = _members_denied(source, closing)
    return all(map(sees_as_much, readers)) and kept_out <= _members_denied(target, ["view_channel"])


def ordinary_readers(
    channel: discord.abc.GuildChannel, moderator_role_id: int | None
) -> list[discord.Role]:
    """Returns the roles that can read the channel and are not staff.

    A member who is let in by name counts as staff.
    """
    return [
        role
        for role in channel.guild.roles
        if not _is_staff(role, moderator_role_id) and channel.permissions_for(role).view_channel
    ]


def _is_staff(role: discord.Role, moderator_role_id: int | None) -> bool:
    has_powers = bool((role.permissions & _STAFF_POWERS).value)
    return not role.is_default() and (
        has_powers or role.id == moderator_role_id or role.is_bot_managed()
    )


async def _target(client: discord.Client, channel_id: int) -> discord.abc.GuildChannel:
    channel = client.get_channel(channel_id)
    # A channel that is hidden from the bot arrives with made-up overwrites, and looks private.
    if not (isinstance(channel, discord.abc.GuildChannel) and _is_visible(channel)):
        channel = await client.fetch_channel(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel) or channel.guild.unavailable:
        raise ConnectionError("Discord has not described this server's roles yet")
    return channel


def _is_visible(channel: discord.abc.GuildChannel) -> bool:
    return bool(channel.guild.me and channel.permissions_for(channel.guild.me).view_channel)


async def _public_source(
    client: discord.Client, channel_id: int
) -> discord.abc.GuildChannel | None:
    """Returns the channel whose permissions say who can read a place.

    The result is None for a private thread, and for a place that cannot be looked up.
    """
    place = client.get_channel(channel_id)
    if place is None:
        # The cache forgets archived threads. A place that cannot be looked up counts as private.
        with suppress(discord.NotFound, discord.Forbidden):
            place = await client.fetch_channel(channel_id)
    if isinstance(place, discord.Thread):
        return None if place.is_private() else place.parent
    return place if isinstance(place, discord.abc.GuildChannel) else None


def _members_denied(channel: discord.abc.GuildChannel, permissions: list[str]) -> set[int]:
    """Returns the members who are denied any of these permissions by name."""
    return {
        target.id
        for target, overwrite in channel.overwrites.items()
        if not isinstance(target, discord.Role)
        and any(getattr(overwrite, each) is False for each in permissions)
    }
