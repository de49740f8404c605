"""Records the messages of lately delivered posts, so that a retry takes none for its own."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.create_table(
        "deliveries",
        sa.Column("post_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=False),
        sa.Column("delivered_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("post_id", name="pk_deliveries"),
        if_not_exists=True,
    )
    op.create_index("ix_deliveries_guild_id", "deliveries", ["guild_id"], if_not_exists=True)
