"""The tables of a campaign's items, holdings and transfers, and of what its fights do to them."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Index,
    Table,
    Text,
    UniqueConstraint,
)

from bot.model.items import ItemAbility, Loot, Movement
from bot.storage.columns import Json, link, metadata, numbered, part_of, required

_MOVEMENTS = Json(tuple[Movement, ...])

items = numbered(
    "campaign_items",
    part_of("campaign_id", "campaigns", nullable=False),
    required("name", Text),
    required("name_key", Text),
    required("note", Text),
    Column("ability", Json(ItemAbility)),
    UniqueConstraint("campaign_id", "name_key"),
)

holdings = Table(
    "campaign_holdings",
    metadata,
    part_of("campaign_id", "campaigns", primary_key=True),
    # This is a member's id, or 0 for the party.
    Column("holder", BigInteger, primary_key=True),
    part_of("item_id", "campaign_items", primary_key=True, index=True),
    required("amount", BigInteger),
    CheckConstraint("amount > 0", name="ck_campaign_holdings_amount"),
)

transfers = numbered(
    "campaign_transfers",
    part_of("campaign_id", "campaigns", nullable=False),
    required("reason", Text),
    required("movements", _MOVEMENTS),
    required("missed", _MOVEMENTS),
    Column("token", Text),
    link("member_id", "campaign_members"),
    link("match_id", "matches"),
    required("undone", Boolean),
    UniqueConstraint("campaign_id", "token"),
    Index(None, "campaign_id", "id"),
)

fight_items = Table(
    "campaign_fight_items",
    metadata,
    part_of("match_id", "matches", primary_key=True),
    part_of("campaign_id", "campaigns", nullable=False),
    required("live", Boolean),
    Column("loot", Json(Loot)),
    required("granted", Boolean),
    required("paid", _MOVEMENTS),
    required("used", _MOVEMENTS),
    Index(None, "campaign_id", "live"),
)
