"""Deletes or updates rows in batches, when they are too many for one transaction.

The last batch of each kind is always left to the caller. So a small erasure takes a single
transaction, and the transaction that ends a large erasure is small.
"""

from functools import cache
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Select, Table, bindparam, select

from bot.storage.account import personal_data
from bot.storage.schema import METADATA


def delete_some(conn: Connection, table: Table, which: ColumnElement[bool]) -> bool:
    """Deletes one batch of these rows, or of the rows that would cascade from them.

    Returns False, and deletes nothing, if only the last batch is left.
    """
    keys, more = _next_batch(conn, table, which)
    for part, owner in _cascades_from(table) if keys else ():
        if delete_some(conn, part, owner.in_([key["key_id"] for key in keys])):
            return True
    if more:
        conn.execute(table.delete().where(*_by_key(table)), keys)
    return more


def update_some(conn: Connection, table: Table, which: ColumnElement[bool], **values: Any) -> bool:
    """Updates one batch of these rows, or returns False if only the last batch is left.

    `values` must change the rows so that `which` no longer matches them.
    """
    keys, more = _next_batch(conn, table, which)
    if more:
        conn.execute(table.update().where(*_by_key(table)).values(values), keys)
    return more


def _next_batch(
    conn: Connection, table: Table, which: ColumnElement[bool]
) -> tuple[list[dict[str, Any]], bool]:
    """Returns the primary keys of one batch, and whether more rows follow."""
    size = personal_data.rows_at_once(table)
    found = conn.execute(_keys(table).where(which).limit(size + 1)).mappings().all()
    return [dict(row) for row in found[:size]], len(found) > size


@cache
def _keys(table: Table) -> Select[Any]:
    return select(*(each.label(f"key_{each.name}") for each in table.primary_key))


def _by_key(table: Table) -> list[ColumnElement[bool]]:
    return [each == bindparam(f"key_{each.name}") for each in table.primary_key]


@cache
def _cascades_from(table: Table) -> list[tuple[Table, Column[Any]]]:
    """Returns the tables that a deletion from `table` cascades to, each with its foreign key."""
    keys = (key for other in METADATA.tables.values() for key in other.foreign_keys)
    own = (key for key in keys if key.ondelete == "CASCADE" and key.column.table is table)
    return [(key.parent.table, key.parent) for key in own]
