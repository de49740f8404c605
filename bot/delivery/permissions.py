"""The Discord permissions that the bot asks for, and checks that it has those it needs."""

from collections.abc import Iterable

import discord

from bot.delivery.failures import FAILURES, MISSING_ACCESS, code_of
from bot.delivery.proxy import attachments
from bot.model.activity import Destination
from rules.errors import Refusal

USED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    external_emojis=True,
    manage_webhooks=True,
    create_public_threads=True,
    manage_roles=True,
)


# The bot needs these permissions to replace a typed message.
_FOR_TYPING = ["manage_messages", "manage_webhooks"]
# The staff's log needs Attach Files too, because a long post goes there as a file.
FOR_THE_LOG = ("view_channel", "send_messages", "embed_links", "attach_files")


def used(*, typing: bool) -> discord.Permissions:
    return USED | discord.Permissions(manage_messages=typing)


def invite_link(application_id: int, *, typing: bool = False) -> str:
    return discord.utils.oauth_url(application_id, permissions=used(typing=typing))


def obstacle_to_copying(message: discord.Message, guild: discord.Guild) -> Refusal | None:
    sizes, granted = (
        [each.size for each in message.attachments],
        message.channel.permissions_for(guild.me),
    )
    needed = _FOR_TYPING + (["attach_files", "read_message_history"] if sizes else [])
    if missing := [key for key in needed if not getattr(granted, key)]:
        return Refusal("typed-lacks", permissions=missing)
    each, in_all = attachments.largest_file(guild), attachments.REQUEST_BYTES
    if sum(sizes) > in_all or max(sizes, default=0) > each:
        return Refusal("typed-attachments-large", each=each >> 20, limit=in_all >> 20)
    return None


def essential(*, in_thread: bool) -> list[str]:
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    return ["view_channel", sending, "embed_links"]


def suspects(interaction: discord.Interaction) -> list[str]:
    """Returns the permissions to name when Discord refuses a post.

    They are the missing ones, or all the essential ones if none is seen to be missing.
    """
    needed = _essential_for(interaction)
    return [key for key in needed if not getattr(interaction.app_permissions, key)] or needed


async def require_essential(interaction: discord.Interaction, *, thread: bool = False) -> None:
    needed = _essential_for(interaction)
    if thread and has_threads(interaction):
        needed += ["create_public_threads", "send_messages_in_threads"]
    if missing := [key for key in needed if not getattr(interaction.app_permissions, key)]:
        raise Refusal("missing-permissions", permissions=missing)
    await require_joined(interaction)


async def require_essential_in(interaction: discord.Interaction, place: Destination) -> None:
    """Refuses a place in which the bot cannot post, which need not be the interaction's own."""
    if place.channel_id == interaction.channel_id:
        await require_essential(interaction)
        return
    home = interaction.guild and interaction.guild.get_channel(place.parent_id or place.channel_id)
    if home and (missing := missing_in(home, essential(in_thread=bool(place.parent_id)))):
        raise Refusal("place-closed-to-me", channel=place.channel_id, permissions=missing)


async def require_joined(interaction: discord.Interaction) -> None:
    """Refuses a command from a private thread that the bot is not in.

    Discord delivers such a command as if the bot had every permission there.
    """
    thread = _private_thread(interaction)
    if thread is None or thread.me or interaction.app_permissions.manage_threads:
        return
    # The cache forgets archived threads, so only Discord can say for certain.
    try:
        await interaction.client.fetch_channel(thread.id)
    except FAILURES as error:
        if is_left_out(interaction, error):
            raise Refusal("left-out-of-thread") from error


def is_left_out(interaction: discord.Interaction, error: BaseException) -> bool:
    """Tells whether a request was refused because the bot is not in this private thread."""
    sees_parent = interaction.app_permissions.view_channel
    return code_of(error) == MISSING_ACCESS and sees_parent and bool(_private_thread(interaction))


def has_threads(interaction: discord.Interaction) -> bool:
    return isinstance(interaction.channel, discord.TextChannel)


def hidden_channels(guild: discord.Guild) -> int:
    """Counts the channels that the bot cannot view, whose real permissions Discord withholds."""
    return sum(not each.permissions_for(guild.me).view_channel for each in guild.channels)


def missing_in(channel: discord.abc.GuildChannel, needed: Iterable[str]) -> list[str]:
    granted = channel.permissions_for(channel.guild.me)
    return [key for key in needed if not getattr(granted, key)]


def require_in(channel: discord.abc.GuildChannel) -> None:
    if missing := missing_in(channel, essential(in_thread=False)):
        raise Refusal("chosen-channel-closed", channel=channel.id, permissions=missing)


def welcome_channel(guild: discord.Guild) -> discord.TextChannel | None:
    """Returns the system channel, or else the first, that all can read and the bot can write in."""
    listed = (each for _category, channels in guild.by_category() for each in channels)
    suitable = (
        each
        for each in (guild.system_channel, *listed)
        if isinstance(each, discord.TextChannel)
        and each.permissions_for(guild.default_role).view_channel
        and not missing_in(each, ["view_channel", "send_messages"])
    )
    return next(suitable, None)


def may_attach(client: discord.Client, channel_id: int) -> bool:
    """Tells whether the bot may attach files in a channel.

    It assumes so in a channel that is not cached, such as an archived thread.
    """
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or not channel.guild.me:
        return True
    return channel.permissions_for(channel.guild.me).attach_files


def _essential_for(interaction: discord.Interaction) -> list[str]:
    return essential(in_thread=isinstance(interaction.channel, discord.Thread))


def _private_thread(interaction: discord.Interaction) -> discord.Thread | None:
    channel = interaction.channel
    return channel if isinstance(channel, discord.Thread) and channel.is_private() else None
