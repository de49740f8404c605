"""Stores the sheets that people are building by menus."""

from sqlalchemy import Connection, select

from bot.model.sheet_drafts import SheetDraft
from bot.storage import rows
from bot.storage.tables import sheet_drafts


def find(conn: Connection, guild_id: int, user_id: int, **key: object) -> SheetDraft | None:
    """Returns the person's draft that has these values in its columns."""
    query = select(sheet_drafts).filter_by(guild_id=guild_id, user_id=user_id, **key)
    return rows.first(conn, SheetDraft, query)


def latest(conn: Connection, guild_id: int, user_id: int) -> SheetDraft | None:
    """Returns the draft that the person changed last, among those that hold any change."""
    column = sheet_drafts.c
    query = select(sheet_drafts).filter_by(guild_id=guild_id, user_id=user_id)
    query = query.where(column.chosen != column.original)
    query = query.order_by(column.changed_at.desc(), column.id.desc()).limit(1)
    return rows.first(conn, SheetDraft, query)


def save(conn: Connection, draft: SheetDraft) -> None:
    draft.id = rows.put(conn, sheet_drafts, draft.id, rows.values(sheet_drafts, draft))


def delete(conn: Connection, draft: SheetDraft) -> None:
    conn.execute(sheet_drafts.delete().filter_by(id=draft.id))
