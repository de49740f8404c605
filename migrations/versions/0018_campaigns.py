"""Campaigns"""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.create_table(
        "campaigns",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("parent_id", sa.BigInteger(), nullable=True),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=True),
        sa.Column("closed", sa.Boolean(), nullable=False),
        sa.Column("approves_advances", sa.Boolean(), nullable=False),
        sa.Column("hides_foes", sa.Boolean(), nullable=False),
        sa.Column("card_id", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_campaigns")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_campaigns_guild_id"), "campaigns", ["guild_id"], unique=False)
    op.create_table(
        "campaign_fight_items",
        sa.Column("match_id", sa.BigInteger(), nullable=False),
        sa.Column("campaign_id", sa.BigInteger(), nullable=False),
        sa.Column("live", sa.Boolean(), nullable=False),
        sa.Column("loot", sa.Text(), nullable=True),
        sa.Column("granted", sa.Boolean(), nullable=False),
        sa.Column("paid", sa.Text(), nullable=False),
        sa.Column("used", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"],
            ["campaigns.id"],
            name=op.f("fk_campaign_fight_items_campaign_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["match_id"],
            ["matches.id"],
            name=op.f("fk_campaign_fight_items_match_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("match_id", name=op.f("pk_campaign_fight_items")),
    )
    op.create_index(
        op.f("ix_campaign_fight_items_campaign_id_live"),
        "campaign_fight_items",
        ["campaign_id", "live"],
        unique=False,
    )
    op.create_table(
        "campaign_game_masters",
        sa.Column("campaign_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"],
            ["campaigns.id"],
            name=op.f("fk_campaign_game_masters_campaign_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("campaign_id", "user_id", name=op.f("pk_campaign_game_masters")),
    )
    op.create_index(
        op.f("ix_campaign_game_masters_user_id"), "campaign_game_masters", ["user_id"], unique=False
    )
    op.create_table(
        "campaign_items",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("campaign_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("name_key", sa.Text(), nullable=False),
        sa.Column("note", sa.Text(), nullable=False),
        sa.Column("ability", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["campaign_id"],
            ["campaigns.id"],
            name=op.f("fk_campaign_items_campaign_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_campaign_items")),
        sa.UniqueConstraint(
            "campaign_id", "name_key", name=op.f("uq_campaign_items_campaign_id_name_key")
        ),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "campaign_notes",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("campaign_id", sa.BigInteger(), nullable=False),
        sa.Column("is_table", sa.Boolean(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("author_id", sa.BigInteger(), nullable=True),
        sa.Column("saved_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"],
            ["campaigns.id"],
            name=op.f("fk_campaign_notes_campaign_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_campaign_notes")),
        sqlite_autoincrement=True,
    )
    op.create_index(
        op.f("ix_campaign_notes_author_id"), "campaign_notes", ["author_id"], unique=False
    )
    op.create_index(
        op.f("ix_campaign_notes_campaign_id"), "campaign_notes", ["campaign_id"], unique=False
    )
    op.create_table(
        "monster_groups",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("campaign_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("autopilot", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"],
            ["campaigns.id"],
            name=op.f("fk_monster_groups_campaign_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_monster_groups")),
        sqlite_autoincrement=True,
    )
    op.create_index(
        op.f("ix_monster_groups_campaign_id"), "monster_groups", ["campaign_id"], unique=False
    )
    op.create_table(
        "monsters",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("campaign_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("name_key", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("portrait_id", sa.BigInteger(), nullable=True),
        sa.Column("system", sa.Text(), nullable=True),
        sa.Column("stats", sa.Text(), nullable=True),
        sa.Column("traits", sa.Text(), server_default='{"v":1,"data":[]}', nullable=False),
        sa.Column("pools", sa.Text(), server_default='{"v":1,"data":{}}', nullable=False),
        sa.Column("belongings", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"],
            ["campaigns.id"],
            name=op.f("fk_monsters_campaign_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["portrait_id"],
            ["portraits.id"],
            name=op.f("fk_monsters_portrait_id"),
            ondelete="SET NULL",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_monsters")),
        sa.UniqueConstraint(
            "campaign_id", "name_key", name=op.f("uq_monsters_campaign_id_name_key")
        ),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_monsters_portrait_id"), "monsters", ["portrait_id"], unique=False)
    op.create_table(
        "secret_rolls",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("campaign_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("made", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("shared", sa.Boolean(), nullable=False),
        sa.Column("told_in", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"],
            ["campaigns.id"],
            name=op.f("fk_secret_rolls_campaign_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_secret_rolls")),
        sqlite_autoincrement=True,
    )
    op.create_index(
        op.f("ix_secret_rolls_campaign_id"), "secret_rolls", ["campaign_id"], unique=False
    )
    op.create_index(op.f("ix_secret_rolls_user_id"), "secret_rolls", ["user_id"], unique=False)
    op.create_table(
        "whispers",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("campaign_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("author_id", sa.BigInteger(), nullable=True),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("letter_id", sa.BigInteger(), nullable=True),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"],
            ["campaigns.id"],
            name=op.f("fk_whispers_campaign_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["letter_id"], ["letters.id"], name=op.f("fk_whispers_letter_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_whispers")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_whispers_author_id"), "whispers", ["author_id"], unique=False)
    op.create_index(op.f("ix_whispers_campaign_id"), "whispers", ["campaign_id"], unique=False)
    op.create_index(op.f("ix_whispers_letter_id"), "whispers", ["letter_id"], unique=False)
    op.create_index(op.f("ix_whispers_user_id"), "whispers", ["user_id"], unique=False)
    op.create_table(
        "campaign_holdings",
        sa.Column("campaign_id", sa.BigInteger(), nullable=False),
        sa.Column("holder", sa.BigInteger(), nullable=False),
        sa.Column("item_id", sa.BigInteger(), nullable=False),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        sa.CheckConstraint("amount > 0", name="ck_campaign_holdings_amount"),
        sa.ForeignKeyConstraint(
            ["campaign_id"],
            ["campaigns.id"],
            name=op.f("fk_campaign_holdings_campaign_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["item_id"],
            ["campaign_items.id"],
            name=op.f("fk_campaign_holdings_item_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint(
            "campaign_id", "holder", "item_id", name=op.f("pk_campaign_holdings")
        ),
    )
    op.create_index(
        op.f("ix_campaign_holdings_item_id"), "campaign_holdings", ["item_id"], unique=False
    )
    op.create_table(
        "campaign_members",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("campaign_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=True),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("character_id", sa.BigInteger(), nullable=True),
        sa.Column("left", sa.Boolean(), nullable=False),
        sa.Column("removed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"],
            ["campaigns.id"],
            name=op.f("fk_campaign_members_campaign_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["character_id"],
            ["characters.id"],
            name=op.f("fk_campaign_members_character_id"),
            ondelete="SET NULL",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_campaign_members")),
        sqlite_autoincrement=True,
    )
    op.create_index(
        op.f("ix_campaign_members_campaign_id"), "campaign_members", ["campaign_id"], unique=False
    )
    op.create_index(
        op.f("ix_campaign_members_character_id"), "campaign_members", ["character_id"], unique=False
    )
    op.create_index(
        op.f("ix_campaign_members_user_id"), "campaign_members", ["user_id"], unique=False
    )
    op.create_table(
        "monster_group_members",
        sa.Column("group_id", sa.BigInteger(), nullable=False),
        sa.Column("monster_id", sa.BigInteger(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("copies", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"],
            ["monster_groups.id"],
            name=op.f("fk_monster_group_members_group_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["monster_id"],
            ["monsters.id"],
            name=op.f("fk_monster_group_members_monster_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("group_id", "monster_id", name=op.f("pk_monster_group_members")),
    )
    op.create_index(
        op.f("ix_monster_group_members_monster_id"),
        "monster_group_members",
        ["monster_id"],
        unique=False,
    )
    op.create_table(
        "campaign_sheets",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("member_id", sa.BigInteger(), nullable=False),
        sa.Column("system", sa.Text(), nullable=False),
        sa.Column("stats", sa.Text(), nullable=False),
        sa.Column("traits", sa.Text(), server_default='{"v":1,"data":[]}', nullable=False),
        sa.Column("pools", sa.Text(), server_default='{"v":1,"data":{}}', nullable=False),
        sa.Column("base_points", sa.Integer(), nullable=False),
        sa.Column("allowed_points", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["member_id"],
            ["campaign_members.id"],
            name=op.f("fk_campaign_sheets_member_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_campaign_sheets")),
        sa.UniqueConstraint(
            "member_id", "system", name=op.f("uq_campaign_sheets_member_id_system")
        ),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "campaign_transfers",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("campaign_id", sa.BigInteger(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("movements", sa.Text(), nullable=False),
        sa.Column("missed", sa.Text(), nullable=False),
        sa.Column("token", sa.Text(), nullable=True),
        sa.Column("member_id", sa.BigInteger(), nullable=True),
        sa.Column("match_id", sa.BigInteger(), nullable=True),
        sa.Column("undone", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"],
            ["campaigns.id"],
            name=op.f("fk_campaign_transfers_campaign_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["match_id"],
            ["matches.id"],
            name=op.f("fk_campaign_transfers_match_id"),
            ondelete="SET NULL",
        ),
        sa.ForeignKeyConstraint(
            ["member_id"],
            ["campaign_members.id"],
            name=op.f("fk_campaign_transfers_member_id"),
            ondelete="SET NULL",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_campaign_transfers")),
        sa.UniqueConstraint(
            "campaign_id", "token", name=op.f("uq_campaign_transfers_campaign_id_token")
        ),
        sqlite_autoincrement=True,
    )
    op.create_index(
        op.f("ix_campaign_transfers_campaign_id_id"),
        "campaign_transfers",
        ["campaign_id", "id"],
        unique=False,
    )
    op.create_index(
        op.f("ix_campaign_transfers_match_id"), "campaign_transfers", ["match_id"], unique=False
    )
    op.create_index(
        op.f("ix_campaign_transfers_member_id"), "campaign_transfers", ["member_id"], unique=False
    )
    op.create_table(
        "campaign_xp",
        sa.Column("member_id", sa.BigInteger(), nullable=False),
        sa.Column("xp", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["member_id"],
            ["campaign_members.id"],
            name=op.f("fk_campaign_xp_member_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("member_id", name=op.f("pk_campaign_xp")),
    )
    op.create_table(
        "campaign_sheet_requests",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("sheet_id", sa.BigInteger(), nullable=False),
        sa.Column("stats", sa.Text(), nullable=False),
        sa.Column("traits", sa.Text(), server_default='{"v":1,"data":[]}', nullable=False),
        sa.Column("pools", sa.Text(), server_default='{"v":1,"data":{}}', nullable=False),
        sa.Column("base_points", sa.Integer(), nullable=True),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["sheet_id"],
            ["campaign_sheets.id"],
            name=op.f("fk_campaign_sheet_requests_sheet_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_campaign_sheet_requests")),
        sa.UniqueConstraint("sheet_id", name=op.f("uq_campaign_sheet_requests_sheet_id")),
        sqlite_autoincrement=True,
    )
    op.add_column(
        "characters",
        sa.Column("belongings", sa.Text(), server_default='{"v":1,"data":{}}', nullable=False),
    )
    op.add_column("letters", sa.Column("roll", sa.Text(), nullable=True))
    op.add_column("roles", sa.Column("member_id", sa.BigInteger(), nullable=True))
    op.add_column("scenes", sa.Column("campaign_id", sa.BigInteger(), nullable=True))
    op.create_index(op.f("ix_scenes_campaign_id"), "scenes", ["campaign_id"], unique=False)
    op.add_column(
        "seats",
        sa.Column(
            "named_conditions", sa.Text(), server_default='{"v":1,"data":[]}', nullable=False
        ),
    )
    op.add_column(
        "seats", sa.Column("carried", sa.Text(), server_default='{"v":1,"data":[]}', nullable=False)
    )
    op.add_column("sheet_drafts", sa.Column("campaign_sheet_id", sa.BigInteger(), nullable=True))
