"""Reads and trims the tables of which a campaign keeps only the newest rows."""

from typing import TypeVar

from sqlalchemy import ColumnElement, Connection, Table, select

from bot.model.screen import Recent
from bot.storage import rows

T = TypeVar("T")

_PAGE = 10


def page(
    conn: Connection, shape: type[T], table: Table, which: ColumnElement[bool], before: int
) -> Recent[T]:
    """Returns the newest rows whose ids are under `before`, or the newest of all if that is 0."""
    query = select(table).where(which, *([table.c.id < before] if before else []))
    found = rows.fetch(conn, shape, query.order_by(table.c.id.desc()).limit(_PAGE + 1))
    return Recent(found[:_PAGE], len(found) > _PAGE)


def keep(conn: Connection, table: Table, count: int, **key: object) -> None:
    """Deletes all but the newest `count` of the rows that have this key."""
    ids = select(table.c.id).filter_by(**key).order_by(table.c.id.desc()).correlate(None)
    too_old = ids.offset(count).limit(1).scalar_subquery()
    conn.execute(table.delete().filter_by(**key).where(table.c.id <= too_old))
