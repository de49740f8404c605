"""Prose, clocks and lobbies"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "people",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("reminders", sa.Text(), nullable=False),
        sa.Column("away_until", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("user_id", name=op.f("pk_people")),
    )
    op.create_table(
        "drafts",
        sa.Column("match_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("decision", sa.Integer(), nullable=True),
        sa.Column("writing", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name=op.f("fk_drafts_match_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("match_id", "user_id", name=op.f("pk_drafts")),
    )
    op.create_table(
        "prose",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("parent_id", sa.BigInteger(), nullable=True),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("portrait_id", sa.BigInteger(), nullable=True),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("match_id", sa.BigInteger(), nullable=True),
        sa.Column("seat", sa.Integer(), nullable=True),
        sa.Column("step", sa.Integer(), nullable=True),
        sa.Column("of_move", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name=op.f("fk_prose_match_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["portrait_id"],
            ["portraits.id"],
            name=op.f("fk_prose_portrait_id"),
            ondelete="SET NULL",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_prose")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_prose_guild_id"), "prose", ["guild_id"], unique=False)
    op.create_index(op.f("ix_prose_match_id"), "prose", ["match_id"], unique=False)
    op.create_index(op.f("ix_prose_portrait_id"), "prose", ["portrait_id"], unique=False)
    op.create_index(op.f("ix_prose_user_id"), "prose", ["user_id"], unique=False)
    op.create_table(
        "pieces",
        sa.Column("message_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("prose_id", sa.BigInteger(), nullable=False),
        sa.Column("part", sa.Integer(), nullable=False),
        sa.Column("webhook_id", sa.BigInteger(), nullable=True),
        sa.Column("adopted", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["prose_id"], ["prose.id"], name=op.f("fk_pieces_prose_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("message_id", name=op.f("pk_pieces")),
    )
    op.create_index(op.f("ix_pieces_prose_id"), "pieces", ["prose_id"], unique=False)
    op.add_column(
        "matches", sa.Column("terms", sa.Text(), server_default='{"v":1,"data":{}}', nullable=False)
    )
    op.add_column("matches", sa.Column("due_at", sa.DateTime(), nullable=True))
    op.add_column(
        "matches", sa.Column("clock", sa.Text(), server_default='{"v":1,"data":{}}', nullable=False)
    )
    op.add_column("matches", sa.Column("active_at", sa.DateTime(), nullable=True))
    op.add_column(
        "matches",
        sa.Column("awaiting_thread", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.create_index(op.f("ix_matches_channel_id"), "matches", ["channel_id"], unique=False)
    op.add_column("portraits", sa.Column("channel_id", sa.BigInteger(), nullable=True))
    op.add_column("portraits", sa.Column("message_id", sa.BigInteger(), nullable=True))
    op.add_column("portraits", sa.Column("url", sa.Text(), nullable=True))
    op.add_column("seats", sa.Column("player", sa.Text(), nullable=True))
    op.add_column("seats", sa.Column("away_until", sa.DateTime(), nullable=True))
    op.add_column("seats", sa.Column("wounds", sa.Integer(), server_default="0", nullable=False))
    op.add_column(
        "seats", sa.Column("ambushed", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
