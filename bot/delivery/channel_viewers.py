"""Finds out which of some members can see a channel or a thread."""

import asyncio
from collections.abc import Collection
from itertools import compress

import discord

from bot.delivery.channel_reading import can_open
from bot.delivery.failures import FAILURES
from bot.delivery.visible_places import is_in_thread
from rules.errors import Refusal

Place = discord.abc.GuildChannel | discord.Thread


def is_open_to_all(place: Place) -> bool:
    """Tells whether every member can see the place, whatever roles they have."""
    channel = _channel_of(place)
    if channel is None or _is_private_thread(place):
        return False
    denials = (overwrite.pair()[1] for overwrite in channel.overwrites.values())
    keeps_out = any(each.view_channel or each.connect for each in denials)
    return can_open(channel, channel.permissions_for(place.guild.default_role)) and not keeps_out


async def among(client: discord.Client, place: Place, user_ids: Collection[int]) -> set[int]:
    """Returns those who can see the place. Discord is asked, since Riposte caches no members."""
    try:
        answers = await asyncio.gather(*(_can_see(client, place, each) for each in user_ids))
    except FAILURES as error:
        raise Refusal("party-unchecked") from error
    return set(compress(user_ids, answers))


async def _can_see(client: discord.Client, place: Place, user_id: int) -> bool:
    try:
        member = await place.guild.fetch_member(user_id)
    except discord.NotFound:
        return False
    channel = _channel_of(place)
    if not (channel and can_open(channel, allowed := channel.permissions_for(member))):
        return False
    is_open = not _is_private_thread(place) or allowed.manage_threads
    return is_open or await is_in_thread(client, place.id, user_id)


def _channel_of(place: Place) -> discord.abc.GuildChannel | None:
    """Returns the channel whose permissions apply, which for a thread is its parent."""
    return place.parent if isinstance(place, discord.Thread) else place


def _is_private_thread(place: Place) -> bool:
    return isinstance(place, discord.Thread) and place.is_private()
