"""Which earlier versions to let go as they age."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby

from paradox_desk.store.rows import Rows
from paradox_desk.store.thinning import DAY, HOUR, WEEK, period

_SPACING = ((13 * WEEK, WEEK), (WEEK, DAY), (DAY, HOUR), (HOUR, timedelta(minutes=10)))
_LARGE_CUT = 200
"""In characters. The version before a cut like this is the one that will be looked for."""


@dataclass(frozen=True)
class Moment:
    """When the edit of this name replaced a version of an entry or of its sheet."""

    number: int
    record_id: str
    at: datetime
    edit: str


def outgrown(database: sqlite3.Connection, now: datetime) -> Iterator[Moment]:
    """Of a run of the same edit in one period, all but the first, which is how the work was left.

    The last version stays too, and any from which much was then cut.
    """
    busy = "SELECT record_id FROM history GROUP BY record_id HAVING count(*) > 2"
    sql = """SELECT type, number, at, edit, length(body) FROM history WHERE record_id = ?
             ORDER BY type, number"""
    for (id,) in database.execute(busy).fetchall():
        for _, rows in groupby(database.execute(sql, [id]).fetchall(), lambda row: row[0]):
            versions = [
                (Moment(number, id, datetime.fromisoformat(at), edit), size)
                for _, number, at, edit, size in rows
            ]
            runs = [(each.edit, period(each.at, now, _SPACING)) for each, _ in versions]
            for place, (moment, size) in enumerate(versions[1:-1], 1):
                if runs[place] == runs[place - 1] and size - versions[place + 1][1] < _LARGE_CUT:
                    yield moment


def forget(rows: Rows, moments: list[Moment]) -> None:
    """A number alone is not enough: it is used again once its entry has been deleted for good."""
    rows.run_for_each(
        "DELETE FROM history WHERE number = ? AND record_id = ? AND at = ?",
        [(each.number, each.record_id, each.at.isoformat()) for each in moments],
    )
