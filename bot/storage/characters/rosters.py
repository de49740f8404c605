"""All of one member's characters at once, in a few statements however many they are."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Table,
    TableClause,
    bindparam,
    func,
    select,
)

from bot.model.characters import Character
from bot.storage.arena.tables import corrections, results
from bot.storage.characters.tags_and_autoproxy import Member
from bot.storage.tables import characters, portraits, sheets
from bot.storage.unparsed import twin, written

# Rows to a statement. The event loop gets a turn between two statements.
_BATCH = 200
_CHARACTERS, _SHEETS = twin(characters), twin(sheets)


def xp(conn: Connection, member: Member) -> dict[int, int]:
    """By sheet, for those that have any."""
    own = select(sheets.c.id).join(characters).where(*_of(characters, member))
    earned = select(results.c.sheet_id, func.sum(results.c.worth)).filter_by(counted=True)
    given = select(corrections.c.sheet_id, func.sum(corrections.c.amount))
    totals: Counter[int] = Counter()
    for query, column in ((earned, results.c.sheet_id), (given, corrections.c.sheet_id)):
        for sheet_id, amount in conn.execute(query.where(column.in_(own)).group_by(column)):
            totals[sheet_id] += int(amount or 0)
    return dict(totals)


class Rewrite:
    """The rows that some changes come to. Many are slow to work out, so make it on a worker."""

    def __init__(self, changes: Sequence[tuple[Character | None, Character]]) -> None:
        """Each is a character as stored, if they are, and as they shall be."""
        self.changes = changes
        self.characters = [
            (new.id, written(characters, new))
            for old, new in changes
            if not old or replace(old, sheets=new.sheets) != new
        ]
        self.sheets = [
            (new, sheet.id, written(sheets, sheet))
            for old, new in changes
            for sheet in new.sheets
            if not old or sheet not in old.sheets
        ]


def save(conn: Connection, member: Member, rewrite: Rewrite) -> None:
    """New characters get their ids."""
    # Two may be swapping names, which must be unique at every moment. No real one has a break.
    renamed = [new.id for old, new in rewrite.changes if old and old.name != new.name]
    _put(conn, _CHARACTERS, [(key, {"name": f"\n{key}"}) for key in renamed])
    _put(conn, _CHARACTERS, rewrite.characters)
    query = select(characters.c.name, characters.c.id).where(*_of(characters, member))
    ids = {row.name: row.id for row in conn.execute(query).all()}
    for _old, new in rewrite.changes:
        new.id = ids[new.name]
    owned = [(key, row | {"character_id": owner.id}) for owner, key, row in rewrite.sheets]
    _put(conn, _SHEETS, owned)


def images(conn: Connection, portrait_ids: Sequence[int]) -> dict[int, bytes]:
    query = select(portraits.c.id, portraits.c.image).where(portraits.c.id.in_(portrait_ids))
    return {row.id: row.image for row in conn.execute(query)}


def add_portraits(conn: Connection, member: Member, pictures: Sequence[bytes]) -> list[int]:
    """Returns their ids. Only one transaction at a time serves a member, so they are the last."""
    if not pictures:
        return []
    owner = {"guild_id": member[0], "user_id": member[1]}
    _in_batches(conn, portraits.insert(), [owner | {"image": each} for each in pictures])
    newest = select(portraits.c.id).where(*_of(portraits, member)).order_by(portraits.c.id.desc())
    return sorted(conn.scalars(newest.limit(len(pictures))))


def _put(conn: Connection, table: TableClause, keyed: Sequence[tuple[int, dict[str, Any]]]) -> None:
    """A row whose id is 0 is new."""
    update = table.update().where(table.c.id == bindparam("row_id"))
    _in_batches(conn, update, [row | {"row_id": key} for key, row in keyed if key])
    _in_batches(conn, table.insert(), [row for key, row in keyed if not key])


def _in_batches(conn: Connection, statement: Executable, values: list[dict[str, Any]]) -> None:
    for start in range(0, len(values), _BATCH):
        conn.execute(statement, values[start : start + _BATCH])


def _of(table: Table, member: Member) -> tuple[ColumnElement[bool], ...]:
    return table.c.guild_id == member[0], table.c.user_id == member[1]
