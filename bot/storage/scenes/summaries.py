"""Loads and saves the summary that is pinned to a scene."""

from sqlalchemy import Connection, select

from bot.model.scenes import SceneSummary
from bot.storage import rows
from bot.storage.scenes.summary_tables import scene_summaries


def get(conn: Connection, scene_id: int) -> SceneSummary | None:
    return rows.first(conn, SceneSummary, select(scene_summaries).filter_by(scene_id=scene_id))


def add(conn: Connection, summary: SceneSummary) -> None:
    conn.execute(scene_summaries.insert(), rows.values(scene_summaries, summary))


def delete(conn: Connection, scene_id: int) -> None:
    conn.execute(scene_summaries.delete().filter_by(scene_id=scene_id))
