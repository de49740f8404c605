"""Stores the import that a person has previewed and has not yet confirmed."""

import json
from dataclasses import dataclass, field

from sqlalchemy import Connection, func, select

from bot.storage.characters.tables import imports


@dataclass(frozen=True)
class Pending:
    source: str
    # The person was told that the characters with these ids would be overwritten.
    overwrites: list[int]
    only: tuple[int, int] | None = None
    partial: bool = False
    # The parsed characters may take megabytes, so they are stored after the JSON, on a new line.
    characters: str = ""
    # Their portraits are stored already. This holds each one's id, or None if there is none.
    portraits: list[int | None] = field(default_factory=list)


def put(conn: Connection, guild_id: int, user_id: int, import_id: int, pending: Pending) -> None:
    conn.execute(imports.delete().filter_by(guild_id=guild_id, user_id=user_id))
    head = json.dumps({"v": 1, "data": vars(pending) | {"characters": ""}})
    row = {"guild_id": guild_id, "user_id": user_id, "interaction_id": import_id}
    conn.execute(imports.insert(), row | {"text": f"{head}\n{pending.characters}"})


def get(conn: Connection, guild_id: int, user_id: int, import_id: int) -> Pending | None:
    key = {"guild_id": guild_id, "user_id": user_id, "interaction_id": import_id}
    if not (text := conn.scalar(select(imports.c.text).filter_by(**key))):
        return None
    head, _break, characters = text.partition("\n")
    return Pending(**json.loads(head)["data"] | {"characters": characters})


def length(conn: Connection, guild_id: int, user_id: int) -> int:
    query = select(func.length(imports.c.text)).filter_by(guild_id=guild_id, user_id=user_id)
    return conn.scalar(query) or 0


def held_id(conn: Connection, guild_id: int, user_id: int) -> int | None:
    query = select(imports.c.interaction_id).filter_by(guild_id=guild_id, user_id=user_id)
    return conn.scalar(query)


def take(conn: Connection, guild_id: int, user_id: int, import_id: int) -> bool:
    """Removes a pending import, and returns whether it was there."""
    key = {"guild_id": guild_id, "user_id": user_id, "interaction_id": import_id}
    return bool(conn.execute(imports.delete().filter_by(**key)).rowcount)
