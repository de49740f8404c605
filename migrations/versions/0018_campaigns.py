"""Campaigns"""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column(
        "seats",
        sa.Column(
            "named_conditions", sa.Text(), server_default='{"v":1,"data":[]}', nullable=False
        ),
    )
