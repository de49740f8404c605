"""All that is stored about a person or a server: reading it out, and removing it."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from sqlalchemy import Column, Connection, Table, select, union

from bot.storage import tables
from bot.storage.arena import tables as arena
from bot.storage.schema import METADATA

# The same in every language that Riposte speaks.
ANONYMOUS = "Anon"
_PERSON_COLUMNS = ("user_id", "moderator_id")


def about(conn: Connection, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """Found by going through the schema, so that no later table can be forgotten."""
    found = {table.name: select(table).where(column == user_id) for table, column in _personal()}
    own = select(tables.characters.c.id).filter_by(user_id=user_id)
    for table in (arena.corrections, arena.standings):
        found[table.name] = select(table).where(table.c.character_id.in_(own))
    written = select(tables.prose.c.id).filter_by(user_id=user_id)
    found["pieces"] = select(tables.pieces).where(tables.pieces.c.prose_id.in_(written))
    # Not whole rows: a live match's row holds its secret.
    match = tables.matches.c
    seated = match.id.in_(select(tables.seats.c.match_id).filter_by(user_id=user_id))
    found["matches"] = select(
        match.id,
        match.guild_id,
        match.channel_id,
        match.kind,
        match.mode,
        match.status,
        match.created_at,
    ).where(seated | (match.host_id == user_id))
    return {
        name: [dict(row) for row in conn.execute(query).mappings()] for name, query in found.items()
    }


def erase_person(conn: Connection, user_id: int) -> None:
    """What other people's records rest on stays, with nobody's name on it."""
    _anonymise_rulings(conn, user_id)
    gone = {"user_id": None, "player": ANONYMOUS, "character_id": None, "portrait_id": None}
    seats, entrants = tables.seats, arena.entrants
    for table, number in ((seats, seats.c.number), (entrants, entrants.c.seed)):
        name = ANONYMOUS + " " + (number + 1).cast(tables.seats.c.name.type)
        conn.execute(table.update().filter_by(user_id=user_id).values(name=name, **gone))
    conn.execute(arena.results.update().filter_by(user_id=user_id).values(user_id=None))
    conn.execute(tables.matches.update().filter_by(host_id=user_id).values(host_id=None))
    own = select(tables.characters.c.id).filter_by(user_id=user_id)
    conn.execute(arena.standings.delete().where(arena.standings.c.character_id.in_(own)))
    for table, column in _personal():
        # A grant goes once its role has been taken back.
        if table is not arena.grants:
            conn.execute(table.delete().where(column == user_id))


def erase_server(conn: Connection, guild_id: int) -> None:
    for table in reversed(METADATA.sorted_tables):
        if "guild_id" in table.c:
            conn.execute(table.delete().filter_by(guild_id=guild_id))


def servers(conn: Connection) -> set[int]:
    """Every server that anything is stored for."""
    kept = (
        tables.characters,
        tables.matches,
        tables.prose,
        tables.imports,
        arena.arenas,
        arena.rewards,
        arena.tournaments,
    )
    return set(conn.scalars(union(*(select(table.c.guild_id) for table in kept))))


def granting_servers(conn: Connection, user_id: int) -> set[int]:
    return set(conn.scalars(select(arena.grants.c.guild_id).filter_by(user_id=user_id)))


def departures(conn: Connection) -> dict[int, datetime]:
    return {row.guild_id: row.left_at for row in conn.execute(select(tables.departures))}


def set_departure(conn: Connection, guild_id: int, left_at: datetime | None) -> None:
    conn.execute(tables.departures.delete().filter_by(guild_id=guild_id))
    if left_at:
        conn.execute(tables.departures.insert().values(guild_id=guild_id, left_at=left_at))


def _personal() -> Iterator[tuple[Table, Column[Any]]]:
    for table in reversed(METADATA.sorted_tables):
        yield from ((table, table.c[name]) for name in _PERSON_COLUMNS if name in table.c)


def _anonymise_rulings(conn: Connection, user_id: int) -> None:
    rulings = arena.rulings
    by_them = rulings.update().filter_by(moderator_id=user_id)
    conn.execute(by_them.values(moderator_id=None, moderator=ANONYMOUS))
    conn.execute(
        rulings.update().filter_by(user_id=user_id).values(user_id=None, subject=ANONYMOUS)
    )
