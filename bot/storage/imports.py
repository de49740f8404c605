"""The import that each person has been shown and has not yet saved."""

import json
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, select

from bot.storage.tables import imports


@dataclass(frozen=True)
class Pending:
    source: str
    # The characters that the person was told would be overwritten.
    overwrites: list[int]


def put(conn: Connection, guild_id: int, user_id: int, import_id: int, pending: Pending) -> None:
    drop(conn, guild_id, user_id)
    text = json.dumps({"v": 1, "data": asdict(pending)})
    row = {"guild_id": guild_id, "user_id": user_id, "interaction_id": import_id, "text": text}
    conn.execute(imports.insert(), row)


def get(conn: Connection, guild_id: int, user_id: int, import_id: int) -> Pending | None:
    key = {"guild_id": guild_id, "user_id": user_id, "interaction_id": import_id}
    text = conn.scalar(select(imports.c.text).filter_by(**key))
    return Pending(**json.loads(text)["data"]) if text else None


def drop(conn: Connection, guild_id: int, user_id: int) -> None:
    conn.execute(imports.delete().filter_by(guild_id=guild_id, user_id=user_id))
