"""Between records and rows."""

from collections.abc import Collection, Iterable
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, RowMapping, Table

T = TypeVar("T")


def values(table: Table, record: object, **extra: Any) -> dict[str, Any]:
    """The record's fields that are columns of `table`, but for its id."""
    own = {key: value for key, value in vars(record).items() if key in table.c and key != "id"}
    return own | extra


def add(conn: Connection, table: Table, row: dict[str, Any]) -> int:
    key = conn.execute(table.insert(), row).inserted_primary_key
    assert key
    return int(key[0])


def replace(conn: Connection, table: Table, records: Collection[object], **key: Any) -> None:
    """Puts `records` in place of the rows that have this key."""
    conn.execute(table.delete().filter_by(**key))
    if records:
        conn.execute(table.insert(), [values(table, each, **key) for each in records])


def record(shape: type[T], row: RowMapping) -> T:
    fields: Iterable[str] = shape.__dataclass_fields__  # type: ignore[attr-defined]
    return shape(**{key: row[key] for key in fields if key in row})


def fetch(conn: Connection, shape: type[T], query: Executable, **parameters: Any) -> list[T]:
    return [record(shape, row) for row in conn.execute(query, parameters).mappings()]


def first(conn: Connection, shape: type[T], query: Executable, **parameters: Any) -> T | None:
    return next(iter(fetch(conn, shape, query, **parameters)), None)
