"""Stores the queue of imported pictures that have yet to be downloaded."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, func, select

from bot.model.characters import PortraitDownload
from bot.storage import rows
from bot.storage.characters.tables import portrait_downloads as downloads
from bot.storage.shards import Shards


def put(conn: Connection, wanted: Sequence[PortraitDownload]) -> None:
    """Saves the downloads. Each one replaces any earlier download for its character."""
    if wanted:
        ids = [each.character_id for each in wanted]
        conn.execute(downloads.delete().where(downloads.c.character_id.in_(ids)))
        conn.execute(downloads.insert(), [rows.values(downloads, each) for each in wanted])


def remove(conn: Connection, download: PortraitDownload) -> bool:
    """Returns whether it was there. A later import may have asked for another address."""
    key = {"character_id": download.character_id, "address": download.address}
    return bool(conn.execute(downloads.delete().filter_by(**key)).rowcount)


def first_due(
    conn: Connection, shards: Shards, now: datetime, *, after_user: int
) -> PortraitDownload | None:
    column = downloads.c
    query = select(downloads).where(
        column.user_id > after_user, column.due_at <= now, shards.owning(column.guild_id)
    )
    query = query.order_by(column.user_id, column.due_at, column.character_id).limit(1)
    return rows.first(conn, PortraitDownload, query)


def earliest(conn: Connection, shards: Shards) -> datetime | None:
    query = select(func.min(downloads.c.due_at)).where(shards.owning(downloads.c.guild_id))
    return conn.scalar(query)
