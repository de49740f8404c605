"""Stores which message each lately delivered post became, since two posts can read alike."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import Connection, bindparam, exists, select

from bot.model.owed_posts import OwedPost, Payload
from bot.storage import rows
from bot.storage.tables import deliveries, posts

# The search for a post goes back less than this far from the time when it was first owed.
_SEARCHED = timedelta(minutes=10)

_IS_OLD = (deliveries.c.delivered_at < bindparam("old")) & ~exists().where(
    posts.c.guild_id == bindparam("guild_id"), posts.c.created_at < bindparam("waiting_since")
)
_DROP = deliveries.delete().where(
    deliveries.c.guild_id == bindparam("guild_id"),
    _IS_OLD | (deliveries.c.post_id == bindparam("post_id")),
)


def add(conn: Connection, post: OwedPost[Payload], message_id: int, now: datetime) -> None:
    """Also drops the server's old records, unless it has a post that has waited for long."""
    key = {"guild_id": post.guild_id, "post_id": post.id}
    conn.execute(_DROP, key | {"old": now - 2 * _SEARCHED, "waiting_since": now - _SEARCHED})
    rows.add(conn, deliveries, key | {"message_id": message_id, "delivered_at": now})


def of_others(conn: Connection, post: OwedPost[Payload], message_ids: Collection[int]) -> set[int]:
    """Returns those of the messages that are known to be other posts."""
    query = select(deliveries.c.message_id).filter_by(guild_id=post.guild_id)
    query = query.where(deliveries.c.post_id != post.id, deliveries.c.message_id.in_(message_ids))
    return set(conn.scalars(query))
