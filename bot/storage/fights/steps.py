"""Appends to a match's log and reads it, along with its checkpoints. Steps never change."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.exc import IntegrityError

from bot.storage import rows
from bot.storage.fights.tables import checkpoints, steps
from rules.errors import Refusal
from rules.records.log import Entry, Step
from rules.state import Match

_APPEND = steps.insert()
_KEEP = checkpoints.insert()
_READ = (
    select(steps)
    .filter_by(match_id=bindparam("match_id"))
    .where(steps.c.number.between(bindparam("first"), bindparam("last")))
    .order_by(steps.c.number)
)


def append(conn: Connection, match_id: int, taken: Sequence[Step], now: datetime) -> None:
    batch = [
        {
            "match_id": match_id,
            "number": step.number,
            "action": step.action,
            "dice": step.dice,
            "events": step.events,
            "cause": step.cause,
            "place": step.place,
            "taken_at": now,
        }
        for step in taken
    ]
    try:
        conn.execute(_APPEND, batch)
    except IntegrityError as error:
        raise Refusal("already-done") from error


def read(conn: Connection, match_id: int, first: int, last: int) -> list[Step]:
    return rows.fetch(conn, Step, _READ, match_id=match_id, first=first, last=last)


def latest_deliberate(
    conn: Connection, match_id: int, before: int, limit: int
) -> list[tuple[int, Entry]]:
    """Returns the latest steps that did not follow automatically from another, except step 0."""
    query = select(steps.c.number, steps.c.action).filter_by(match_id=match_id, place=0)
    query = query.where(steps.c.number.between(1, before - 1)).order_by(steps.c.number.desc())
    return [(number, action) for number, action in conn.execute(query.limit(limit))]


def checkpoint(conn: Connection, match_id: int, step: int) -> tuple[int, Match] | None:
    """Returns the nearest checkpoint at or before `step`, as its step's number and its state."""
    query = select(checkpoints).filter_by(match_id=match_id).where(checkpoints.c.step <= step)
    found = conn.execute(query.order_by(checkpoints.c.step.desc()).limit(1)).first()
    return (found.step, found.state) if found else None


def keep_checkpoint(conn: Connection, match_id: int, step: int, state: Match) -> None:
    conn.execute(_KEEP, {"match_id": match_id, "step": step, "state": state})


def match_of_cause(conn: Connection, cause: int) -> int | None:
    """Returns the id of the first match in which the interaction `cause` took a step."""
    query = select(steps.c.match_id).filter_by(cause=cause).order_by(steps.c.match_id)
    return conn.scalar(query.limit(1))
