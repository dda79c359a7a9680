"""Each campaign says which version of the stored data it is in."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("campaign", sa.Column("version", sa.Integer, nullable=False, server_default="1"))
