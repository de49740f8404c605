"""The tables of campaigns' bestiaries."""

from sqlalchemy import Boolean, Column, Integer, Table, Text, UniqueConstraint

from bot.storage.characters.tables import sheet_columns
from bot.storage.columns import Json, link, metadata, numbered, part_of, required
from rules.belongings import Belongings

monsters = numbered(
    "monsters",
    part_of("campaign_id", "campaigns", nullable=False),
    required("name", Text),
    # This is the name without its case and accents, by which monsters are found and sorted.
    required("name_key", Text),
    required("description", Text),
    link("portrait_id", "portraits"),
    Column("system", Text),
    *sheet_columns(optional=True),
    required("belongings", Json(Belongings)),
    UniqueConstraint("campaign_id", "name_key"),
)

monster_groups = numbered(
    "monster_groups",
    part_of("campaign_id", "campaigns", nullable=False, index=True),
    required("name", Text),
    required("autopilot", Boolean),
)

monster_group_members = Table(
    "monster_group_members",
    metadata,
    part_of("group_id", "monster_groups", primary_key=True),
    part_of("monster_id", "monsters", primary_key=True, index=True),
    required("place", Integer),
    required("copies", Integer),
)
