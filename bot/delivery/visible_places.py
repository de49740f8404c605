"""Works out which of a server's channels and threads a member can read.

When in doubt, a place is not visible. Discord is asked only about an archived thread that Riposte
has never seen, which happens once, and about the private threads in which the member has played.
"""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

import discord
from more_itertools import sliced

from bot.delivery.channel_reading import can_read
from bot.delivery.failures import FAILURES
from bot.model.visible_places import VisiblePlaces
from bot.play import known_threads
from bot.play.engine import Engine
from rules.errors import Refusal

# One transaction stores this many threads.
_BATCH = 500


async def visible_places(interaction: discord.Interaction, engine: Engine) -> VisiblePlaces:
    """Returns the places that the sender can read, for `storage.places.visible` to filter by.

    An autocomplete cannot be deferred, so it makes do without asking Discord.
    """
    guild, member = interaction.guild, interaction.user
    if not (guild and guild.me and isinstance(member, discord.Member)):
        raise Refusal("server-only")
    places = _from_cache(interaction, guild, member)
    if interaction.type is discord.InteractionType.autocomplete:
        return places
    await _learn_threads(guild, engine, places.channel_ids)
    played = await engine.ask(known_threads.played_in_private, places, member.id)
    doubtful = [each for each in played if each not in places.thread_ids]
    asked = (is_in_thread(interaction.client, each, member.id) for each in doubtful)
    answers = await asyncio.gather(*asked, return_exceptions=True)
    joined = {each for each, answer in zip(doubtful, answers, strict=True) if answer is True}
    return replace(places, thread_ids=places.thread_ids | joined)


def permissions_in(member: discord.Member, channel_id: int) -> discord.Permissions | None:
    """Returns the member's permissions in a channel, or None if they cannot be known.

    A channel that Riposte cannot view arrives without its real overwrites.
    """
    channel, bot = member.guild.get_channel(channel_id), member.guild.me
    if not (channel and bot and channel.permissions_for(bot).view_channel):
        return None
    return channel.permissions_for(member)


async def is_in_thread(client: discord.Client, thread_id: int, user_id: int) -> bool:
    """Asks Discord whether someone is in a thread, since the cache never knows."""
    try:
        await client.http.get_thread_member(thread_id, user_id)
    except discord.NotFound:
        return False
    return True


def _from_cache(
    interaction: discord.Interaction, guild: discord.Guild, member: discord.Member
) -> VisiblePlaces:
    readable = {
        channel.id: allowed
        for channel in guild.channels
        if (allowed := permissions_in(member, channel.id)) and can_read(channel, allowed)
    }
    channel_ids = set(readable)
    thread_ids = {e.id for e in guild.threads if e.parent_id in readable and not e.is_private()}
    here = interaction.channel
    if here and interaction.permissions.read_message_history:
        (thread_ids if isinstance(here, discord.Thread) else channel_ids).add(here.id)
    return VisiblePlaces(
        guild_id=guild.id,
        channel_ids=frozenset(channel_ids),
        managed_ids=frozenset(key for key, allowed in readable.items() if allowed.manage_threads),
        thread_ids=frozenset(thread_ids),
    )


async def _learn_threads(guild: discord.Guild, engine: Engine, parents: Collection[int]) -> None:
    """Stores whether each story's thread is public, where that is not known yet."""
    unknown = await engine.ask(known_threads.unknown, guild.id)
    public: dict[int, bool] = {}
    for parent_id in {of for each, of in unknown.items() if not guild.get_thread(each)}:
        if parent_id in parents and (listed := await _archived(guild, parent_id)) is not None:
            public |= {each: False for each, of in unknown.items() if of == parent_id}
            public |= dict.fromkeys(listed, True)
    # The cache has the last word, since a thread may have been reopened during the listing.
    public |= {each.id: not each.is_private() for each in guild.threads if each.id in unknown}
    for batch in sliced(list(public.items()), _BATCH):
        await engine.run(known_threads.note, guild.id, dict(batch))


async def _archived(guild: discord.Guild, channel_id: int) -> list[int] | None:
    """Lists a channel's archived public threads, or returns None if Discord will not say."""
    channel = guild.get_channel(channel_id)
    if isinstance(channel, discord.TextChannel | discord.ForumChannel) and can_read(
        channel, channel.permissions_for(guild.me)
    ):
        with suppress(*FAILURES):
            return [e.id async for e in channel.archived_threads(limit=None) if not e.is_private()]
    return None
