"""The tables of a campaign's own sheets, and of its members' XP."""

from sqlalchemy import Column, Integer, Table, Text, UniqueConstraint

from bot.storage.characters.tables import sheet_columns
from bot.storage.columns import UtcDateTime, metadata, numbered, part_of, required

campaign_sheets = numbered(
    "campaign_sheets",
    part_of("member_id", "campaign_members", nullable=False),
    required("system", Text),
    *sheet_columns(),
    required("base_points", Integer),
    required("allowed_points", Integer),
    UniqueConstraint("member_id", "system"),
)

# Each row holds a change to a campaign's sheet that waits for a game master.
campaign_sheet_requests = numbered(
    "campaign_sheet_requests",
    part_of("sheet_id", "campaign_sheets", nullable=False, unique=True),
    *sheet_columns(),
    Column("base_points", Integer),
    required("created_at", UtcDateTime),
)

campaign_xp = Table(
    "campaign_xp",
    metadata,
    part_of("member_id", "campaign_members", primary_key=True),
    required("xp", Integer),
)
