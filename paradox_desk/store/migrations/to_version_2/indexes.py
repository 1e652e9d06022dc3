"""The indexes' own tables. What they hold is rebuilt after every migration."""

from alembic import op

from paradox_desk.store.rows import Rows


def upgrade(_: Rows) -> None:
    op.drop_index("entry_standing")
