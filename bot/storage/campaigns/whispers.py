"""Stores the latest whispers to each of a campaign's players."""

from sqlalchemy import Connection

from bot.model.screen import Recent, Whisper
from bot.storage import rows
from bot.storage.campaigns import newest_rows
from bot.storage.campaigns.screen_tables import whispers


def add(conn: Connection, whisper: Whisper, kept: int) -> None:
    whisper.id = rows.add(conn, whispers, rows.values(whispers, whisper))
    newest_rows.keep(conn, whispers, kept, campaign_id=whisper.campaign_id, user_id=whisper.user_id)


def recent(conn: Connection, campaign_id: int, user_id: int | None, before: int) -> Recent[Whisper]:
    """Returns the whispers to one player, or with None those to everyone."""
    which = whispers.c.campaign_id == campaign_id
    if user_id is not None:
        which &= whispers.c.user_id == user_id
    return newest_rows.page(conn, Whisper, whispers, which, before)
