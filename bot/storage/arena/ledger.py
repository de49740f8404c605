"""Results, the XP that they add up to, and the standings."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, bindparam, func, select

from bot.storage import rows
from bot.storage.arena.records import Result, Standing
from bot.storage.arena.tables import corrections, results, standings
from bot.storage.tables import characters

VOID = "void"

_IN_ORDER = select(results).order_by(results.c.ended_at, results.c.match_id, results.c.seat)


@dataclass
class _Named:
    name: str


def add(conn: Connection, lines: Sequence[Result]) -> None:
    conn.execute(results.insert(), [rows.values(results, line) for line in lines])


def remove(conn: Connection, match_id: int) -> None:
    conn.execute(results.delete().filter_by(match_id=match_id))


def of_match(conn: Connection, match_id: int) -> list[Result]:
    return rows.fetch(conn, Result, _IN_ORDER.filter_by(match_id=match_id))


def of_guild(conn: Connection, guild_id: int) -> list[Result]:
    return rows.fetch(conn, Result, _IN_ORDER.filter_by(guild_id=guild_id))


def of_character(conn: Connection, character_id: int) -> list[Result]:
    lines = rows.fetch(conn, Result, _IN_ORDER.filter_by(character_id=character_id))
    return [line for line in lines if line.flaw != VOID]


def of_people(
    conn: Connection, guild_id: int, user_ids: Collection[int], since: datetime
) -> list[Result]:
    query = _IN_ORDER.where(results.c.user_id.in_(user_ids), results.c.ended_at > since)
    return rows.fetch(conn, Result, query.filter_by(guild_id=guild_id))


def mark_counted(conn: Connection, lines: Sequence[Result]) -> None:
    if lines:
        marks = [{"line": line.id, "counted": line.counted} for line in lines]
        conn.execute(results.update().filter_by(id=bindparam("line")), marks)


def xp(conn: Connection, character_id: int) -> int:
    return max(0, _balance(conn, character_id))


def _balance(conn: Connection, character_id: int) -> int:
    """Below 0 when XP that a moderator took away was then also voided."""
    earned = select(func.sum(results.c.worth)).filter_by(character_id=character_id, counted=True)
    given = select(func.sum(corrections.c.amount)).filter_by(character_id=character_id)
    parts = conn.execute(select(earned.scalar_subquery(), given.scalar_subquery())).one()
    return sum(int(part or 0) for part in parts)


def correct(conn: Connection, character_id: int, amount: int) -> None:
    amount += max(0, -_balance(conn, character_id))
    conn.execute(corrections.insert(), {"character_id": character_id, "amount": amount})


def standing(conn: Connection, character_id: int | None, season: int) -> Standing | None:
    query = select(standings).filter_by(character_id=character_id, season=season)
    return rows.first(conn, Standing, query)


def save_standing(conn: Connection, kept: Standing) -> None:
    rows.replace(conn, standings, [kept], character_id=kept.character_id, season=kept.season)


def replace_standings(conn: Connection, guild_id: int, kept: Collection[Standing]) -> None:
    rows.replace(conn, standings, kept, guild_id=guild_id)


def ladder(
    conn: Connection, guild_id: int, system: str, season: int, skip: int, limit: int
) -> list[tuple[str, Standing]]:
    """Names and standings, best first. Deleted characters are left out."""
    query = (
        select(standings, characters.c.name)
        .where(standings.c.guild_id == guild_id, standings.c.system == system)
        .where(standings.c.season == season)
        .join(characters, characters.c.id == standings.c.character_id)
        .order_by(standings.c.score.desc(), standings.c.character_id)
    )
    found = rows.fetch_pairs(conn, _Named, Standing, query.offset(skip).limit(limit))
    return [(named.name, each) for named, each in found]
