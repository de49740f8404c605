"""Small facts about the installation itself."""

from sqlalchemy import Connection, select

from bot.storage.tables import notes


def read(conn: Connection, key: str) -> str | None:
    return conn.scalar(select(notes.c.value).where(notes.c.key == key))


def write(conn: Connection, key: str, value: str) -> None:
    if not conn.execute(notes.update().where(notes.c.key == key).values(value=value)).rowcount:
        conn.execute(notes.insert().values(key=key, value=value))


def greatest(conn: Connection, prefix: str) -> str | None:
    return max(
        conn.scalars(select(notes.c.value).where(notes.c.key.startswith(prefix))), default=None
    )
