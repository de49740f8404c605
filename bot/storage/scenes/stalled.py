"""Finds the scenes in which nobody has posted for a while."""

from datetime import datetime

from sqlalchemy import Connection, func, select

from bot.model.post_counts import StalledScene
from bot.model.scenes import SceneStatus
from bot.model.visible_places import VisiblePlaces
from bot.storage import rows
from bot.storage.places import visible
from bot.storage.prose.tables import prose
from bot.storage.scenes.tables import scenes


def between(
    conn: Connection, places: VisiblePlaces, earliest: datetime, latest: datetime, limit: int
) -> list[StalledScene]:
    """Returns the scenes whose last post is older than `latest`, the most recent first.

    They are open and not in a fight, or were put to rest after `earliest`.
    """
    scene = scenes.c
    last_id = select(func.max(prose.c.id)).filter_by(scene_id=scene.id).correlate(scenes)
    last = prose.alias()
    since = func.coalesce(last.c.created_at, scene.created_at).label("since")
    rested = (scene.status == SceneStatus.RESTING) & (scene.ended_at > earliest)
    query = (
        select(*scene["guild_id", "channel_id", "parent_id", "title", "status"], since)
        .outerjoin_from(scenes, last, last.c.id == last_id.scalar_subquery())
        .where(visible(scenes, places), scene.live_in.is_not(None) | rested, ~scene.fighting)
        .where(since < latest)
    )
    return rows.fetch(conn, StalledScene, query.order_by(since.desc(), scene.id).limit(limit))
