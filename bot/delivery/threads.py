"""Opens a thread for a match or a scene, without making two when a request is repeated."""

from typing import Final

import discord

from bot.delivery import retries
from bot.delivery.failures import FAILURES, THREAD_EXISTS, UNKNOWN_MESSAGE, code_of
from bot.model.matches import StoredMatch
from bot.text.markup import clip
from bot.ui.fights import post_parts
from rules.errors import Refusal

_A_WEEK: Final = 10_080
_ANNOUNCEMENT_THREAD: Final = 10
_PUBLIC_THREAD: Final = 11


async def open_thread(client: discord.Client, stored_match: StoredMatch) -> int:
    """Opens a match's thread, and returns its id.

    A thread that is made from the card takes the card's id, so trying twice cannot make two.
    """
    name = clip(post_parts.matchup(stored_match.seats), 100)
    if stored_match.card.message_id:
        try:
            await client.http.start_thread_with_message(
                stored_match.channel_id,
                stored_match.card.message_id,
                name=name,
                auto_archive_duration=_A_WEEK,
            )
        except discord.HTTPException as error:
            if code_of(error) not in (THREAD_EXISTS, UNKNOWN_MESSAGE):
                raise
            if code_of(error) == THREAD_EXISTS:
                return stored_match.card.message_id
        else:
            return stored_match.card.message_id
    # Without a card, the match's number is what shows that an earlier try got through.
    name = f"{clip(name, 85)} #{stored_match.id}"
    if earlier := _own_threads(client, stored_match.channel_id, name):
        return min(earlier)
    return await _start_alone(client, stored_match.channel_id, name)


async def open_named(client: discord.Client, channel_id: int, name: str) -> int:
    try:
        return await _start_alone(client, channel_id, name)
    except FAILURES as error:
        raise Refusal("scene-thread-refused") from error


async def _start_alone(client: discord.Client, channel_id: int, name: str) -> int:
    """Starts a thread that hangs from no message, and returns its id.

    The request is never repeated, since it has no nonce and the bot may not delete a spare thread.
    """
    channel, before = client.get_channel(channel_id), _own_threads(client, channel_id, name)
    is_news = isinstance(channel, discord.TextChannel) and channel.is_news()
    try:
        with retries.watching(may_repeat=False):
            made = await client.http.start_thread_without_message(
                channel_id,
                name=name,
                auto_archive_duration=_A_WEEK,
                type=_ANNOUNCEMENT_THREAD if is_news else _PUBLIC_THREAD,
            )
    except FAILURES:
        # If it went through all the same, the gateway has told of it.
        if new := _own_threads(client, channel_id, name) - before:
            return min(new)
        raise
    return int(made["id"])


def _own_threads(client: discord.Client, channel_id: int, name: str) -> set[int]:
    channel = client.get_channel(channel_id)
    threads = channel.threads if isinstance(channel, discord.TextChannel) else []
    return {each.id for each in threads if (each.name, each.owner_id) == (name, each.guild.me.id)}
