"""Stores calls for a moderator."""

from datetime import datetime

from sqlalchemy import Connection, select

from bot.model.disputes import Dispute, DisputeStatus
from bot.storage import rows
from bot.storage.arena.dispute_tables import disputes


def get(conn: Connection, dispute_id: int) -> Dispute | None:
    return rows.first(conn, Dispute, select(disputes).filter_by(id=dispute_id))


def save(conn: Connection, dispute: Dispute) -> None:
    dispute.id = rows.put(conn, disputes, dispute.id, rows.values(disputes, dispute))


def made_in(
    conn: Connection, match_id: int | None, scene_id: int | None, since: datetime
) -> list[Dispute]:
    """Returns the calls that were made in a match or a scene since then, open or not."""
    place = disputes.c.match_id == match_id if match_id else disputes.c.scene_id == scene_id
    query = select(disputes).where(place, disputes.c.created_at > since)
    return rows.fetch(conn, Dispute, query.order_by(disputes.c.id))


def waiting(conn: Connection, guild_id: int, since: datetime, limit: int) -> list[Dispute]:
    """Returns the oldest open calls."""
    query = select(disputes).filter_by(guild_id=guild_id, status=DisputeStatus.OPEN)
    query = query.where(disputes.c.created_at > since)
    return rows.fetch(
        conn, Dispute, query.order_by(disputes.c.created_at, disputes.c.id).limit(limit)
    )
