"""Reads and saves all of one member's characters at once, in a few statements."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from more_itertools import sliced
from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Table,
    bindparam,
    func,
    select,
    union_all,
)

from bot.model.characters import Character
from bot.storage import rows
from bot.storage.arena.tables import corrections, results
from bot.storage.characters import groups
from bot.storage.characters.tables import characters, portraits, sheets
from bot.storage.characters.tags_and_autoproxy import Member

# One statement writes at most this many rows. The event loop gets a turn between two statements.
_BATCH = 200
_OWN_SHEETS = (
    select(sheets.c.id)
    .join(characters)
    .filter_by(guild_id=bindparam("guild_id"), user_id=bindparam("user_id"))
)
_XP = union_all(
    select(results.c.sheet_id, func.sum(results.c.worth))
    .where(results.c.counted, results.c.sheet_id.in_(_OWN_SHEETS))
    .group_by(results.c.sheet_id),
    select(corrections.c.sheet_id, func.sum(corrections.c.amount))
    .where(corrections.c.sheet_id.in_(_OWN_SHEETS))
    .group_by(corrections.c.sheet_id),
)


def xp(conn: Connection, member: Member) -> dict[int, int]:
    """Returns the XP of each of the member's sheets that has any, by the sheet's id."""
    totals: Counter[int] = Counter()
    for sheet_id, amount in conn.execute(_XP, {"guild_id": member[0], "user_id": member[1]}):
        totals[sheet_id] += int(amount or 0)
    return dict(totals)


class Rewrite:
    """Holds the rows that must be written to save some changes to characters."""

    def __init__(self, changes: Sequence[tuple[Character | None, Character]]) -> None:
        """Each change pairs the stored character, or None for a new one, with the new version."""
        self.changes = changes
        self.characters = [
            (new.id, rows.values(characters, new))
            for old, new in changes
            if not old or replace(old, sheets=new.sheets, group=new.group) != new
        ]
        self.regrouped = [new for old, new in changes if new.group != (old and old.group)]
        self.sheets = [
            (new, sheet.id, rows.values(sheets, sheet))
            for old, new in changes
            for sheet in new.sheets
            if not old or sheet not in old.sheets
        ]


def save(conn: Connection, member: Member, rewrite: Rewrite) -> None:
    """Writes the rows, and gives each new character its id."""
    # Two characters may be swapping names, which must be unique at every moment. So each first
    # gets a name with a line break, which no real name has.
    renamed = [new.id for old, new in rewrite.changes if old and old.name != new.name]
    _put(conn, characters, [(key, {"name": f"\n{key}"}) for key in renamed])
    _put(conn, characters, rewrite.characters)
    query = select(characters.c.name, characters.c.id).where(*_of(characters, member))
    ids = {row.name: row.id for row in conn.execute(query).all()}
    for _old, new in rewrite.changes:
        new.id = ids[new.name]
    owned = [(key, row | {"character_id": owner.id}) for owner, key, row in rewrite.sheets]
    _put(conn, sheets, owned)
    groups.save_members(conn, member, rewrite.regrouped)


def images(conn: Connection, portrait_ids: Sequence[int]) -> dict[int, bytes]:
    query = select(portraits.c.id, portraits.c.image).where(portraits.c.id.in_(portrait_ids))
    return {row.id: row.image for row in conn.execute(query)}


def add_portraits(conn: Connection, member: Member, pictures: Sequence[bytes]) -> list[int]:
    """Returns the new ids, which are the member's latest since transactions run one at a time."""
    if not pictures:
        return []
    owner = {"guild_id": member[0], "user_id": member[1]}
    _in_batches(conn, portraits.insert(), [owner | {"image": each} for each in pictures])
    newest = select(portraits.c.id).where(*_of(portraits, member)).order_by(portraits.c.id.desc())
    return sorted(conn.scalars(newest.limit(len(pictures))))


def _put(conn: Connection, table: Table, keyed: Sequence[tuple[int, dict[str, Any]]]) -> None:
    """Inserts the rows whose id is 0, and updates the others."""
    update = table.update().where(table.c.id == bindparam("row_id"))
    _in_batches(conn, update, [row | {"row_id": key} for key, row in keyed if key])
    _in_batches(conn, table.insert(), [row for key, row in keyed if not key])


def _in_batches(conn: Connection, statement: Executable, values: list[dict[str, Any]]) -> None:
    for batch in sliced(values, _BATCH):
        conn.execute(statement, batch)


def _of(table: Table, member: Member) -> tuple[ColumnElement[bool], ...]:
    return table.c.guild_id == member[0], table.c.user_id == member[1]
