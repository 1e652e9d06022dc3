"""Version 1 kept its last roll, only so that it could be corrected."""

from sqlmodel import delete

from paradox_desk.store.file.models import RecordRow
from paradox_desk.store.rows import Rows


def upgrade(rows: Rows) -> None:
    rows.write(delete(RecordRow).filter_by(type="LastRoll"), [{}])
