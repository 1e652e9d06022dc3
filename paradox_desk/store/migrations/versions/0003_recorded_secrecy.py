"""The third campaign format. `schema.upgrade` rebuilds the indexes after these steps."""

from alembic import context

from paradox_desk.store.editing_sessions import note_change
from paradox_desk.store.to_version_3 import (
    class_names,
    fact_ids,
    indexed_columns,
    light_rules,
    once_concealed,
    recaps,
    step_surcharges,
)

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    rows = context.config.attributes["rows"]
    indexed_columns.add()
    class_names.upgrade(rows)
    step_surcharges.upgrade(rows)
    light_rules.upgrade(rows)
    once_concealed.upgrade(rows)
    recaps.upgrade(rows, fact_ids.upgrade(rows))
    indexed_columns.fill(rows)
    note_change(rows)
