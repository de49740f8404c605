"""Characters, and which of them is the active one."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from bot.storage import rows
from bot.storage.records import Approval, Character
from bot.storage.tables import characters, picks
from rules.names import fold


def owned_by(conn: Connection, guild_id: int, user_id: int) -> list[Character]:
    """Newest first."""
    query = select(characters).filter_by(guild_id=guild_id, user_id=user_id)
    return rows.fetch(conn, Character, query.order_by(characters.c.id.desc()))


def save(conn: Connection, character: Character) -> None:
    row = rows.values(characters, character, name_key=fold(character.name))
    if character.id:
        conn.execute(characters.update().filter_by(id=character.id), row)
    else:
        character.id = rows.add(conn, characters, row)


def delete(conn: Connection, character: Character) -> None:
    conn.execute(characters.delete().filter_by(id=character.id))


def picked(conn: Connection, user_id: int, places: Sequence[int]) -> list[int]:
    """The ids of the characters picked for `places`, in that order."""
    query = select(picks).where(picks.c.user_id == user_id, picks.c.place_id.in_(places))
    found = {row.place_id: row.character_id for row in conn.execute(query)}
    return [found[place] for place in places if place in found]


def pick(conn: Connection, character: Character, place_id: int) -> None:
    unpick(conn, character.user_id, [place_id])
    row = {"user_id": character.user_id, "place_id": place_id, "character_id": character.id}
    conn.execute(picks.insert(), row)


def unpick(conn: Connection, user_id: int, places: Sequence[int]) -> None:
    conn.execute(picks.delete().where(picks.c.user_id == user_id, picks.c.place_id.in_(places)))


def get(conn: Connection, guild_id: int, character_id: int) -> Character | None:
    return rows.first(
        conn, Character, select(characters).filter_by(guild_id=guild_id, id=character_id)
    )


def owners(conn: Connection, guild_id: int) -> set[int]:
    return set(conn.scalars(select(characters.c.user_id).filter_by(guild_id=guild_id)))


def awaiting_approval(conn: Connection, guild_id: int, but_for: int) -> list[int]:
    query = select(characters.c.id).filter_by(guild_id=guild_id, approval=Approval.PENDING)
    return list(
        conn.scalars(query.where(characters.c.user_id != but_for).order_by(characters.c.id))
    )


def named(conn: Connection, guild_id: int, name: str) -> list[Character]:
    key = fold(name).replace("\0", "")
    return rows.fetch(
        conn, Character, select(characters).filter_by(guild_id=guild_id, name_key=key)
    )


def names(conn: Connection, guild_id: int) -> list[str]:
    return list(conn.scalars(select(characters.c.name).filter_by(guild_id=guild_id)))
