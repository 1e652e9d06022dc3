"""The second campaign format. `schema.upgrade` rebuilds the indexes after these steps."""

from alembic import context

from paradox_desk.store.editing_sessions import note_change
from paradox_desk.store.to_version_2 import equipment, indexes, last_roll, pictures, rulebook

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    rows = context.config.attributes["rows"]
    rulebook.upgrade(rows)
    equipment.upgrade(rows)
    indexes.upgrade(rows)
    pictures.upgrade(rows)
    last_roll.upgrade(rows)
    note_change(rows)
