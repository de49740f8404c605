"""Languages, imports and departures"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "departures",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("left_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_departures")),
    )
    op.create_table(
        "imports",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("interaction_id", sa.BigInteger(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "user_id", name=op.f("pk_imports")),
    )
    op.add_column("arenas", sa.Column("language", sa.Text(), nullable=True))
    op.add_column("matches", sa.Column("language", sa.Text(), server_default="en", nullable=False))
    op.add_column("posts", sa.Column("language", sa.Text(), server_default="en", nullable=False))
    op.add_column("rulings", sa.Column("user_id", sa.BigInteger(), nullable=True))
    op.add_column(
        "tournaments", sa.Column("language", sa.Text(), server_default="en", nullable=False)
    )
