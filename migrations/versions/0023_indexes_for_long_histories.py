"""Adds indexes by which what is unfinished or recent is found without reading the past."""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"

_IN_THREAD = "parent_id IS NOT NULL"
# Each index has a name, a table, its columns, and a condition if it holds only some rows.
_INDEXES = (
    ("ix_characters_user_id", "characters", "user_id", None),
    ("ix_matches_hosted", "matches", "host_id ended_at kind", None),
    ("ix_results_latest", "results", "sheet_id ended_at match_id", None),
    ("ix_roles_user_id_scene_id", "roles", "user_id scene_id", None),
    ("ix_matches_unfinished", "matches", "id", "ended_at IS NULL"),
    ("ix_matches_ended", "matches", "guild_id channel_id ended_at", "ended_at IS NOT NULL"),
    ("ix_matches_in_threads", "matches", "guild_id parent_id ended_at channel_id", _IN_THREAD),
    ("ix_scenes_in_threads", "scenes", "guild_id parent_id channel_id", _IN_THREAD),
    ("ix_scenes_open", "scenes", "guild_id", "live_in IS NOT NULL"),
)


def upgrade() -> None:
    op.drop_index("ix_roles_user_id", "roles", if_exists=True)
    for name, table, columns, condition in _INDEXES:
        where = sa.text(condition) if condition else None
        op.create_index(
            name,
            table,
            columns.split(),
            if_not_exists=True,
            sqlite_where=where,
            postgresql_where=where,
        )
