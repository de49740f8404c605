"""The tables of servers' settings, rulings, results and tournaments."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, Table, Text, false

from bot.model.applications import ProfileField
from bot.model.arena import Rating, SettingChange
from bot.model.matches import MatchTerms
from bot.storage.characters.tables import sheet_columns
from bot.storage.columns import (
    EMPTY_LIST,
    Json,
    UtcDateTime,
    link,
    metadata,
    numbered,
    part_of,
    required,
)
from rules.house import HouseRules

# Each row holds one server's settings.
arenas = Table(
    "arenas",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("moderator_role_id", BigInteger),
    required("channels", Json(tuple[int, ...])),
    Column("results_channel_id", BigInteger),
    Column("challenge_role_id", BigInteger),
    Column("timeout", Text),
    required("approval", Boolean),
    Column("language", Text),
    required("house", Json(HouseRules)),
    required("season", Integer),
    required("posting_channels", Json(tuple[int, ...]), server_default=EMPTY_LIST),
    Column("log_channel_id", BigInteger),
    required("log_language", Text, server_default="en"),
    required("plays", Json(tuple[str, ...]), server_default=EMPTY_LIST),
    required("profile_fields", Json(tuple[ProfileField, ...]), server_default=EMPTY_LIST),
    Column("review_channel_id", BigInteger),
    required("review_language", Text, server_default="en"),
    required("approved_only", Boolean, server_default=false()),
    required("typed_only", Boolean, server_default=false()),
)

# These members may not post in character. The column is not called `user_id`, because `/privacy
# delete` would then lift the bar.
bars = Table(
    "bars",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("member_id", BigInteger, primary_key=True),
    Column("until", UtcDateTime),
)

rulings = numbered(
    "rulings",
    required("guild_id", BigInteger, index=True),
    Column("moderator_id", BigInteger),
    required("moderator", Text),
    required("what", Text),
    required("reason", Text),
    required("created_at", UtcDateTime),
    part_of("match_id", "matches", index=True),
    Column("step", Integer),
    Column("seat", Integer),
    required("subject", Text),
    Column("user_id", BigInteger),
    Column("amount", BigInteger),
    required("changes", Json(tuple[SettingChange, ...]), server_default=EMPTY_LIST),
)

# This table is the ledger. It has one row for each player of a finished match.
results = numbered(
    "results",
    required("guild_id", BigInteger),
    part_of("match_id", "matches", nullable=False, index=True),
    required("seat", Integer),
    required("system", Text),
    required("season", Integer),
    required("ended_at", UtcDateTime),
    Column("user_id", BigInteger, index=True),
    # There is no foreign key, since a deleted sheet's results still shaped others' ratings.
    Column("sheet_id", BigInteger),
    required("side", Integer),
    required("outcome", Text),
    required("attacks", Integer),
    required("hits", Integer),
    # The row gives this much XP if it counts.
    required("worth", Integer),
    # If the match can never count, this code says why.
    Column("flaw", Text),
    Column("repeat_matches", Integer),
    required("repeat_days", Integer),
    required("counted", Boolean),
    Column("rating", Json(Rating)),
    # A stale row's rating has to be worked out again.
    required("stale", Boolean, server_default=false()),
    Index(None, "guild_id", "user_id", "ended_at"),
    Index("ix_results_of_sheet", "sheet_id", "counted", "season", "ended_at", "match_id"),
    Index("ix_results_latest", "sheet_id", "ended_at", "match_id"),
    Index("ix_results_of_guild", "guild_id", "counted", "season", "ended_at", "match_id"),
    Index("ix_results_stale", "stale", "guild_id", "ended_at", "match_id"),
)

# Each row adds XP to a sheet, or takes some away, apart from its results.
corrections = numbered(
    "corrections",
    part_of("sheet_id", "sheets", nullable=False, index=True),
    required("amount", Integer),
    # This is set if the row cancels negative XP that arose when this match stopped counting.
    Column("match_id", BigInteger),
)

# Each row holds a sheet's rating on one season's ladder.
standings = Table(
    "standings",
    metadata,
    Column("sheet_id", BigInteger, primary_key=True),
    Column("season", Integer, primary_key=True),
    required("guild_id", BigInteger),
    required("system", Text),
    required("mu", Double),
    required("sigma", Double),
    required("score", Double),
    required("wins", Integer),
    required("draws", Integer),
    required("losses", Integer),
    Column("name", Text),
    Column("user_id", BigInteger),
    Index(None, "guild_id", "system", "season", "score"),
)

rewards = Table(
    "rewards",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("level", Integer, primary_key=True),
    Column("title", Text),
    Column("role_id", BigInteger),
)

# Riposte itself gave these Discord roles, and they are the only ones that it ever takes away.
grants = Table(
    "grants",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("role_id", BigInteger, primary_key=True),
)

tournaments = numbered(
    "tournaments",
    required("guild_id", BigInteger, index=True),
    required("channel_id", BigInteger),
    required("name", Text),
    required("format", Text),
    required("mode", Text),
    required("terms", Json(MatchTerms)),
    required("house", Json(HouseRules)),
    required("manual", Boolean),
    required("language", Text, server_default="en"),
    required("status", Text),
    required("round", Integer),
    Column("champion_seed", Integer),
    Column("card_id", BigInteger),
)

entrants = Table(
    "entrants",
    metadata,
    part_of("tournament_id", "tournaments", primary_key=True),
    Column("seed", Integer, primary_key=True),
    Column("user_id", BigInteger, index=True),
    required("player", Text),
    required("name", Text),
    *sheet_columns(),
    link("character_id", "characters"),
    link("portrait_id", "portraits"),
    required("natural", Boolean, server_default=false()),
    required("withdrawn", Boolean),
    Column("forfeited_match_id", BigInteger),
)

pairings = Table(
    "pairings",
    metadata,
    part_of("tournament_id", "tournaments", primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("slot", Integer, primary_key=True),
    Column("first", Integer),
    Column("second", Integer),
    link("match_id", "matches"),
    required("decided", Boolean),
    required("drawn", Boolean),
    Column("winner", Integer),
)
