"""Applications, belts and disputes"""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_table(
        "belts",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("role_id", sa.BigInteger(), nullable=True),
        sa.Column("idle_days", sa.Integer(), nullable=True),
        sa.Column("holder_id", sa.BigInteger(), nullable=True),
        sa.Column("wake_at", sa.DateTime(), nullable=True),
        sa.Column("warned", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_belts")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_belts_guild_id"), "belts", ["guild_id"], unique=False)
    op.create_index(op.f("ix_belts_wake_at"), "belts", ["wake_at"], unique=False)
    op.create_table(
        "post_counts",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("parent_id", sa.BigInteger(), nullable=True),
        sa.Column("posts", sa.Integer(), nullable=False),
        sa.Column("words", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint(
            "guild_id", "day", "channel_id", "user_id", name=op.f("pk_post_counts")
        ),
        sqlite_with_rowid=False,
    )
    op.create_index(
        op.f("ix_post_counts_user_id_guild_id_day_parent_id_posts_words"),
        "post_counts",
        ["user_id", "guild_id", "day", "parent_id", "posts", "words"],
        unique=False,
    )
    op.create_table(
        "suspensions",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("member_id", sa.BigInteger(), nullable=False),
        sa.Column("until", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("guild_id", "member_id", name=op.f("pk_suspensions")),
    )
    op.create_table(
        "threads",
        sa.Column("channel_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("public", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("channel_id", name=op.f("pk_threads")),
    )
    op.create_index(op.f("ix_threads_guild_id"), "threads", ["guild_id"], unique=False)
    op.create_table(
        "belt_events",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("belt_id", sa.BigInteger(), nullable=False),
        sa.Column("cause", sa.Text(), nullable=False),
        sa.Column("happened_at", sa.DateTime(), nullable=False),
        sa.Column("match_id", sa.BigInteger(), nullable=True),
        sa.Column("first_id", sa.BigInteger(), nullable=True),
        sa.Column("second_id", sa.BigInteger(), nullable=True),
        sa.Column("winner_id", sa.BigInteger(), nullable=True),
        sa.Column("effect", sa.Text(), nullable=False),
        sa.Column("holder_id", sa.BigInteger(), nullable=True),
        sa.Column("reign_id", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["belt_id"], ["belts.id"], name=op.f("fk_belt_events_belt_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name=op.f("fk_belt_events_match_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_belt_events")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_belt_events_belt_id"), "belt_events", ["belt_id"], unique=False)
    op.create_index(op.f("ix_belt_events_holder_id"), "belt_events", ["holder_id"], unique=False)
    op.create_index(op.f("ix_belt_events_match_id"), "belt_events", ["match_id"], unique=False)
    op.create_index(op.f("ix_belt_events_reign_id"), "belt_events", ["reign_id"], unique=False)
    op.create_table(
        "disputes",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("parent_id", sa.BigInteger(), nullable=True),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("match_id", sa.BigInteger(), nullable=True),
        sa.Column("scene_id", sa.BigInteger(), nullable=True),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("holds_until", sa.DateTime(), nullable=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name=op.f("fk_disputes_match_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["scene_id"], ["scenes.id"], name=op.f("fk_disputes_scene_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_disputes")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_disputes_match_id"), "disputes", ["match_id"], unique=False)
    op.create_index(op.f("ix_disputes_scene_id"), "disputes", ["scene_id"], unique=False)
    op.create_index(op.f("ix_disputes_user_id"), "disputes", ["user_id"], unique=False)
    op.create_index(
        "ix_disputes_waiting", "disputes", ["guild_id", "status", "created_at"], unique=False
    )
    op.create_table(
        "scene_summaries",
        sa.Column("scene_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("pinned_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["scene_id"],
            ["scenes.id"],
            name=op.f("fk_scene_summaries_scene_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("scene_id", name=op.f("pk_scene_summaries")),
    )
    op.create_index(
        op.f("ix_scene_summaries_user_id"), "scene_summaries", ["user_id"], unique=False
    )
    op.add_column("arenas", sa.Column("challenge_role_id", sa.BigInteger(), nullable=True))
    op.add_column(
        "arenas",
        sa.Column("profile_fields", sa.Text(), server_default='{"v":1,"data":[]}', nullable=False),
    )
    op.add_column("arenas", sa.Column("review_channel_id", sa.BigInteger(), nullable=True))
    op.add_column(
        "arenas", sa.Column("review_language", sa.Text(), server_default="en", nullable=False)
    )
    op.add_column(
        "arenas",
        sa.Column("approved_only", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.add_column(
        "arenas", sa.Column("typed_only", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column("characters", sa.Column("birthday", sa.Text(), server_default="", nullable=False))
    op.add_column(
        "characters",
        sa.Column("profile", sa.Text(), server_default='{"v":1,"data":{}}', nullable=False),
    )
    op.add_column(
        "characters", sa.Column("standing", sa.Text(), server_default="unreviewed", nullable=False)
    )
    op.add_column(
        "characters",
        sa.Column("review", sa.Text(), server_default='{"v":1,"data":{}}', nullable=False),
    )
    op.create_index("ix_characters_standing", "characters", ["guild_id", "standing"], unique=False)
    op.add_column("letters", sa.Column("until", sa.DateTime(), nullable=True))
    op.add_column(
        "matches", sa.Column("unrated", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column("matches", sa.Column("rematch_id", sa.BigInteger(), nullable=True))
    op.add_column("scenes", sa.Column("turn_since", sa.DateTime(), nullable=True))
    op.add_column(
        "scenes", sa.Column("leaderless", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column("tournaments", sa.Column("champion_seed", sa.Integer(), nullable=True))
