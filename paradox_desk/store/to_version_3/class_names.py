"""Records are stored under their class names, and these classes have been renamed."""

from sqlalchemy import update

from paradox_desk.store.file.models import RecordRow
from paradox_desk.store.rows import Rows

_RENAMED = {"Sitting": "EditingSession"}


def upgrade(rows: Rows) -> None:
    for old, new in _RENAMED.items():
        rows.write(update(RecordRow).filter_by(type=old), [{"type": new}])
