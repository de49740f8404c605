"""Stores the sheets that people are building by menus."""

from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from bot.model.sheet_drafts import SheetDraft
from bot.storage import rows
from bot.storage.characters.tables import sheet_drafts

_LATEST = (
    select(sheet_drafts)
    .filter_by(guild_id=bindparam("guild_id"), user_id=bindparam("user_id"), campaign_sheet_id=None)
    .where(sheet_drafts.c.chosen != sheet_drafts.c.original)
    .order_by(sheet_drafts.c.changed_at.desc(), sheet_drafts.c.id.desc())
    .limit(1)
)


def find(conn: Connection, guild_id: int, user_id: int, **key: object) -> SheetDraft | None:
    """Returns the person's draft that has these values in its columns."""
    query = select(sheet_drafts).filter_by(guild_id=guild_id, user_id=user_id, **key)
    return rows.first(conn, SheetDraft, query)


def latest(conn: Connection, guild_id: int, user_id: int) -> SheetDraft | None:
    """Returns the draft that the person changed last, among those that hold any change.

    A draft of a campaign's sheet is left out, since it is resumed from its campaign.
    """
    return rows.first(conn, SheetDraft, _LATEST, guild_id=guild_id, user_id=user_id)


def save(conn: Connection, draft: SheetDraft) -> None:
    draft.id = rows.put(conn, sheet_drafts, draft.id, rows.values(sheet_drafts, draft))


def delete(conn: Connection, draft: SheetDraft) -> None:
    conn.execute(sheet_drafts.delete().filter_by(id=draft.id))


def delete_finished(
    conn: Connection, campaign_sheet_id: int, user_id: int | None, when: datetime
) -> None:
    """Deletes the person's draft of a campaign's sheet, unless they have changed it since then."""
    own = sheet_drafts.delete().filter_by(user_id=user_id, campaign_sheet_id=campaign_sheet_id)
    conn.execute(own.where(sheet_drafts.c.changed_at <= when))
