"""Gives a match a thread of its own."""

from typing import Final

import discord

from bot.delivery.failures import THREAD_EXISTS, UNKNOWN_MESSAGE, code_of
from bot.storage.records import Bout
from bot.text.markup import clip
from bot.ui import board

_A_WEEK: Final = 10_080


async def open_thread(client: discord.Client, bout: Bout) -> int:
    """A thread made from the card takes the card's id, so trying twice cannot make two."""
    name = clip(board.matchup(bout.seats), 100)
    if bout.card_id:
        try:
            await client.http.start_thread_with_message(
                bout.channel_id, bout.card_id, name=name, auto_archive_duration=_A_WEEK
            )
        except discord.HTTPException as error:
            if code_of(error) not in (THREAD_EXISTS, UNKNOWN_MESSAGE):
                raise
            if code_of(error) == THREAD_EXISTS:
                return bout.card_id
        else:
            return bout.card_id
    # Without a card, the match's number is what shows that an earlier try got through.
    name = f"{clip(name, 85)} #{bout.id}"
    guild = client.get_guild(bout.guild_id)
    for thread in guild.threads if guild else ():
        if (thread.name, thread.parent_id, thread.owner_id) == (
            name,
            bout.channel_id,
            guild and guild.me.id,
        ):
            return thread.id
    made = await client.http.start_thread_without_message(
        bout.channel_id, name=name, auto_archive_duration=_A_WEEK, type=11
    )
    return int(made["id"])
