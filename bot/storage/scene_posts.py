"""The posts in a scene's channel, whether or not they are in its story yet."""

from sqlalchemy import ColumnElement, Connection, and_, select

from bot.model.prose import Prose
from bot.model.scenes import Scene
from bot.storage import rows
from bot.storage.tables import pieces, prose


def next_by(conn: Connection, scene: Scene, user_id: int, after: int) -> Prose | None:
    """The first post in the story that this person wrote after the post with the id `after`."""
    query = select(prose).where(_by(scene, user_id), prose.c.id > after)
    query = query.filter_by(scene_id=scene.id, of_move=False)
    return rows.first(conn, Prose, query.order_by(prose.c.id).limit(1))


def is_left_out(conn: Connection, scene: Scene, written: Prose) -> bool:
    """Whether `bring_in` would add this post to the story."""
    query = select(prose.c.id).filter_by(id=written.id).where(_left_out(scene, written.user_id))
    return conn.scalar(query) is not None


def bring_in(conn: Connection, scene: Scene, user_id: int) -> None:
    """Adds to the story what this person has posted beside the scene since it opened."""
    conn.execute(prose.update().where(_left_out(scene, user_id)).values(scene_id=scene.id))


def _by(scene: Scene, user_id: int) -> ColumnElement[bool]:
    return and_(prose.c.channel_id == scene.channel_id, prose.c.user_id == user_id)


def _left_out(scene: Scene, user_id: int) -> ColumnElement[bool]:
    """A post is left out if it stands in the channel and belongs to no scene and no match."""
    return and_(
        _by(scene, user_id),
        prose.c.created_at >= scene.created_at,
        prose.c.scene_id.is_(None),
        prose.c.match_id.is_(None),
        select(pieces).where(pieces.c.prose_id == prose.c.id).exists(),
    )
