"""Asks Discord whether someone has left a server.

Riposte does not have the members intent, so Discord sends it no event when someone leaves.
"""

import discord

from bot.delivery.failures import FAILURES, code_of

_UNKNOWN_MEMBER = 10007


async def has_left(client: discord.Client, guild_id: int, user_id: int) -> bool:
    """Returns True only when Discord says that they have left. Other failures prove nothing."""
    try:
        await client.http.get_member(guild_id, user_id)
    except FAILURES as error:
        return code_of(error) == _UNKNOWN_MEMBER
    return False
