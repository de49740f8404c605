"""Reads a channel's history, to learn whether a message was sent or still exists.

An interaction's answer and a webhook's post have no nonce, so only history can tell whether they
went out.
"""

from datetime import datetime, timedelta

import discord

from bot.delivery.failures import FAILURES

# This many of the latest messages are searched, and this many of the earliest since the given time.
# Both ends matter, because a busy channel goes on while the bot is down.
_LATEST, _EARLIEST = 50, 1_000
# The search starts this much earlier, in case the host's clock is ahead of Discord's.
_CLOCK_SLACK = timedelta(minutes=1)


async def since(
    client: discord.Client, channel_id: int, when: datetime, after: int = 0
) -> list[discord.Message]:
    """Returns the messages since that time and after that message, newest first.

    The list is empty where the bot may not read the history.
    """
    channel = client.get_partial_messageable(channel_id)
    start = discord.Object(max(after, discord.utils.time_snowflake(when - _CLOCK_SLACK)))
    try:
        seen = {each async for each in channel.history(limit=_LATEST)}
        if len(seen) == _LATEST and min(each.id for each in seen) > start.id:
            seen |= {each async for each in channel.history(limit=_EARLIEST, after=start)}
    except discord.Forbidden:
        return []
    return sorted((each for each in seen if each.id > start.id), key=lambda each: -each.id)


async def message_exists(client: discord.Client, channel_id: int, message_id: int) -> bool:
    """Tells whether a message exists. The answer is no only when Discord says that it is gone."""
    try:
        await client.get_partial_messageable(channel_id).fetch_message(message_id)
    except FAILURES as error:
        return not isinstance(error, discord.NotFound)
    return True
