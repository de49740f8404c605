"""Every ruling ever made."""

from sqlalchemy import Connection, select

from bot.storage import rows
from bot.storage.arena.records import Ruling
from bot.storage.arena.tables import rulings


def add(conn: Connection, ruling: Ruling) -> None:
    ruling.id = rows.add(conn, rulings, rows.values(rulings, ruling))


def get(conn: Connection, ruling_id: int | None) -> Ruling | None:
    return rows.first(conn, Ruling, select(rulings).filter_by(id=ruling_id)) if ruling_id else None


def of_match(conn: Connection, match_id: int) -> list[Ruling]:
    query = select(rulings).filter_by(match_id=match_id)
    return rows.fetch(conn, Ruling, query.order_by(rulings.c.id))


def latest(
    conn: Connection, guild_id: int, match_id: int | None, skip: int, limit: int
) -> list[Ruling]:
    query = select(rulings).filter_by(guild_id=guild_id)
    query = query.filter_by(match_id=match_id) if match_id else query
    return rows.fetch(conn, Ruling, query.order_by(rulings.c.id.desc()).offset(skip).limit(limit))
