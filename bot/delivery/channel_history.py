"""An answer and a webhook have no nonce, so only history can tell whether a message went out."""

from datetime import datetime, timedelta

import discord

from bot.delivery.failures import FAILURES

# How many messages are searched, from each end. A busy channel goes on while the bot is down.
_LATEST, _EARLIEST = 50, 1_000
# Allows for the host's clock being ahead of Discord's.
_CLOCK_SLACK = timedelta(minutes=1)


async def since(
    client: discord.Client, channel_id: int, when: datetime, after: int = 0
) -> list[discord.Message]:
    """Those since then and after that message, newest first. Empty where the bot may not read."""
    channel = client.get_partial_messageable(channel_id)
    start = discord.Object(max(after, discord.utils.time_snowflake(when - _CLOCK_SLACK)))
    try:
        seen = {each async for each in channel.history(limit=_LATEST)}
        if len(seen) == _LATEST and min(each.id for each in seen) > start.id:
            seen |= {each async for each in channel.history(limit=_EARLIEST, after=start)}
    except discord.Forbidden:
        return []
    return sorted((each for each in seen if each.id > start.id), key=lambda each: -each.id)


async def stands(client: discord.Client, channel_id: int, message_id: int) -> bool:
    """False only when Discord says that the message is gone."""
    try:
        await client.get_partial_messageable(channel_id).fetch_message(message_id)
    except FAILURES as error:
        return not isinstance(error, discord.NotFound)
    return True
