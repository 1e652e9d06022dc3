"""The third campaign format. `schema.upgrade` rebuilds the indexes after these steps."""

from alembic import context

from paradox_desk.store.sittings import note_change

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    rows = context.config.attributes["rows"]
    note_change(rows)
