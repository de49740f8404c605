"""Finds the fights that have begun in a campaign's chapters."""

from sqlalchemy import Connection, select

from bot.model.scenes import Fight
from bot.storage.scenes.tables import happenings, scenes


def latest(conn: Connection, campaign_id: int, limit: int) -> list[tuple[str, int]]:
    """Returns each fight's chapter title and match id, with the newest first."""
    query = (
        select(scenes.c.title, happenings.c.match_id)
        .join_from(happenings, scenes)
        .where(scenes.c.campaign_id == campaign_id, happenings.c.kind == Fight.kind)
        .order_by(happenings.c.id.desc())
    )
    return [(title, match_id) for title, match_id in conn.execute(query.limit(limit)) if match_id]
