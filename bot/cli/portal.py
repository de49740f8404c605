"""Reads the switches that a host has set for the application in Discord's developer portal."""

import discord


def grants_message_content(application: discord.AppInfo) -> bool:
    """Tells whether the application may use the message content intent.

    The portal's switch sets the limited flag, and Discord sets the other when it approves a
    request.
    """
    flags = application.flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


def lacks_guild_install(application: discord.AppInfo) -> bool:
    """Tells whether the application can be installed only by users, and not in servers.

    An application that names no installation context at all can be added to servers.
    """
    return bool(application.user_integration_config and not application.guild_integration_config)
