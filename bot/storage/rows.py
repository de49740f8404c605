"""Between records and rows."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, Insert, Table

T = TypeVar("T")
U = TypeVar("U")


def values(table: Table, record: object, **extra: Any) -> dict[str, Any]:
    """The record's fields that are columns of `table`, but for its id."""
    columns = _columns(table)
    return {key: value for key, value in vars(record).items() if key in columns} | extra


def add(conn: Connection, table: Table, row: dict[str, Any]) -> int:
    key = conn.execute(_insert(table), row).inserted_primary_key
    assert key
    return int(key[0])


def replace(conn: Connection, table: Table, records: Collection[object], **key: Any) -> None:
    """Puts `records` in place of the rows that have this key."""
    conn.execute(table.delete().filter_by(**key))
    if records:
        conn.execute(table.insert(), [values(table, each, **key) for each in records])


def fetch(conn: Connection, shape: type[T], query: Executable, **parameters: Any) -> list[T]:
    result = conn.execute(query, parameters)
    return list(map(_maker(shape, result.keys()), result.all()))


def fetch_pairs(
    conn: Connection, first: type[T], second: type[U], query: Executable, **parameters: Any
) -> list[tuple[T, U]]:
    """For a join: each row as two records."""
    result = conn.execute(query, parameters)
    one, other = _maker(first, result.keys()), _maker(second, result.keys())
    return [(one(row), other(row)) for row in result.all()]


def first(conn: Connection, shape: type[T], query: Executable, **parameters: Any) -> T | None:
    return next(iter(fetch(conn, shape, query, **parameters)), None)


@cache
def _columns(table: Table) -> frozenset[str]:
    return frozenset(table.c.keys()) - {"id"}


@cache
def _insert(table: Table) -> Insert:
    return table.insert()


def _maker(shape: type[T], keys: Iterable[str]) -> Callable[[Sequence[Any]], T]:
    fields = shape.__dataclass_fields__  # type: ignore[attr-defined]
    wanted = [(place, key) for place, key in enumerate(keys) if key in fields]
    return lambda row: shape(**{key: row[place] for place, key in wanted})
