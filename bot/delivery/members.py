"""Without the members intent Discord does not say when someone leaves, so it has to be asked."""

import discord

from bot.delivery.failures import FAILURES, code_of

_UNKNOWN_MEMBER = 10007


async def has_left(client: discord.Client, guild_id: int, user_id: int) -> bool:
    """The answer is True only when Discord says so. Any other failure proves nothing."""
    try:
        await client.http.get_member(guild_id, user_id)
    except FAILURES as error:
        return code_of(error) == _UNKNOWN_MEMBER
    return False
