"""The table of the summaries that are pinned to scenes."""

from sqlalchemy import BigInteger, Table, Text

from bot.storage.columns import UtcDateTime, metadata, part_of, required

scene_summaries = Table(
    "scene_summaries",
    metadata,
    part_of("scene_id", "scenes", primary_key=True),
    required("user_id", BigInteger, index=True),
    required("text", Text),
    required("pinned_at", UtcDateTime),
)
