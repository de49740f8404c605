"""The outbox: posts that are owed and not yet known to have arrived."""

from sqlalchemy import Connection, bindparam, select

from bot.storage import rows
from bot.storage.records import Post
from bot.storage.shards import Shards
from bot.storage.tables import posts

_SETTLE = posts.delete().filter_by(id=bindparam("post_id"))


def add(conn: Connection, post: Post) -> None:
    post.id = rows.add(conn, posts, rows.values(posts, post))


def owed(conn: Connection, shards: Shards) -> list[Post]:
    return rows.fetch(
        conn, Post, select(posts).where(shards.owning(posts.c.guild_id)).order_by(posts.c.id)
    )


def is_owed(conn: Connection, post: Post) -> bool:
    return conn.scalar(select(posts.c.id).filter_by(id=post.id)) is not None


def any_for(conn: Connection, match_id: int) -> bool:
    return conn.scalar(select(posts.c.id).filter_by(match_id=match_id).limit(1)) is not None


def settle(conn: Connection, post: Post) -> None:
    conn.execute(_SETTLE, {"post_id": post.id})


def forget_channel(conn: Connection, channel_id: int) -> None:
    conn.execute(posts.delete().filter_by(channel_id=channel_id))


def forget_match(conn: Connection, match_id: int) -> None:
    conn.execute(posts.delete().filter_by(match_id=match_id))
