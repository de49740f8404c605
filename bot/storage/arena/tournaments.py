"""Loads and saves tournaments, with their entrants and pairings."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Select, bindparam, select

from bot.model.arena import Contestant, Tournament
from bot.model.matches import Status
from bot.storage import rows
from bot.storage.arena.tables import entrants, pairings, tournaments
from bot.storage.fights.tables import matches
from rules.brackets import Pairing

UNFINISHED = ("open", "running")
_UNFINISHED_HERE = select(tournaments).where(
    tournaments.c.guild_id == bindparam("guild_id"), tournaments.c.status.in_(UNFINISHED)
)


def get(conn: Connection, tournament_id: int) -> Tournament | None:
    return next(iter(_load(conn, select(tournaments).filter_by(id=tournament_id))), None)


def of_match(conn: Connection, match_id: int) -> Tournament | None:
    query = select(tournaments).join(pairings).where(pairings.c.match_id == match_id)
    return next(iter(_load(conn, query)), None)


def unfinished(conn: Connection, guild_id: int) -> list[Tournament]:
    return _load(conn, _UNFINISHED_HERE, guild_id=guild_id)


def entered_by(conn: Connection, user_id: int) -> list[Tournament]:
    query = select(tournaments).join(entrants).where(entrants.c.user_id == user_id)
    return _load(conn, query.where(tournaments.c.status.in_(UNFINISHED)))


def latest(conn: Connection, guild_id: int, channel_ids: Sequence[int] = ()) -> Tournament | None:
    query = select(tournaments).filter_by(guild_id=guild_id).order_by(tournaments.c.id.desc())
    if channel_ids:
        query = query.where(tournaments.c.channel_id.in_(channel_ids))
    return next(iter(_load(conn, query.limit(1))), None)


def live_matches(conn: Connection, tournament_id: int) -> list[int]:
    query = select(matches.c.id).filter_by(status=Status.LIVE).join(pairings)
    return list(conn.scalars(query.filter_by(tournament_id=tournament_id).order_by(matches.c.id)))


def save(conn: Connection, tournament: Tournament) -> None:
    tournament.id = rows.put(conn, tournaments, tournament.id, rows.values(tournaments, tournament))
    key = {"tournament_id": tournament.id}
    rows.replace(conn, pairings, tournament.pairings, **key)
    conn.execute(entrants.delete().filter_by(**key))
    if seeded := list(enumerate(tournament.entrants)):
        batch = [rows.values(entrants, each, seed=seed, **key) for seed, each in seeded]
        conn.execute(entrants.insert(), batch)


def _load(conn: Connection, query: Select[Any], **parameters: int) -> list[Tournament]:
    found = rows.fetch(conn, Tournament, query, **parameters)
    for each in found:
        own = select(entrants).filter_by(tournament_id=each.id).order_by(entrants.c.seed)
        each.entrants = rows.fetch(conn, Contestant, own)
        met = select(pairings).filter_by(tournament_id=each.id)
        each.pairings = rows.fetch(conn, Pairing, met.order_by(pairings.c.round, pairings.c.slot))
    return found
