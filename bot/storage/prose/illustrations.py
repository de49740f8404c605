"""Stores the small copies of posts' pictures that stories show."""

from collections.abc import Sequence

from sqlalchemy import Connection, func, select

from bot.model.prose import Prose
from bot.model.stories import Illustration
from bot.storage import rows
from bot.storage.prose.tables import illustrations, prose


def put(conn: Connection, prose_id: int, kept: Sequence[Illustration]) -> None:
    """Replaces a post's illustrations. Each image counts against its writer and its server."""
    conn.execute(illustrations.delete().filter_by(prose_id=prose_id))
    owner = conn.execute(select(prose.c.guild_id, prose.c.user_id).filter_by(id=prose_id)).one()
    for each in kept:
        counted = owner._asdict() if each.image else {}
        rows.add(conn, illustrations, rows.values(illustrations, each, **counted))


def of_posts(conn: Connection, prose_ids: Sequence[int]) -> list[Illustration]:
    query = select(illustrations).where(illustrations.c.prose_id.in_(prose_ids))
    return rows.fetch(conn, Illustration, query.order_by(*illustrations.primary_key))


def count_in_story(conn: Connection, written: Prose) -> int:
    """Counts the pictures in the post's scene, or else in its match."""
    story = {"scene_id": written.scene_id} if written.scene_id else {"match_id": written.match_id}
    posts = select(prose.c.id).filter_by(**story)
    drawn = (illustrations.c.prose_id.in_(posts), func.length(illustrations.c.image) > 0)
    return conn.scalar(select(func.count()).select_from(illustrations).where(*drawn)) or 0
