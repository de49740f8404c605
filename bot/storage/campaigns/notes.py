"""Stores the notes and random tables of a campaign's game masters."""

from sqlalchemy import Connection, select

from bot.model.screen import CampaignNote
from bot.storage import rows
from bot.storage.campaigns.screen_tables import notes


def titles(conn: Connection, campaign_id: int, is_table: bool) -> dict[int, str]:
    """Returns the titles by id, with the oldest first."""
    query = select(notes.c.id, notes.c.title).filter_by(campaign_id=campaign_id, is_table=is_table)
    return {row.id: row.title for row in conn.execute(query.order_by(notes.c.id))}


def get(conn: Connection, campaign_id: int, note_id: int) -> CampaignNote | None:
    return rows.first(
        conn, CampaignNote, select(notes).filter_by(campaign_id=campaign_id, id=note_id)
    )


def twin_of(conn: Connection, note: CampaignNote) -> CampaignNote | None:
    """Returns a stored note of the same kind that has the same title and text."""
    query = select(notes).filter_by(
        campaign_id=note.campaign_id, is_table=note.is_table, title=note.title, text=note.text
    )
    return rows.first(conn, CampaignNote, query.limit(1))


def save(conn: Connection, note: CampaignNote) -> None:
    note.id = rows.put(conn, notes, note.id, rows.values(notes, note))


def delete(conn: Connection, note: CampaignNote) -> None:
    conn.execute(notes.delete().filter_by(id=note.id))
