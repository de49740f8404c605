"""Converts between dataclass records and table rows, and runs the queries common to all tables."""

from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import timedelta
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Executable, Insert, Table, bindparam, select

T = TypeVar("T")


def values(table: Table, record: object, **extra: Any) -> dict[str, Any]:
    """Returns the record's fields that are columns of `table`, except for its id."""
    columns = _columns(table)
    return {key: value for key, value in vars(record).items() if key in columns} | extra


def add(conn: Connection, table: Table, row: dict[str, Any]) -> int:
    key = conn.execute(_insert(table), row).inserted_primary_key
    assert key
    return int(key[0])


def put(conn: Connection, table: Table, key: int, row: dict[str, Any]) -> int:
    """Updates the row with that id, or adds one if it is 0. Returns the id."""
    if not key:
        return add(conn, table, row)
    conn.execute(table.update().filter_by(id=key), row)
    return key


def replace(conn: Connection, table: Table, records: Collection[object], **key: Any) -> None:
    """Puts `records` in place of the rows that have this key."""
    conn.execute(table.delete().filter_by(**key))
    if records:
        conn.execute(table.insert(), [values(table, each, **key) for each in records])


def postpone(
    conn: Connection, activities: Table, which: ColumnElement[bool], by: timedelta
) -> None:
    """Postpones the schedules of those matches or scenes, without loading the rest of them."""
    times = (activities.c.due_at, activities.c.active_at, activities.c.wake_at)
    # The rows are taken in the order in which another process would lock them.
    found = conn.execute(select(activities.c.id, *times).where(which).order_by(activities.c.id))
    moved = [
        {"row_id": key} | {time.name: at and at + by for time, at in zip(times, row, strict=True)}
        for key, *row in found
    ]
    if moved:
        conn.execute(activities.update().filter_by(id=bindparam("row_id")), moved)


def fetch(conn: Connection, shape: type[T], query: Executable, **parameters: Any) -> list[T]:
    result = conn.execute(query, parameters)
    return list(map(maker(shape, result.keys()), result.all()))


def first(conn: Connection, shape: type[T], query: Executable, **parameters: Any) -> T | None:
    return next(iter(fetch(conn, shape, query, **parameters)), None)


@cache
def _columns(table: Table) -> frozenset[str]:
    return frozenset(table.c.keys()) - {"id"}


@cache
def _insert(table: Table) -> Insert:
    return table.insert()


def maker(shape: type[T], keys: Iterable[str]) -> Callable[[Sequence[Any]], T]:
    """Returns a function that builds a `shape` from a row whose columns are named by `keys`."""
    wanted = _places(shape, tuple(keys))  # type: ignore[arg-type]
    return lambda row: shape(**{key: row[place] for place, key in wanted})


@cache
def _places(shape: Any, keys: tuple[str, ...]) -> list[tuple[int, str]]:
    return [(place, key) for place, key in enumerate(keys) if key in shape.__dataclass_fields__]
