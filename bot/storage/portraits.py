"""Portraits' bytes, kept here because Discord's links to attachments expire."""

from sqlalchemy import Connection, exists, select

from bot.storage import rows
from bot.storage.arena.tables import entrants
from bot.storage.records import Portrait
from bot.storage.tables import characters, portraits, prose, seats


def add(conn: Connection, guild_id: int, user_id: int, image: bytes) -> int:
    return rows.add(conn, portraits, {"guild_id": guild_id, "user_id": user_id, "image": image})


def get(conn: Connection, portrait_id: int | None) -> Portrait | None:
    if portrait_id is None:
        return None
    return rows.first(conn, Portrait, select(portraits).filter_by(id=portrait_id))


def save(conn: Connection, portrait: Portrait) -> None:
    conn.execute(portraits.update().filter_by(id=portrait.id), rows.values(portraits, portrait))


def drop_if_unused(conn: Connection, portrait_id: int | None) -> None:
    if portrait_id is not None:
        users = (characters, seats, prose, entrants)
        unused = (~exists().where(user.c.portrait_id == portrait_id) for user in users)
        conn.execute(portraits.delete().where(portraits.c.id == portrait_id, *unused))
