"""Queries about the ledger of results, the XP that it adds up to, and the ladder's standings."""

from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from bot.model.arena import LedgerLine, Standing, WinLossRecord
from bot.storage import rows
from bot.storage.arena.tables import corrections, results, standings
from bot.storage.characters.characters import HIDDEN, PUBLIC_NAME
from bot.storage.characters.tables import characters, sheets

VOID = "void"

_IN_ORDER = select(results).order_by(results.c.ended_at, results.c.match_id, results.c.seat)
_OF_SHEET = (results.c.sheet_id == bindparam("sheet_id")) & results.c.flaw.is_distinct_from(VOID)
_RECORD = select(
    *(func.count().filter(results.c.outcome == each) for each in ("win", "draw", "loss")),
    func.sum(results.c.attacks),
    func.sum(results.c.hits),
).where(_OF_SHEET)


def _xp_of(sheet_id: ColumnElement[int]) -> ColumnElement[int]:
    earned = select(func.sum(results.c.worth)).filter_by(sheet_id=sheet_id, counted=True)
    given = select(func.sum(corrections.c.amount)).filter_by(sheet_id=sheet_id)
    return func.coalesce(earned.scalar_subquery(), 0) + func.coalesce(given.scalar_subquery(), 0)


_XP = select(_xp_of(bindparam("sheet_id")))


def add(conn: Connection, lines: Sequence[LedgerLine]) -> None:
    conn.execute(results.insert(), [rows.values(results, line) for line in lines])


def remove(conn: Connection, match_id: int) -> None:
    conn.execute(results.delete().filter_by(match_id=match_id))


def of_match(conn: Connection, match_id: int) -> list[LedgerLine]:
    return rows.fetch(conn, LedgerLine, _IN_ORDER.filter_by(match_id=match_id))


def record(conn: Connection, sheet_id: int) -> WinLossRecord:
    return WinLossRecord(
        *(int(each or 0) for each in conn.execute(_RECORD, {"sheet_id": sheet_id}).one())
    )


def has_rated(conn: Connection, sheet_id: int) -> bool:
    query = select(results.c.id).filter_by(sheet_id=sheet_id, counted=True)
    return conn.scalar(query.limit(1)) is not None


def latest(conn: Connection, sheet_id: int, limit: int) -> list[LedgerLine]:
    """Returns a sheet's latest results that are not void, the newest first."""
    query = select(results).where(_OF_SHEET)
    query = query.order_by(results.c.ended_at.desc(), results.c.match_id.desc()).limit(limit)
    return rows.fetch(conn, LedgerLine, query, sheet_id=sheet_id)


def xp(conn: Connection, sheet_id: int) -> int:
    return int(conn.scalar(_XP, {"sheet_id": sheet_id}) or 0)


def most_xp(
    conn: Connection, guild_id: int, user_ids: Collection[int]
) -> list[tuple[int, str, int]]:
    """Returns the XP of each person's best sheet in each system, as (user id, system, XP)."""
    query = (
        select(characters.c.user_id, sheets.c.system, func.max(_xp_of(sheets.c.id)))
        .join_from(characters, sheets)
        .where(characters.c.guild_id == guild_id, characters.c.user_id.in_(user_ids))
        .group_by(characters.c.user_id, sheets.c.system)
    )
    return [(user_id, system, int(most)) for user_id, system, most in conn.execute(query)]


def correct(conn: Connection, sheet_id: int, amount: int) -> None:
    conn.execute(corrections.insert(), {"sheet_id": sheet_id, "amount": amount})


def forgive_debt(conn: Connection, sheet_id: int, match_id: int) -> None:
    """Adds a correction if a sheet's XP has fallen below 0 because a match stopped counting.

    That happens when a moderator had already taken the XP away. The correction is removed if the
    match comes to count again.
    """
    key = {"sheet_id": sheet_id, "match_id": match_id}
    conn.execute(corrections.delete().filter_by(**key))
    if (balance := xp(conn, sheet_id)) < 0:
        conn.execute(corrections.insert(), key | {"amount": -balance})


def standing(conn: Connection, sheet_id: int | None, season: int) -> Standing | None:
    query = select(standings).filter_by(sheet_id=sheet_id, season=season)
    return rows.first(conn, Standing, query)


def scores(
    conn: Connection, character_ids: Collection[int], system: str, season: int
) -> dict[int, float]:
    """Returns the ladder score of each of these characters that is rated, by character id."""
    query = (
        select(sheets.c.character_id, standings.c.score)
        .join(standings, (standings.c.sheet_id == sheets.c.id) & (standings.c.season == season))
        .where(sheets.c.character_id.in_(character_ids), sheets.c.system == system)
    )
    return {row.character_id: row.score for row in conn.execute(query)}


def archive(conn: Connection, guild_id: int, season: int) -> None:
    """Copies each character's name and owner into the ladder, which no longer follows them."""
    own = (sheets.c.id == standings.c.sheet_id) & (characters.c.id == sheets.c.character_id)
    copied = {
        key: select(column).where(own, ~HIDDEN).scalar_subquery()
        for key, column in (("name", PUBLIC_NAME), ("user_id", characters.c.user_id))
    }
    conn.execute(standings.update().filter_by(guild_id=guild_id, season=season).values(copied))


def ladder(
    conn: Connection, guild_id: int, system: str, season: int, skip: int, limit: int
) -> list[Standing]:
    """Returns a page of the ladder, best first, without hidden or mid-season deleted characters."""
    name = func.coalesce(standings.c.name, PUBLIC_NAME)
    query = (
        select(*(each for each in standings.c if each.name != "name"), name.label("name"))
        .where(standings.c.guild_id == guild_id, standings.c.system == system)
        .where(standings.c.season == season, name.is_not(None), HIDDEN.is_not(True))
        .outerjoin(sheets, sheets.c.id == standings.c.sheet_id)
        .outerjoin(characters)
        .order_by(standings.c.score.desc(), standings.c.sheet_id)
    )
    return rows.fetch(conn, Standing, query.offset(skip).limit(limit))
