"""The indexes' own tables. What they hold is rebuilt after every migration."""

import sqlalchemy as sa
from alembic import op

from paradox_desk.store.rows import Rows


def upgrade(_: Rows) -> None:
    op.drop_index("entry_standing")
    op.create_table("unindexed", sa.Column("number", sa.Integer, primary_key=True))
    op.drop_table("link")
    op.create_table(
        "link",
        sa.Column("source_id", sa.String, _an_entry(), primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False, index=True),
        sa.Column("target_id", sa.String, _an_entry(), index=True),
        sa.Column("public", sa.Boolean, nullable=False),
    )


def _an_entry() -> sa.ForeignKey:
    return sa.ForeignKey("entry.id", deferrable=True, initially="DEFERRED")
