"""Queries about the posts in a scene's channel, whether or not they are in its story yet."""

from sqlalchemy import ColumnElement, Connection, and_, select

from bot.model.prose import Prose
from bot.model.scenes import Scene
from bot.storage import rows
from bot.storage.prose.tables import post_messages, prose
from bot.storage.scenes.tables import scenes


def next_by(conn: Connection, scene: Scene, user_id: int, after: int) -> Prose | None:
    """Returns the first post in the story that this person wrote after the post `after`."""
    query = select(prose).where(_by(scene, user_id), prose.c.id > after)
    query = query.filter_by(scene_id=scene.id, of_move=False)
    return rows.first(conn, Prose, query.order_by(prose.c.id).limit(1))


def is_left_out(conn: Connection, scene: Scene, written: Prose) -> bool:
    """Tells whether `bring_in` would add this post to the story."""
    query = select(prose.c.id).filter_by(id=written.id).where(_left_out(scene, written.user_id))
    return conn.scalar(query) is not None


def bring_in(conn: Connection, scene: Scene, user_id: int) -> list[int]:
    """Adds to the story what this person has posted beside the scene since it opened.

    Returns the ids of those posts that have files, the oldest first.
    """
    update = prose.update().where(_left_out(scene, user_id)).values(scene_id=scene.id)
    brought = conn.execute(update.returning(prose.c.id, prose.c.manner))
    return sorted(row.id for row in brought if row.manner.attachments)


def ended_since(conn: Connection, written: Prose) -> int | None:
    """Returns the id of the scene that was open when this post was written, if it has ended."""
    query = select(scenes.c.id).filter_by(channel_id=written.channel_id)
    when = written.created_at
    query = query.where(scenes.c.created_at <= when, scenes.c.ended_at > when)
    return conn.scalar(query.order_by(scenes.c.ended_at).limit(1))


def _by(scene: Scene, user_id: int) -> ColumnElement[bool]:
    return and_(prose.c.channel_id == scene.channel_id, prose.c.user_id == user_id)


def _left_out(scene: Scene, user_id: int) -> ColumnElement[bool]:
    """A post is left out if it stands in the channel and belongs to no scene and no match."""
    return and_(
        _by(scene, user_id),
        prose.c.created_at >= scene.created_at,
        prose.c.scene_id.is_(None),
        prose.c.match_id.is_(None),
        select(post_messages).where(post_messages.c.prose_id == prose.c.id).exists(),
    )
