"""What the bot asks for, and what it cannot do without."""

import discord

from rules.errors import Refusal

USED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    manage_webhooks=True,
    create_public_threads=True,
    manage_roles=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=USED)


def essential(*, in_thread: bool) -> list[str]:
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    return ["view_channel", sending, "embed_links"]


def suspects(interaction: discord.Interaction) -> list[str]:
    """What to name when Discord refuses a post: the missing permissions, if they can be told."""
    needed = _essential_for(interaction)
    return [key for key in needed if not getattr(interaction.app_permissions, key)] or needed


def require_essential(interaction: discord.Interaction, *, thread: bool = False) -> None:
    needed = _essential_for(interaction)
    if thread and not isinstance(interaction.channel, discord.Thread):
        needed += ["create_public_threads", "send_messages_in_threads"]
    if missing := [key for key in needed if not getattr(interaction.app_permissions, key)]:
        raise Refusal("missing-permissions", permissions=missing)


def require_in(channel: discord.abc.GuildChannel) -> None:
    granted = channel.permissions_for(channel.guild.me)
    if missing := [key for key in essential(in_thread=False) if not getattr(granted, key)]:
        raise Refusal("missing-permissions", permissions=missing)


def may_attach(client: discord.Client, channel_id: int) -> bool:
    """Assumes so in a channel that is not cached, such as an archived thread."""
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or not channel.guild.me:
        return True
    return channel.permissions_for(channel.guild.me).attach_files


def _essential_for(interaction: discord.Interaction) -> list[str]:
    return essential(in_thread=isinstance(interaction.channel, discord.Thread))
