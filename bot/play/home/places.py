"""Works out whether someone can write or fight in a channel, and where else they could."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import Protocol

from bot.model.activity import Destination
from bot.play import authority
from bot.play.context import Caller, Context
from bot.play.prose import staff_log
from bot.storage.fights import matches
from rules.errors import Refusal

_MOST_SUGGESTED = 3


class MemberView(Protocol):
    """A server's channels, as Discord's permissions show them to one member."""

    def sees(self, place: Destination, *, takes_part: bool = False) -> bool: ...

    def obstacle(self) -> Refusal | None:
        """Returns the reason why the member or the bot cannot send messages here, if any."""

    def other_channels(self) -> Iterator[tuple[int, int | None]]:
        """Yields each other channel in which both can send messages, with its category."""


def obstacle_to_writing(
    ctx: Context, caller: Caller, view: MemberView, *, in_match: bool
) -> Refusal | None:
    try:
        staff_log.require_allowed(ctx, caller, in_match=in_match)
    except Refusal as refusal:
        return refusal
    if not (obstacle := view.obstacle()):
        return None
    allowed = set(ctx.arena(caller.guild_id).posting_channels)
    others = (each[0] for each in view.other_channels() if _allows(allowed, each))
    return _suggesting(obstacle, others)


def obstacle_to_fighting(
    ctx: Context, caller: Caller, view: MemberView, *, busy: bool
) -> Refusal | None:
    try:
        authority.require_arena_channel(ctx, caller)
    except Refusal as refusal:
        return refusal
    if not (obstacle := view.obstacle() or (Refusal("channel-busy") if busy else None)):
        return None
    allowed = set(ctx.arena(caller.guild_id).channels)
    taken = matches.busy_channels(ctx.conn, caller.guild_id)
    others = (
        channel_id
        for channel_id, _category in view.other_channels()
        if _allows(allowed, [channel_id]) and channel_id not in taken
    )
    return _suggesting(obstacle, others)


def _allows(allowed: set[int], ids: Collection[int | None]) -> bool:
    return not allowed or not allowed.isdisjoint(ids)


def _suggesting(obstacle: Refusal, channel_ids: Iterator[int]) -> Refusal:
    if found := list(islice(channel_ids, _MOST_SUGGESTED)):
        obstacle.also.append(Refusal("start-there", channels=found))
    return obstacle
