"""Finds a writer's last post and the names that are in use, and changes a post's speaker."""

from collections.abc import Iterator
from dataclasses import replace

from sqlalchemy import Connection, bindparam, exists, func, or_, select

from bot.model.prose import Prose
from bot.storage import rows
from bot.storage.characters.characters import HIDDEN, PUBLIC_NAME
from bot.storage.characters.tables import characters
from bot.storage.prose.tables import post_messages, prose
from bot.storage.shards import Shards

# Names are looked for among this many of a channel's latest posts.
_RECENT = 500
_PUBLIC_NAMES = (PUBLIC_NAME, characters.c.post_name)
_SPEAKER = ("name", "character_id", "portrait_id", "avatar_url", "seat", "flagged", "manner")
_LAST_POST_ID = (
    select(prose.c.id)
    .filter_by(user_id=bindparam("user_id"), channel_id=bindparam("channel_id"))
    .where(~exists().where(post_messages.c.prose_id == prose.c.id, post_messages.c.adopted))
    .order_by(prose.c.id.desc())
    .limit(1)
)


def sent_message_ids(conn: Connection, shards: Shards) -> Iterator[int]:
    """Yields the id of every message that Riposte has sent for a post, in rising order."""
    query = select(post_messages.c.message_id).join(prose).order_by(post_messages.c.message_id)
    query = query.where(~post_messages.c.adopted, shards.owning(prose.c.guild_id))
    yield from conn.scalars(query)


def last_post_id(conn: Connection, user_id: int, channel_id: int) -> int | None:
    """Finds the last post that Riposte took to send for someone. Their own messages are none."""
    return conn.scalar(_LAST_POST_ID, {"user_id": user_id, "channel_id": channel_id})


def has_posted(conn: Connection, user_id: int, scene_id: int) -> bool:
    """Tells whether someone has a post in a scene, which may be a message used as a move."""
    # Adding 0 keeps the planner on the scene's posts, which are fewer than a writer's.
    theirs = (prose.c.user_id + 0 == user_id, prose.c.scene_id == scene_id)
    return bool(conn.scalar(select(exists().where(*theirs))))


def last_besides(conn: Connection, written: Prose) -> Prose | None:
    query = select(prose).filter_by(channel_id=written.channel_id).where(prose.c.id != written.id)
    return rows.first(conn, Prose, query.order_by(prose.c.id.desc()).limit(1))


def recent(conn: Connection, channel_id: int) -> list[tuple[str, int, int | None]]:
    """Lists the name, writer and character of a channel's latest speakers, newest first."""
    query = select(prose.c.name, prose.c.user_id, prose.c.character_id)
    query = query.filter_by(channel_id=channel_id).order_by(prose.c.id.desc()).limit(_RECENT)
    found = conn.execute(query)
    return list(dict.fromkeys((row.name, row.user_id, row.character_id) for row in found))


def is_anothers_name(conn: Connection, guild_id: int, user_id: int, name: str) -> bool:
    """Tells whether someone else in the server has a character who is publicly called that."""
    known_as = (func.lower(each) == func.lower(name) for each in _PUBLIC_NAMES)
    theirs = (characters.c.guild_id == guild_id, characters.c.user_id != user_id, ~HIDDEN)
    return bool(conn.scalar(select(exists().where(*theirs, or_(*known_as)))))


def save(conn: Connection, written: Prose) -> None:
    speaker = {column: getattr(written, column) for column in _SPEAKER}
    conn.execute(prose.update().filter_by(id=written.id).values(speaker))


def redirect_reply(conn: Connection, reply: Prose, message_id: int) -> None:
    """Makes a reply quote another message."""
    assert reply.quote
    quote = replace(reply.quote, message_id=message_id)
    conn.execute(prose.update().filter_by(id=reply.id).values(quote=quote, reply_to=message_id))
