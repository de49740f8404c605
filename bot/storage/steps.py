"""The match log. Steps are only ever appended."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from bot.storage import rows
from bot.storage.tables import steps
from rules.errors import Refusal
from rules.log import Step

_APPEND = steps.insert()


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
    query = select(steps).where(steps.c.match_id == match_id, steps.c.number.between(first, last))
    return rows.fetch(conn, Step, query.order_by(steps.c.number))
