"""Finds the fights that were held in a campaign's chapters."""

from sqlalchemy import Connection, select

from bot.model.scenes import Fight
from bot.storage.scenes.tables import happenings, scenes


def newest(conn: Connection, campaign_id: int, skip: int, limit: int) -> list[tuple[int, str]]:
    """Returns each fight's match id with its chapter's title, the newest first."""
    query = select(happenings.c.match_id, scenes.c.title).join_from(scenes, happenings)
    query = query.where(scenes.c.campaign_id == campaign_id, happenings.c.kind == Fight.kind)
    found = conn.execute(query.order_by(happenings.c.id.desc()).offset(skip).limit(limit))
    return [(match_id, title) for match_id, title in found]
