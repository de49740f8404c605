"""What a server plays, the points that a sheet was built to, and what a prompt shows"""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    everything = '{"v":1,"data":[]}'
    op.add_column(
        "arenas", sa.Column("plays", sa.Text(), server_default=everything, nullable=False)
    )
    op.add_column("sheets", sa.Column("base_points", sa.Integer()))
    op.add_column("matches", sa.Column("prompt_post", sa.Text()))
