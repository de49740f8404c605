"""Stores small facts about the installation itself, such as heartbeats, as keys and values."""

from sqlalchemy import Connection, select

from bot.storage.tables import notes


def read(conn: Connection, key: str) -> str | None:
    return conn.scalar(select(notes.c.value).where(notes.c.key == key))


def write(conn: Connection, key: str, value: str) -> None:
    if not conn.execute(notes.update().where(notes.c.key == key).values(value=value)).rowcount:
        conn.execute(notes.insert().values(key=key, value=value))


def starting_with(conn: Connection, prefix: str) -> dict[str, str]:
    found = conn.execute(select(notes).where(notes.c.key.startswith(prefix)))
    return {row.key: row.value for row in found}
