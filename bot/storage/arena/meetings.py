"""Counts how often the same two people have fought each other, for the rule against repeats."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Connection, and_, bindparam, func, select, tuple_

from bot.model.arena import LedgerLine
from bot.storage.arena.tables import results
from bot.storage.columns import UtcDateTime

# A pair holds two user ids, the lower one first.
Pair = tuple[int, int]

_one, _other = results.alias("one"), results.alias("other")
_PEOPLE = (_one.c.user_id, _other.c.user_id)
_PLACE = (_one.c.ended_at, _one.c.match_id)
_ENDED_AT = bindparam("ended_at", type_=UtcDateTime)
_HERE = tuple_(_ENDED_AT, bindparam("match_id", type_=results.c.match_id.type))
_MEETINGS = (
    select(*(each.label(name) for each, name in zip(_PEOPLE, ("low", "high"), strict=True)))
    .join_from(
        _one, _other, and_(_one.c.match_id == _other.c.match_id, _one.c.side != _other.c.side)
    )
    .where(_one.c.guild_id == bindparam("guild_id"))
    .where(_one.c.user_id.in_(bindparam("lows")), _other.c.user_id.in_(bindparam("highs")))
    .where(_one.c.flaw.is_(None), _one.c.repeat_matches.is_not(None))
)
_BEFORE = (
    _MEETINGS.add_columns(func.count())
    .where(_one.c.ended_at > bindparam("since"), tuple_(*_PLACE) < _HERE)
    .group_by(*_PEOPLE)
)
_SINCE = (
    _MEETINGS.add_columns(_one.c.ended_at)
    .where(_one.c.ended_at > bindparam("since"))
    .order_by(_one.c.ended_at)
)
_LATER = (
    _MEETINGS.add_columns(
        _one.c.match_id,
        _one.c.repeat_matches,
        func.row_number().over(partition_by=_PEOPLE, order_by=_PLACE).label("nth"),
    )
    .where(_one.c.ended_at >= _ENDED_AT, tuple_(*_PLACE) > _HERE)
    .subquery()
)
_NEXT = select(_LATER).where(_LATER.c.nth <= _LATER.c.repeat_matches)


def pair(one: int, other: int) -> Pair:
    return min(one, other), max(one, other)


def times_since(
    conn: Connection, guild_id: int, pairs: Collection[Pair], since: datetime
) -> dict[Pair, list[datetime]]:
    """Returns the times at which each pair has met after `since`, the earliest first."""
    times: dict[Pair, list[datetime]] = {each: [] for each in pairs}
    for low, high, when in conn.execute(_SINCE, _among(guild_id, pairs) | {"since": since}):
        if (low, high) in times:
            times[low, high].append(when)
    return times


def most_before(
    conn: Connection, line: LedgerLine, pairs: Collection[Pair], since: datetime
) -> int:
    """Returns the most times that any of the pairs met between `since` and the line's match."""
    found = conn.execute(_BEFORE, _about(line, pairs) | {"since": since})
    return max((times for low, high, times in found if (low, high) in pairs), default=0)


def next_after(conn: Connection, line: LedgerLine, pairs: Collection[Pair]) -> set[int]:
    """Returns the ids of the later matches that the line's match could turn into repeats.

    Only the next few can be affected, since any after them have enough other meetings in between.
    """
    found = conn.execute(_NEXT, _about(line, pairs))
    return {row.match_id for row in found if (row.low, row.high) in pairs}


def _about(line: LedgerLine, pairs: Collection[Pair]) -> dict[str, object]:
    return _among(line.guild_id, pairs) | {"ended_at": line.ended_at, "match_id": line.match_id}


def _among(guild_id: int, pairs: Collection[Pair]) -> dict[str, object]:
    return {
        "guild_id": guild_id,
        "lows": list({low for low, _ in pairs}),
        "highs": list({high for _, high in pairs}),
    }
