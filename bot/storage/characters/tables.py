"""The tables of characters, with their sheets, portraits, groups and unfinished imports."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
    false,
    true,
)

from bot.model.applications import Review, ReviewStatus
from bot.model.characters import Secret, Tag
from bot.model.sheet_drafts import SheetValues
from bot.storage.columns import (
    EMPTY_LIST,
    EMPTY_RECORD,
    Json,
    UtcDateTime,
    link,
    metadata,
    numbered,
    part_of,
    required,
)
from rules.belongings import Belongings
from rules.sheet import Pools, Stats, Traits


def sheet_columns(*, optional: bool = False) -> list[Column[Any]]:
    """Returns the columns of a sheet, which a match or a tournament also has for its copy."""
    return [
        Column("stats", Json(Stats), nullable=optional),
        required("traits", Json(Traits), server_default=EMPTY_LIST),
        required("pools", Json(Pools), server_default=EMPTY_RECORD),
    ]


portraits = numbered(
    "portraits",
    required("guild_id", BigInteger, index=True),
    required("user_id", BigInteger, index=True),
    required("image", LargeBinary),
    Column("channel_id", BigInteger),
    Column("message_id", BigInteger),
    Column("url", Text),
    # A later import may replace a downloaded portrait, but never one that was uploaded.
    required("downloaded", Boolean, server_default=false()),
)

characters = numbered(
    "characters",
    required("guild_id", BigInteger),
    required("user_id", BigInteger, index=True),
    required("name", Text),
    required("description", Text),
    link("portrait_id", "portraits"),
    required("post_name", Text, server_default=""),
    required("pronouns", Text, server_default=""),
    Column("colour", Integer),
    Column("avatar_url", Text),
    required("tags", Json(tuple[Tag, ...]), server_default=EMPTY_LIST),
    required("keeps_tags", Boolean, server_default=false()),
    # This says whether `/speak sticky` stays with the character.
    required("sticks", Boolean, server_default=true()),
    # The owner keeps these parts of the character private.
    required("secrets", Json(tuple[Secret, ...]), server_default=EMPTY_LIST),
    # This holds the character's id in each bot that they were imported from.
    Column("origin", Text),
    required("saved_rolls", Json(dict[str, str]), server_default=EMPTY_RECORD),
    required("belongings", Json(Belongings), server_default=EMPTY_RECORD),
    required("birthday", Text, server_default=""),
    required("profile", Json(dict[str, str]), server_default=EMPTY_RECORD),
    required("standing", Text, server_default=ReviewStatus.UNREVIEWED.value),
    required("review", Json(Review), server_default=EMPTY_RECORD),
    Index("ix_characters_standing", "guild_id", "standing"),
    UniqueConstraint("guild_id", "user_id", "name", name="uq_characters_guild_id_user_id_name_key"),
    # Lists and searches by name read this alone, and none of the descriptions.
    Index("ix_characters_names", "guild_id", "user_id", "id", "name", "post_name", "secrets"),
)

groups = numbered(
    "character_groups",
    required("guild_id", BigInteger, index=True),
    required("user_id", BigInteger, index=True),
    required("name", Text),
    required("tag", Text),
    required("private", Boolean),
)

# A character is in one group at most.
group_members = Table(
    "group_members",
    metadata,
    part_of("character_id", "characters", primary_key=True),
    part_of("group_id", "character_groups", nullable=False, index=True),
)

sheets = numbered(
    "sheets",
    part_of("character_id", "characters", nullable=False),
    required("system", Text),
    *sheet_columns(),
    required("approval", Text),
    # A moderator gave this reason for rejecting the sheet.
    required("remark", Text),
    Column("base_points", Integer),
    UniqueConstraint("character_id", "system"),
)

# Someone is building each of these sheets by menus, and has not yet saved it.
sheet_drafts = numbered(
    "sheet_drafts",
    required("guild_id", BigInteger, index=True),
    required("user_id", BigInteger, index=True),
    required("system", Text),
    part_of("character_id", "characters", index=True),
    part_of("sheet_id", "sheets", index=True),
    # This has no foreign key, since SQLite could add one only by making the table anew.
    Column("campaign_sheet_id", BigInteger),
    required("original", Json(SheetValues)),
    required("chosen", Json(SheetValues)),
    required("revision", Integer),
    required("changed_at", UtcDateTime),
)

# These imported pictures have yet to be downloaded as portraits.
portrait_downloads = Table(
    "portrait_downloads",
    metadata,
    part_of("character_id", "characters", primary_key=True),
    required("guild_id", BigInteger),
    required("user_id", BigInteger),
    required("address", Text),
    required("tries", Integer),
    required("due_at", UtcDateTime),
    Index("ix_portrait_downloads_in_turn", "user_id", "due_at", "character_id"),
)

# Each row holds the active character that someone chose for a channel or a whole server.
picks = Table(
    "picks",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("place_id", BigInteger, primary_key=True),
    part_of("character_id", "characters", nullable=False, index=True),
)

# Each row holds one person's `/speak` setting for a thread, a channel or a whole server.
autoproxies = Table(
    "habits",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("place_id", BigInteger, primary_key=True),
    Column("mode", Text),
    link("character_id", "characters"),
)

# Someone's import waits here until they confirm it. A new import replaces the last.
imports = Table(
    "imports",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    required("interaction_id", BigInteger),
    required("text", Text),
)
