"""Removes all that is stored about a person or a server."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from sqlalchemy import Column, Connection, Select, Table, exists, select, union

from bot.model.matches import Status
from bot.storage import batch_delete, tables
from bot.storage.account import campaign_data, personal_data
from bot.storage.account import tables as account_tables
from bot.storage.account.tables import letters
from bot.storage.arena import belt_tables
from bot.storage.arena import tables as arena
from bot.storage.arena.dispute_tables import suspensions
from bot.storage.campaigns import screen_tables
from bot.storage.campaigns import tables as campaigns
from bot.storage.characters.tables import (
    autoproxies,
    characters,
    imports,
    portraits,
    sheet_drafts,
    sheets,
)
from bot.storage.fights.tables import matches, seats
from bot.storage.prose import staff_log_entries
from bot.storage.prose.count_tables import post_counts
from bot.storage.prose.tables import prose
from bot.storage.scenes.tables import happenings, roles, scenes
from bot.storage.schema import METADATA

# This name reads the same in every language that Riposte speaks.
ANONYMOUS = "Anon"
_UNFINISHED = (Status.OFFERED, Status.LIVE)


def erase_person_batch(conn: Connection, user_id: int) -> bool:
    """Erases one batch of a person's data that no live match or scene needs.

    Returns False once so little is left that `erase_person` can finish in one transaction.
    """
    results, match = arena.results, matches.c
    over = exists().where(match.id == seats.c.match_id, match.status.not_in(_UNFINISHED))

    def delete_from(table: Table) -> bool:
        return batch_delete.delete_some(conn, table, table.c.user_id == user_id)

    return (
        any(map(delete_from, (post_counts, prose, happenings, letters)))
        or batch_delete.delete_some(conn, tables.posts, staff_log_entries.erased_with(user_id))
        or batch_delete.update_some(
            conn, seats, (seats.c.user_id == user_id) & over, **_anonymous_values(seats.c.number)
        )
        or batch_delete.update_some(conn, results, results.c.user_id == user_id, user_id=None)
        or any(batch_delete.delete_some(conn, *each) for each in campaign_data.erased(user_id))
        or any(map(delete_from, (screen_tables.secret_rolls, screen_tables.whispers)))
        or delete_from(portraits)
        or _erase_some_characters(conn, user_id)
    )


def erase_from_campaigns(conn: Connection, user_id: int) -> None:
    for table, which in campaign_data.erased(user_id):
        conn.execute(table.delete().where(which))
    conn.execute(screen_tables.notes.update().filter_by(author_id=user_id).values(author_id=None))


def erase_person(conn: Connection, user_id: int) -> None:
    """Erases a person's data. Rows that other people's records need stay, without the name."""
    _anonymise_rulings(conn, user_id)
    _erase_from_log(conn, user_id)
    conn.execute(tables.refused_forms.delete().where(personal_data.holding_words_of(conn, user_id)))
    entrants = arena.entrants
    for table, number in ((seats, seats.c.number), (entrants, entrants.c.seed)):
        conn.execute(table.update().filter_by(user_id=user_id).values(_anonymous_values(number)))
    anonymise_roles(conn, user_id)
    _anonymise_members(conn, user_id)
    conn.execute(scenes.update().filter_by(host_id=user_id).values(host_id=None))
    conn.execute(arena.results.update().filter_by(user_id=user_id).values(user_id=None))
    conn.execute(matches.update().filter_by(host_id=user_id).values(host_id=None))
    standings = arena.standings
    conn.execute(standings.update().filter_by(user_id=user_id).values(name=ANONYMOUS, user_id=None))
    _drop_ratings(conn, personal_data.sheets_of(user_id))
    for table, column in personal_data.columns():
        # A grant goes once its role has been taken back.
        if table is not arena.grants:
            conn.execute(table.delete().where(column == user_id))


def anonymise_roles(conn: Connection, user_id: int, **scene: int) -> None:
    """Takes a person's name off their roles in every scene, or in the one with that `scene_id`."""
    theirs = roles.update().filter_by(user_id=user_id, **scene)
    name = ANONYMOUS + " " + roles.c.number.cast(roles.c.name.type)
    conn.execute(theirs.filter_by(narrates=False).values(name=name))
    conn.execute(theirs.values(user_id=None, player=ANONYMOUS, character_id=None))


def purges(conn: Connection) -> set[int]:
    """Returns the ids of the servers that are partly erased."""
    return set(conn.scalars(select(account_tables.purges.c.guild_id)))


def begin_purge(conn: Connection, guild_id: int) -> None:
    conn.execute(account_tables.purges.insert().values(guild_id=guild_id))


def erase_server_batch(conn: Connection, guild_id: int) -> bool:
    """Erases one batch of a server's data, and returns False once there is little left."""
    return any(
        batch_delete.delete_some(conn, each, each.c.guild_id == guild_id) for each in _by_server()
    )


def erase_server(conn: Connection, guild_id: int) -> None:
    for table in _by_server():
        conn.execute(table.delete().filter_by(guild_id=guild_id))


def servers(conn: Connection) -> set[int]:
    """Returns the id of every server that anything is stored for."""
    kept = (
        characters,
        autoproxies,
        tables.deliveries,
        letters,
        matches,
        prose,
        imports,
        tables.refused_forms,
        sheet_drafts,
        scenes,
        campaigns.campaigns,
        arena.arenas,
        arena.bars,
        suspensions,
        arena.rulings,
        arena.rewards,
        belt_tables.belts,
        arena.tournaments,
    )
    return set(conn.scalars(union(*(select(table.c.guild_id) for table in kept))))


def granting_servers(conn: Connection, user_id: int) -> set[int]:
    return set(conn.scalars(select(arena.grants.c.guild_id).filter_by(user_id=user_id)))


def departures(conn: Connection) -> dict[int, datetime]:
    return {row.guild_id: row.left_at for row in conn.execute(select(account_tables.departures))}


def set_departure(conn: Connection, guild_id: int, left_at: datetime | None) -> None:
    conn.execute(account_tables.departures.delete().filter_by(guild_id=guild_id))
    if left_at:
        conn.execute(account_tables.departures.insert().values(guild_id=guild_id, left_at=left_at))


def _erase_some_characters(conn: Connection, user_id: int) -> bool:
    """Deletes one batch of a person's characters who are in no match, scene or tournament."""
    places = (seats, roles, arena.entrants)
    idle = (~exists().where(each.c.character_id == characters.c.id) for each in places)
    spare = select(characters.c.id).filter_by(user_id=user_id).where(*idle)
    ids = conn.scalars(spare.limit(personal_data.ROWS + 1)).all()
    if len(ids) <= personal_data.ROWS:
        return False
    _drop_ratings(conn, select(sheets.c.id).where(sheets.c.character_id.in_(ids[1:])))
    conn.execute(characters.delete().where(characters.c.id.in_(ids[1:])))
    return True


def _drop_ratings(conn: Connection, sheet_ids: Select[Any]) -> None:
    """Deletes the sheets' standings, except on archived ladders, whose lines have names."""
    standings = arena.standings
    conn.execute(standings.delete().filter_by(name=None).where(standings.c.sheet_id.in_(sheet_ids)))


def _by_server() -> list[Table]:
    return [table for table in reversed(METADATA.sorted_tables) if "guild_id" in table.c]


def _anonymous_values(number: Column[int]) -> dict[str, Any]:
    """Returns the values that make a seat or an entrant anonymous."""
    return {
        "name": ANONYMOUS + " " + (number + 1).cast(seats.c.name.type),
        "user_id": None,
        "player": ANONYMOUS,
        "character_id": None,
        "portrait_id": None,
        "traits": (),
    }


def _anonymise_members(conn: Connection, user_id: int) -> None:
    """Keeps a person's places in campaigns, which the chapters refer to, without any name."""
    theirs = campaigns.members.update().filter_by(user_id=user_id)
    conn.execute(theirs.values(user_id=None, character_id=None, name=ANONYMOUS, player=ANONYMOUS))


def _anonymise_rulings(conn: Connection, user_id: int) -> None:
    rulings = arena.rulings
    by_them = rulings.update().filter_by(moderator_id=user_id)
    conn.execute(by_them.values(moderator_id=None, moderator=ANONYMOUS))
    conn.execute(
        rulings.update().filter_by(user_id=user_id).values(user_id=None, subject=ANONYMOUS)
    )


def _erase_from_log(conn: Connection, user_id: int) -> None:
    conn.execute(tables.posts.delete().where(staff_log_entries.erased_with(user_id)))
    for post in staff_log_entries.deleted_by(conn, user_id):
        staff_log_entries.reword(conn, post, replace(post.payload, deleter_id=None))
