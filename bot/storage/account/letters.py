"""Stores letters, which are private messages such as unposted prose, until they are delivered."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from bot.model.account import Letter
from bot.storage import rows
from bot.storage.account.tables import letters


def add(conn: Connection, letter: Letter) -> None:
    letter.id = rows.add(conn, letters, rows.values(letters, letter))


def to(conn: Connection, user_id: int, limit: int) -> list[Letter]:
    query = select(letters).filter_by(user_id=user_id)
    return rows.fetch(conn, Letter, query.order_by(letters.c.id).limit(limit))


def addressees(conn: Connection) -> set[int]:
    return set(conn.scalars(select(letters.c.user_id)))


def remove(conn: Connection, gone: Iterable[Letter]) -> None:
    conn.execute(letters.delete().where(letters.c.id.in_([each.id for each in gone])))
