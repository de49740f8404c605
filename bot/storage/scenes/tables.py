"""The tables of scenes, with their casts and all that happens in them besides prose."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    Table,
    Text,
    false,
)

from bot.model.activity import TurnClock
from bot.model.adventures import WoundCheckpoint
from bot.storage.columns import (
    Json,
    UtcDateTime,
    link,
    metadata,
    numbered,
    part_of,
    partial_index,
    required,
)

scenes = numbered(
    "scenes",
    required("guild_id", BigInteger, index=True),
    required("channel_id", BigInteger, index=True),
    Column("parent_id", BigInteger),
    # This holds the channel while the scene is open. Being unique, it allows one scene there.
    Column("live_in", BigInteger, unique=True),
    Column("host_id", BigInteger, index=True),
    required("language", Text),
    required("title", Text),
    required("order", Text),
    Column("deadline", Integer),
    required("status", Text),
    required("created_at", UtcDateTime),
    Column("ended_at", UtcDateTime),
    Column("card_id", BigInteger),
    Column("prompt_id", BigInteger),
    # This is the last decision for which the line that says who is next reached Discord.
    required("prompted", Integer),
    Column("turn", Integer),
    required("turns", Integer),
    Column("turn_since", UtcDateTime),
    Column("last_writer", Integer),
    # The post with this id last moved the turn on.
    required("turn_after", BigInteger, server_default="0"),
    required("skipped", Integer),
    required("fighting", Boolean),
    # The scene has no game master by choice, so nobody becomes one by joining.
    required("leaderless", Boolean, server_default=false()),
    Column("campaign_id", BigInteger, index=True),
    Column("due_at", UtcDateTime),
    required("clock", Json(TurnClock)),
    Column("active_at", UtcDateTime),
    Column("wake_at", UtcDateTime, index=True),
    partial_index(
        "ix_scenes_in_threads", "guild_id", "parent_id", "channel_id", where="parent_id IS NOT NULL"
    ),
    partial_index("ix_scenes_open", "guild_id", where="live_in IS NOT NULL"),
)

# Each row holds a character in a scene, or its narrator. These are not Discord's roles.
roles = Table(
    "roles",
    metadata,
    part_of("scene_id", "scenes", primary_key=True),
    Column("number", Integer, primary_key=True),
    required("name", Text),
    Column("user_id", BigInteger),
    Column("player", Text),
    link("character_id", "characters"),
    required("place", Integer),
    required("narrates", Boolean),
    required("left", Boolean),
    required("removed", Boolean),
    required("last_turn", Integer),
    Column("member_id", BigInteger),
    Index(None, "user_id", "scene_id"),
)

# Each row holds something in a scene's story other than prose, such as a check or a rest.
happenings = numbered(
    "happenings",
    part_of("scene_id", "scenes", nullable=False, index=True),
    required("kind", Text),
    required("detail", Json(dict[str, Any])),
    required("created_at", UtcDateTime),
    required("after_prose", BigInteger),
    Column("user_id", BigInteger, index=True),
    part_of("match_id", "matches", index=True),
    Index(None, "scene_id", "kind"),
)

# Each row is a checkpoint: `toll` holds a party's wounds as of the happening `entry_id`.
wound_checkpoints = Table(
    "reckonings",
    metadata,
    part_of("scene_id", "scenes", primary_key=True),
    Column("entry_id", BigInteger, primary_key=True),
    required("toll", Json(WoundCheckpoint)),
)
