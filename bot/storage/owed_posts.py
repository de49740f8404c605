"""Stores the outbox, which holds the posts that are owed and not yet known to have arrived."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Executable, bindparam, select

from bot.model.owed_posts import KINDS, OwedPost, Payload
from bot.storage import rows
from bot.storage.shards import Shards
from bot.storage.tables import posts

_SETTLE = posts.delete().filter_by(id=bindparam("post_id"))
_ALL = select(posts).order_by(posts.c.id)
_IN_CHANNEL = _ALL.filter_by(channel_id=bindparam("channel_id"))
_IS_OWED = select(posts.c.id).filter_by(id=bindparam("post_id"))


def add(conn: Connection, post: OwedPost[Payload]) -> None:
    post.id = rows.add(
        conn, posts, rows.values(posts, post, kind=post.kind, detail=vars(post.payload))
    )


def owed(conn: Connection, shards: Shards) -> list[OwedPost[Payload]]:
    return _load(conn, _ALL.where(shards.owning(posts.c.guild_id)))


def in_channel(conn: Connection, channel_id: int) -> list[OwedPost[Payload]]:
    return _load(conn, _IN_CHANNEL, channel_id=channel_id)


def of_match(conn: Connection, match_id: int) -> list[OwedPost[Payload]]:
    return _load(conn, _ALL.filter_by(match_id=match_id))


def is_owed(conn: Connection, post: OwedPost[Payload]) -> bool:
    return conn.scalar(_IS_OWED, {"post_id": post.id}) is not None


def any_for(conn: Connection, match_id: int) -> bool:
    return conn.scalar(select(posts.c.id).filter_by(match_id=match_id).limit(1)) is not None


def settle(conn: Connection, post: OwedPost[Payload]) -> None:
    conn.execute(_SETTLE, {"post_id": post.id})


def _load(conn: Connection, query: Executable, **parameters: int) -> list[OwedPost[Payload]]:
    found = []
    for row in conn.execute(query, parameters).mappings():
        fields: dict[str, Any] = dict(row)
        payload = _reader(fields.pop("kind")).validate_python(fields.pop("detail"))
        found.append(OwedPost(payload=payload, **fields))
    return found


@cache
def _reader(kind: str) -> TypeAdapter[Payload]:
    return TypeAdapter(KINDS[kind])
