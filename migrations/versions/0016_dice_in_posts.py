"""Dice in posts, saved rolls, and notices of replies"""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    nothing, empty = '{"v":1,"data":[]}', '{"v":1,"data":{}}'
    op.add_column("prose", sa.Column("rolls", sa.Text(), server_default=nothing, nullable=False))
    op.add_column(
        "characters", sa.Column("saved_rolls", sa.Text(), server_default=empty, nullable=False)
    )
    op.add_column(
        "people", sa.Column("reply_notices", sa.Boolean(), server_default=sa.true(), nullable=False)
    )
