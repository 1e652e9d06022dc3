"""Notes in the file each time that it is changed, so that it can tell its own exports."""

from dataclasses import replace
from secrets import token_hex, token_urlsafe
from time import time_ns

from paradox_desk.store.edits import Change
from paradox_desk.store.records.origins import EditingSession
from paradox_desk.store.rows import Rows


def note_change(rows: Rows, earlier: EditingSession | None = None) -> EditingSession:
    """Call this inside a transaction, with what it last committed while the file has been open."""
    sitting = earlier or EditingSession(id=token_hex(5), key=token_urlsafe(16), at=0)
    sitting = replace(sitting, at=max(time_ns() // 1000, sitting.at + 1))
    rows.store([Change(earlier, sitting)])
    return sitting
