"""Keeps a query to the places that someone can see, and remembers which threads are public."""

from collections.abc import Collection, Mapping

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    FromClause,
    Table,
    bindparam,
    cast,
    exists,
    func,
    select,
    union,
    union_all,
)

from bot.model.activity import Destination
from bot.model.visible_places import VisiblePlaces
from bot.storage.campaigns.tables import campaigns
from bot.storage.columns import metadata, required
from bot.storage.fights.tables import matches, seats
from bot.storage.prose.tables import deleted_channels
from bot.storage.scenes.tables import roles, scenes

# Discord's cache forgets an archived thread, so its kind is kept here. A deleted one is not public.
threads = Table(
    "threads",
    metadata,
    Column("channel_id", BigInteger, primary_key=True, autoincrement=False),
    required("guild_id", BigInteger, index=True),
    required("public", Boolean),
)


def visible(table: FromClause, places: VisiblePlaces) -> ColumnElement[bool]:
    """Matches the rows that are in one of the places, by their server, channel and parent."""
    channel, parent = table.c.channel_id, table.c.parent_id
    public = exists().where(threads.c.channel_id == channel, threads.c.public)
    deleted = exists().where(deleted_channels.c.channel_id == channel)
    is_open = parent.is_(None) | public.correlate_except(threads)
    # Adding 0 keeps the planner from walking whole channels instead of the query's own index.
    return (
        (table.c.guild_id == places.guild_id)
        & (
            (_among(func.coalesce(parent, channel), places.channel_ids) & is_open)
            | _among(parent + 0, places.managed_ids)
            | _among(channel + 0, places.thread_ids)
        )
        & ~deleted.correlate_except(deleted_channels)
    )


def holds(conn: Connection, places: VisiblePlaces | None, place: Destination) -> bool:
    """Tells whether one channel or thread is among the places, if any are given."""
    if places is None:
        return False
    keys = ("guild_id", "channel_id", "parent_id")
    row = select(*(cast(getattr(place, key), BigInteger).label(key) for key in keys)).subquery()
    return bool(conn.scalar(select(exists().where(visible(row, places)))))


def _among(column: ColumnElement[int], ids: Collection[int]) -> ColumnElement[bool]:
    return column.in_(bindparam(None, sorted(ids), BigInteger, expanding=True))


def note_threads(conn: Connection, guild_id: int, public: Mapping[int, bool]) -> None:
    """Stores whether each of these threads is public."""
    if public:
        conn.execute(threads.delete().where(threads.c.channel_id.in_(list(public))))
        rows = [{"channel_id": k, "guild_id": guild_id, "public": v} for k, v in public.items()]
        conn.execute(threads.insert(), rows)


def public_threads(conn: Connection, channel_ids: Collection[int]) -> set[int]:
    """Returns those of the channels that are known to be public threads, and still there."""
    thread = threads.c.channel_id
    query = select(thread).where(thread.in_(channel_ids), threads.c.public)
    return set(conn.scalars(query.where(thread.not_in(select(deleted_channels.c.channel_id)))))


def unknown_threads(conn: Connection, guild_id: int) -> dict[int, int]:
    """Returns the parent of each thread that has a story, and whose kind is unknown."""
    held = (
        select(table.c.channel_id, table.c.parent_id).where(
            table.c.guild_id == guild_id,
            table.c.parent_id.is_not(None),
            ~exists().where(threads.c.channel_id == table.c.channel_id),
        )
        for table in (scenes, matches, campaigns)
    )
    return {row.channel_id: row.parent_id for row in conn.execute(union(*held))}


def private_threads_of(
    conn: Connection, places: VisiblePlaces, user_id: int, limit: int
) -> list[int]:
    """Returns the newest private threads in which someone has played, in channels they can read."""
    parts = (
        (scenes, select(roles.c.scene_id).filter_by(user_id=user_id)),
        (matches, select(seats.c.match_id).filter_by(user_id=user_id)),
    )
    played = union_all(
        *(
            select(table.c.channel_id).where(
                table.c.id.in_(own),
                _among(table.c.parent_id + 0, places.channel_ids - places.managed_ids),
            )
            for table, own in parts
        )
    )
    thread = threads.c.channel_id
    # Adding 0 keeps the planner on the person's threads, which are fewer than the server's.
    query = select(thread).where(threads.c.guild_id + 0 == places.guild_id, ~threads.c.public)
    query = query.where(thread.in_(played), thread.not_in(select(deleted_channels.c.channel_id)))
    return list(conn.scalars(query.order_by(thread.desc()).limit(limit)))
