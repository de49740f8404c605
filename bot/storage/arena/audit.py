"""Stores and reads the audit log, which holds every ruling."""

from sqlalchemy import Connection, select

from bot.model.arena import Ruling
from bot.storage import rows
from bot.storage.arena.tables import rulings


def add(conn: Connection, ruling: Ruling) -> None:
    ruling.id = rows.add(conn, rulings, rows.values(rulings, ruling))


def get(conn: Connection, ruling_id: int | None) -> Ruling | None:
    return rows.first(conn, Ruling, select(rulings).filter_by(id=ruling_id)) if ruling_id else None


def moderators_by_step(conn: Connection, match_id: int) -> dict[int, int | None]:
    """Returns the moderator behind each of a match's steps that a ruling made, by step."""
    query = select(rulings.c.step, rulings.c.moderator_id).filter_by(match_id=match_id)
    return {step: moderator for step, moderator in conn.execute(query) if step}


def latest(
    conn: Connection, guild_id: int, match_id: int | None, skip: int, limit: int
) -> list[Ruling]:
    query = select(rulings).filter_by(guild_id=guild_id)
    query = query.filter_by(match_id=match_id) if match_id else query
    return rows.fetch(conn, Ruling, query.order_by(rulings.c.id.desc()).offset(skip).limit(limit))
