"""Takes a slice off rows that are too many to erase in one transaction.

The last slice of each kind is always left. So a small erasure is all one transaction, and the one
that ends a large erasure is small.
"""

from functools import cache
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Select, Table, bindparam, select

from bot.storage.account import personal_data
from bot.storage.schema import METADATA


def delete_some(conn: Connection, table: Table, which: ColumnElement[bool]) -> bool:
    """Whether there was any to spare, among these rows or among what would go with them."""
    keys, more = _slice(conn, table, which)
    for part, owner in _parts_of(table) if keys else ():
        if delete_some(conn, part, owner.in_([key["key_id"] for key in keys])):
            return True
    if more:
        conn.execute(table.delete().where(*_by_key(table)), keys)
    return more


def update_some(conn: Connection, table: Table, which: ColumnElement[bool], **values: Any) -> bool:
    """`values` must take the rows out of `which`. Whether there were any to spare."""
    keys, more = _slice(conn, table, which)
    if more:
        conn.execute(table.update().where(*_by_key(table)).values(values), keys)
    return more


def _slice(
    conn: Connection, table: Table, which: ColumnElement[bool]
) -> tuple[list[dict[str, Any]], bool]:
    """Its keys, and whether more rows follow."""
    size = personal_data.rows_at_once(table)
    found = conn.execute(_keys(table).where(which).limit(size + 1)).mappings().all()
    return [dict(row) for row in found[:size]], len(found) > size


@cache
def _keys(table: Table) -> Select[Any]:
    return select(*(each.label(f"key_{each.name}") for each in table.primary_key))


def _by_key(table: Table) -> list[ColumnElement[bool]]:
    return [each == bindparam(f"key_{each.name}") for each in table.primary_key]


@cache
def _parts_of(table: Table) -> list[tuple[Table, Column[Any]]]:
    """The tables whose rows go with its own, each with the column that says whose they are."""
    keys = (key for other in METADATA.tables.values() for key in other.foreign_keys)
    own = (key for key in keys if key.ondelete == "CASCADE" and key.column.table is table)
    return [(key.parent.table, key.parent) for key in own]
