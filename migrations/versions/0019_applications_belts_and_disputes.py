"""Applications, belts and disputes"""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column("arenas", sa.Column("challenge_role_id", sa.BigInteger(), nullable=True))
    op.add_column("matches", sa.Column("rematch_id", sa.BigInteger(), nullable=True))
