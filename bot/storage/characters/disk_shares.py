"""Counts the pictures that a person and a server have stored, from indexes alone."""

from typing import NamedTuple

from sqlalchemy import Connection, Table, func, select

from bot.storage.characters import tables as character_tables
from bot.storage.prose import tables as prose_tables


class Counts(NamedTuple):
    of_person: int
    of_server: int


def portraits(conn: Connection, guild_id: int, user_id: int) -> Counts:
    return _counts(conn, character_tables.portraits, guild_id, user_id)


def illustrations(conn: Connection, guild_id: int, user_id: int) -> Counts:
    return _counts(conn, prose_tables.illustrations, guild_id, user_id)


def _counts(conn: Connection, table: Table, guild_id: int, user_id: int) -> Counts:
    owners = (table.c.user_id == user_id, table.c.guild_id == guild_id)
    counts = (select(func.count()).where(each).scalar_subquery() for each in owners)
    return Counts(*conn.execute(select(*counts)).one())
