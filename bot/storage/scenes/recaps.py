"""Reads a few of a scene's posts and happenings at a time, on either side of a position."""

from collections.abc import Collection

from sqlalchemy import Connection, func, select, tuple_

from bot.model.prose import Prose
from bot.model.recaps import ChapterStub, RecapItem, StoryPosition
from bot.model.scenes import Fight, Happening, Scene
from bot.model.visible_places import VisiblePlaces
from bot.storage import rows
from bot.storage.places import visible
from bot.storage.prose.tables import post_messages, prose
from bot.storage.scenes import happenings as stored_happenings
from bot.storage.scenes.tables import happenings, scenes

_ENTRY = tuple_(happenings.c.after_prose, happenings.c.id)
_MESSAGE = select(func.min(post_messages.c.message_id)).filter_by(prose_id=prose.c.id)


def is_visible(conn: Connection, scene_id: int, places: VisiblePlaces) -> bool:
    query = select(scenes.c.id).filter_by(id=scene_id).where(visible(scenes, places))
    return conn.scalar(query) is not None


def last_post(conn: Connection, scene: Scene, user_id: int) -> Prose | None:
    query = select(prose).filter_by(channel_id=scene.channel_id, user_id=user_id, scene_id=scene.id)
    # Without this bound, a newcomer to the scene would have all their years here searched.
    first = select(func.min(prose.c.id)).filter_by(scene_id=scene.id).correlate(None)
    query = query.where(prose.c.id >= first.scalar_subquery())
    return rows.first(conn, Prose, query.order_by(prose.c.id.desc()).limit(1))


def count_after(conn: Connection, scene_id: int, post_id: int) -> int:
    later = (prose.c.scene_id == scene_id, prose.c.id > post_id)
    return conn.scalar(select(func.count()).where(*later)) or 0


def posts(
    conn: Connection,
    scene_id: int,
    span: tuple[StoryPosition, StoryPosition],
    limit: int,
    *,
    last: bool,
) -> list[RecapItem]:
    """Returns the first posts between two positions, or else the `last`."""
    after, before = span
    # A happening comes after the post whose id it shares.
    within = prose.c.id.between(after.post_id + 1, before.post_id - (not before.entry_id))
    query = select(prose, _MESSAGE.scalar_subquery().label("message_id"))
    query = query.where(prose.c.scene_id == scene_id, within).limit(limit)
    found = conn.execute(query.order_by(prose.c.id.desc() if last else prose.c.id))
    post_in = rows.maker(Prose, found.keys())
    return [RecapItem(StoryPosition(row.id), post_in(row), row.message_id) for row in found]


def entries(
    conn: Connection,
    scene_id: int,
    span: tuple[StoryPosition, StoryPosition],
    limit: int,
    *,
    last: bool,
    without: Collection[type[Happening]],
) -> list[RecapItem]:
    """Returns the first happenings between two positions, or else the `last`."""
    entry, (after, before) = happenings.c, map(tuple, span)
    query = select(entry.id).filter_by(scene_id=scene_id).where(after < _ENTRY, before > _ENTRY)
    query = query.where(entry.kind.not_in([each.kind for each in without])).limit(limit)
    order = (each.desc() if last else each for each in (entry.after_prose, entry.id))
    found = stored_happenings.among(conn, conn.scalars(query.order_by(*order)).all())
    return [RecapItem(StoryPosition(each.after_prose, each.id), each) for each in found]


def fight_before(conn: Connection, scene_id: int, post_id: int) -> int | None:
    """Returns the id of the last match that began in a scene before that post."""
    query = select(happenings.c.match_id).filter_by(scene_id=scene_id, kind=Fight.kind)
    query = query.where(happenings.c.after_prose < post_id)
    return conn.scalar(query.order_by(happenings.c.id.desc()).limit(1))


def other_chapters(
    conn: Connection, scene: Scene, places: VisiblePlaces, limit: int
) -> list[ChapterStub]:
    query = select(*scenes.c["id", "title"])
    query = query.filter_by(campaign_id=scene.campaign_id).where(scenes.c.id != scene.id)
    query = query.where(visible(scenes, places))
    return rows.fetch(conn, ChapterStub, query.order_by(scenes.c.id.desc()).limit(limit))


def last_written_in(conn: Connection, scene_ids: Collection[int], user_id: int) -> int | None:
    """Returns which of these scenes has a person's latest post."""
    theirs = (prose.c.channel_id == scenes.c.channel_id, prose.c.scene_id == scenes.c.id)
    newest = select(prose.c.id).where(prose.c.user_id == user_id, *theirs)
    latest = newest.order_by(prose.c.id.desc()).limit(1).scalar_subquery()
    found = conn.execute(select(latest, scenes.c.id).where(scenes.c.id.in_(scene_ids)))
    return max(((post_id, key) for post_id, key in found if post_id), default=(0, None))[1]
