"""Reads and stores what is known of a server's threads, for working out who can see them."""

from collections.abc import Collection, Mapping

from bot.model.visible_places import VisiblePlaces
from bot.play.context import Context
from bot.storage import places

# Discord is asked whether someone is in each of this many private threads.
MOST_PRIVATE = 5


def unknown(ctx: Context, guild_id: int) -> dict[int, int]:
    return places.unknown_threads(ctx.conn, guild_id)


def public(ctx: Context, channel_ids: Collection[int]) -> set[int]:
    return places.public_threads(ctx.conn, channel_ids)


def note(ctx: Context, guild_id: int, public: Mapping[int, bool]) -> None:
    places.note_threads(ctx.conn, guild_id, public)


def played_in_private(ctx: Context, visible: VisiblePlaces, user_id: int) -> list[int]:
    return places.private_threads_of(ctx.conn, visible, user_id, MOST_PRIVATE)
