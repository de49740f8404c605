"""Records which channels have been deleted, and finds the posts that were in them."""

from sqlalchemy import ColumnElement, Connection, Select, Table, exists, select

from bot.model.matches import Seat
from bot.model.prose import Prose
from bot.model.scenes import Fight
from bot.model.stories import StoryId
from bot.storage import rows
from bot.storage.fights.tables import matches, seats
from bot.storage.prose.tables import deleted_channels, post_messages, prose
from bot.storage.scenes.tables import happenings, scenes

# Discord shows this many suggestions, but a person can narrow them by typing.
_LISTED = 100
_IN_NO_STORY = prose.c.scene_id.is_(None) & prose.c.match_id.is_(None)


def add(conn: Connection, guild_id: int, channel_id: int) -> bool:
    """Notes a deleted channel if it had any posts, and says whether it had."""
    if not conn.scalar(select(exists().where(_under(guild_id, channel_id)))):
        return False
    conn.execute(deleted_channels.delete().filter_by(channel_id=channel_id))
    conn.execute(deleted_channels.insert().values(channel_id=channel_id, guild_id=guild_id))
    return True


def thought_to_exist(conn: Connection, guild_id: int) -> list[int]:
    """Returns the server's channels and threads that have posts, and the threads' channels."""
    deleted = set(conn.scalars(_deleted_in(guild_id)))
    query = select(prose.c.parent_id, prose.c.channel_id).filter_by(guild_id=guild_id).distinct()
    places = (row for row in conn.execute(query) if deleted.isdisjoint(row))
    return list(dict.fromkeys(each for place in places for each in place if each))


def threads_with_posts(conn: Connection, guild_id: int, channel_id: int) -> list[int]:
    query = select(prose.c.channel_id).filter_by(guild_id=guild_id, parent_id=channel_id)
    return list(conn.scalars(query.distinct()))


def posts_in_no_story(conn: Connection, guild_id: int, channel_id: int, limit: int) -> list[Prose]:
    query = select(prose).where(_under(guild_id, channel_id), _IN_NO_STORY)
    return rows.fetch(conn, Prose, query.limit(limit))


def replies_to_nothing(conn: Connection, guild_id: int, channel_id: int, limit: int) -> list[Prose]:
    """Returns the replies in a deleted channel whose quoted message is not a stored post."""
    typed = prose.alias()
    is_kept = exists().where(post_messages.c.message_id == prose.c.reply_to) | exists().where(
        typed.c.original_id == prose.c.reply_to
    )
    query = select(prose).where(
        _under(guild_id, channel_id), prose.c.reply_to.is_not(None), ~is_kept
    )
    return rows.fetch(conn, Prose, query.limit(limit))


def posts_of(
    conn: Connection, story: StoryId, limit: int, *, user_id: int | None = None
) -> list[Prose]:
    """Returns some of a story's posts that were in a deleted channel: everyone's, or a person's."""
    query = select(prose).where(in_story(story), _is_deleted(prose))
    # Adding 0 keeps the planner on the story's posts, which are fewer than the person's.
    query = query if user_id is None else query.where(prose.c.user_id + 0 == user_id)
    return rows.fetch(conn, Prose, query.limit(limit))


def scene_titles(conn: Connection, guild_id: int, user_id: int | None) -> dict[int, str]:
    """Lists the scenes of deleted channels that still have posts: anyone's, or one person's."""
    if not _has_any(conn, guild_id):
        return {}
    written = exists().where(prose.c.scene_id == scenes.c.id)
    written = written if user_id is None else written.where(prose.c.user_id == user_id)
    query = select(scenes.c.id, scenes.c.title).filter_by(guild_id=guild_id)
    query = query.where(_is_deleted(scenes), written).order_by(scenes.c.id.desc())
    return {row.id: row.title for row in conn.execute(query.limit(_LISTED))}


def match_seats(conn: Connection, guild_id: int, user_id: int | None) -> dict[int, list[Seat]]:
    """Lists the matches of deleted channels that still have posts: anyone's, or one person's."""
    if not _has_any(conn, guild_id):
        return {}
    written = exists().where(prose.c.match_id == matches.c.id)
    written = written if user_id is None else written.where(prose.c.user_id == user_id)
    ids = select(matches.c.id).filter_by(guild_id=guild_id).where(_is_deleted(matches), written)
    query = select(*seats.c["match_id", "number", "side", "name"])
    query = query.where(seats.c.match_id.in_(ids.order_by(matches.c.id.desc()).limit(_LISTED)))
    found: dict[int, list[Seat]] = {}
    for row in conn.execute(query.order_by(seats.c.match_id.desc(), seats.c.number)):
        seat = Seat(number=row.number, side=row.side, name=row.name)
        found.setdefault(row.match_id, []).append(seat)
    return found


def in_story(story: StoryId) -> ColumnElement[bool]:
    """Matches the posts of a story. A scene's story includes the posts of its fights."""
    if story.kind == "match":
        return prose.c.match_id == story.id
    fights = select(happenings.c.match_id).filter_by(scene_id=story.id, kind=Fight.kind)
    return (prose.c.scene_id == story.id) | prose.c.match_id.in_(fights)


def _under(guild_id: int, channel_id: int) -> ColumnElement[bool]:
    in_threads = (prose.c.guild_id == guild_id) & (prose.c.parent_id == channel_id)
    return (prose.c.channel_id == channel_id) | in_threads


def _deleted_in(guild_id: int) -> Select[int]:
    return select(deleted_channels.c.channel_id).filter_by(guild_id=guild_id)


def _has_any(conn: Connection, guild_id: int) -> bool:
    return conn.scalar(_deleted_in(guild_id).limit(1)) is not None


def _is_deleted(table: Table) -> ColumnElement[bool]:
    """Matches the rows whose channel has been deleted. A thread is deleted with its channel."""
    places = (table.c.channel_id, table.c.parent_id)
    return exists().where(deleted_channels.c.channel_id.in_(places))
