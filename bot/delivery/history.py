"""An answer and a webhook have no nonce, so only history can tell whether a message went out."""

from datetime import datetime, timedelta

import discord

from bot.delivery.failures import FAILURES

_LIMIT = 50
# Allows for the host's clock being ahead of Discord's.
_CLOCK_SLACK = timedelta(minutes=1)


async def since(client: discord.Client, channel_id: int, when: datetime) -> list[discord.Message]:
    """Newest first. Empty where the bot may not read."""
    try:
        seen = [
            each async for each in client.get_partial_messageable(channel_id).history(limit=_LIMIT)
        ]
    except discord.Forbidden:
        return []
    return [each for each in seen if each.created_at >= when - _CLOCK_SLACK]


async def stands(client: discord.Client, channel_id: int, message_id: int) -> bool:
    """False only when Discord says that the message is gone."""
    try:
        await client.get_partial_messageable(channel_id).fetch_message(message_id)
    except FAILURES as error:
        return not isinstance(error, discord.NotFound)
    return True
