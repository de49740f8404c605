"""What the switches in Discord's developer portal allow an application."""

import discord


def grants_message_content(application: discord.AppInfo) -> bool:
    """The limited flag is the switch, and the other is set once Discord has approved a request."""
    flags = application.flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


def lacks_guild_install(application: discord.AppInfo) -> bool:
    """An application that names no installation context at all can be added to servers."""
    return bool(application.user_integration_config and not application.guild_integration_config)
