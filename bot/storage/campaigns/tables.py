"""The tables of campaigns, with their game masters and their parties."""

from sqlalchemy import BigInteger, Boolean, Column, Integer, Table, Text

from bot.storage.columns import UtcDateTime, link, metadata, numbered, part_of, required

campaigns = numbered(
    "campaigns",
    required("guild_id", BigInteger, index=True),
    required("channel_id", BigInteger),
    Column("parent_id", BigInteger),
    required("language", Text),
    required("name", Text),
    required("created_at", UtcDateTime),
    Column("points", Integer),
    required("closed", Boolean),
    required("approves_advances", Boolean),
    required("hides_foes", Boolean),
    Column("card_id", BigInteger),
)

game_masters = Table(
    "campaign_game_masters",
    metadata,
    part_of("campaign_id", "campaigns", primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    required("player", Text),
    # The longest-serving game master has the lowest place.
    required("place", Integer),
)

members = numbered(
    "campaign_members",
    part_of("campaign_id", "campaigns", nullable=False, index=True),
    required("name", Text),
    Column("user_id", BigInteger, index=True),
    required("player", Text),
    link("character_id", "characters"),
    required("left", Boolean),
    required("removed", Boolean),
)
