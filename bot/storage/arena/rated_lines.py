"""Queries about the ratings in a season's ledger, where each follows from its sheet's last."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, ScalarSelect, bindparam, select, true, tuple_

from bot.model.arena import LedgerLine, Rating
from bot.storage import rows
from bot.storage.arena.tables import results, standings
from bot.storage.characters.tables import sheets
from bot.storage.columns import UtcDateTime
from bot.storage.shards import Shards

# The ledger is ordered by when a match ended, and then by the match's id.
Place = tuple[datetime, int]

_line, _link = results.alias("line"), results.alias("link")
_PLACE = (results.c.ended_at, results.c.match_id)
_LINK_PLACE = (_link.c.ended_at, _link.c.match_id)
_LINE_PLACE = tuple_(_line.c.ended_at, _line.c.match_id)
_GIVEN = _line.c.id.in_(bindparam("lines"))


def _nearest(*where: ColumnElement[bool], backwards: bool) -> ScalarSelect[Any]:
    order = [each.desc() if backwards else each for each in _LINK_PLACE]
    query = select(_link.c.id).where(_link.c.counted == true(), *where)
    return query.order_by(*order).limit(1).scalar_subquery()


_SAME_CHAIN = (_link.c.sheet_id == _line.c.sheet_id, _link.c.season == _line.c.season)
_PREVIOUS = _nearest(*_SAME_CHAIN, tuple_(*_LINK_PLACE) < _LINE_PLACE, backwards=True)
_FOLLOWING = _nearest(*_SAME_CHAIN, tuple_(*_LINK_PLACE) > _LINE_PLACE, backwards=False)
_LAST = _nearest(
    _link.c.sheet_id == sheets.c.id, _link.c.season == bindparam("season"), backwards=True
)

_BEFORE = select(results.c.sheet_id, results.c.rating).where(
    results.c.id.in_(select(_PREVIOUS).where(_GIVEN))
)
_OUTDATE = (
    results.update().where(results.c.id.in_(select(_FOLLOWING).where(_GIVEN))).values(stale=True)
)
_LATEST = select(results).where(
    results.c.id.in_(select(_LAST).where(sheets.c.id.in_(bindparam("sheets"))))
)
_FROM = (
    select(results)
    .filter_by(guild_id=bindparam("guild_id"), counted=true(), season=bindparam("season"))
    .where(
        tuple_(*_PLACE)
        >= tuple_(
            bindparam("ended_at", type_=UtcDateTime),
            bindparam("match_id", type_=results.c.match_id.type),
        )
    )
    .order_by(*_PLACE, results.c.seat)
    .limit(bindparam("limit"))
)
_STALE = select(results).filter_by(stale=true()).order_by(results.c.guild_id, *_PLACE).limit(1)
_STALE_IN = _STALE.filter_by(guild_id=bindparam("guild_id"))
_SAVE = results.update().filter_by(id=bindparam("line"))


def starting_at(
    conn: Connection, guild_id: int, season: int, place: Place, limit: int
) -> list[LedgerLine]:
    wanted = {"guild_id": guild_id, "season": season, "ended_at": place[0], "match_id": place[1]}
    return rows.fetch(conn, LedgerLine, _FROM, **wanted, limit=limit)


def first_stale(conn: Connection, shards: Shards, after: int = 0) -> LedgerLine | None:
    """Returns the oldest stale line of the first server after `after` that has one."""
    query = _STALE.where(results.c.guild_id > after, shards.owning(results.c.guild_id))
    return rows.first(conn, LedgerLine, query)


def any_stale(conn: Connection, guild_id: int) -> bool:
    return conn.scalar(_STALE_IN, {"guild_id": guild_id}) is not None


def before(conn: Connection, lines: Collection[LedgerLine]) -> dict[int | None, Rating | None]:
    """Returns the rating that each sheet had before its line. An unrated sheet is left out."""
    found = conn.execute(_BEFORE, {"lines": [line.id for line in lines]})
    return {row.sheet_id: row.rating for row in found}


def outdate_following(conn: Connection, lines: Collection[LedgerLine]) -> None:
    """Marks as stale the line that follows each of these for the same sheet."""
    if lines:
        conn.execute(_OUTDATE, {"lines": [line.id for line in lines]})


def save(conn: Connection, lines: Sequence[LedgerLine]) -> None:
    if changes := [
        {"line": line.id, "counted": line.counted, "rating": line.rating, "stale": line.stale}
        for line in lines
    ]:
        conn.execute(_SAVE, changes)


def post_standings(conn: Connection, season: int, sheet_ids: Collection[int]) -> None:
    """Puts each sheet's latest rating on the ladder, unless that rating is not known yet."""
    latest = rows.fetch(conn, LedgerLine, _LATEST, season=season, sheets=list(sheet_ids))
    known = set(sheet_ids) - {line.sheet_id for line in latest if not line.rating}
    conn.execute(standings.delete().filter_by(season=season).where(standings.c.sheet_id.in_(known)))
    if kept := [
        rows.values(standings, line, **vars(line.rating)) for line in latest if line.rating
    ]:
        conn.execute(standings.insert(), kept)
