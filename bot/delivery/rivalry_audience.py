"""Narrows a head-to-head record to the matches that all of a channel's readers could look up."""

import discord

from bot.delivery import channel_audience
from bot.model.rivalries import HeadToHead, Meeting


async def shown_in(client: discord.Client, record: HeadToHead, channel_id: int) -> HeadToHead:
    """Asks Discord nothing, so a place that the cache does not describe counts as private."""
    public_threads = {each.channel_id for each in record.meetings if each.in_public_thread}

    def source_of(meeting: Meeting) -> int:
        parent = client.get_channel(meeting.parent_id or 0)
        # The cache forgets archived threads, but none of a forum's is private.
        is_public = meeting.channel_id in public_threads or isinstance(parent, discord.ForumChannel)
        return parent.id if parent and is_public else meeting.channel_id

    allowed = {
        source
        for source in set(map(source_of, record.meetings))
        if client.get_channel(source)
        and await channel_audience.may_mention(client, source, channel_id)
    }
    return HeadToHead(
        [e for e in record.meetings if e.channel_id == channel_id or source_of(e) in allowed]
    )
