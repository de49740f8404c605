"""Portraits' bytes, kept here because Discord's links to attachments expire."""

from sqlalchemy import Connection, exists, select

from bot.storage import rows
from bot.storage.tables import characters, portraits, seats


def add(conn: Connection, guild_id: int, user_id: int, image: bytes) -> int:
    return rows.add(conn, portraits, {"guild_id": guild_id, "user_id": user_id, "image": image})


def image(conn: Connection, portrait_id: int | None) -> bytes | None:
    if portrait_id is None:
        return None
    return conn.scalar(select(portraits.c.image).filter_by(id=portrait_id))


def drop_if_unused(conn: Connection, portrait_id: int | None) -> None:
    if portrait_id is not None:
        unused = (
            ~exists().where(user.c.portrait_id == portrait_id) for user in (characters, seats)
        )
        conn.execute(portraits.delete().where(portraits.c.id == portrait_id, *unused))
