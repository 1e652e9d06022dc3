"""Which earlier versions to let go as they age."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby

from sqlmodel import bindparam, col, delete, func, select

from paradox_desk.store.file.models import HistoryRow
from paradox_desk.store.rows import Rows
from paradox_desk.store.thinning import DAY, HOUR, WEEK, period

_SPACING = ((13 * WEEK, WEEK), (WEEK, DAY), (DAY, HOUR), (HOUR, timedelta(minutes=10)))
_LARGE_CUT = 200
"""In characters. The version before a cut like this is the one that will be looked for."""
_WORD = re.compile(r"\w+ ?")
_BODY = select(HistoryRow.body).where(HistoryRow.number == bindparam("number"))


@dataclass(frozen=True)
class Moment:
    """One earlier version of a record, by its time.

    When the edit of this name replaced a version of an entry or of its sheet.
    """

    number: int
    record_id: str
    at: datetime
    edit: str


def outgrown(rows: Rows, now: datetime) -> Iterator[Moment]:
    """Of a run of the same edit in one period, all but the first, which is how the work was left.

    The last version stays too, and any of which much was then cut or replaced.
    """
    busy = select(HistoryRow.record_id).group_by(HistoryRow.record_id).having(func.count() > 2)
    of_one = (
        select(HistoryRow.type, HistoryRow.number, HistoryRow.at, HistoryRow.edit)
        .where(col(HistoryRow.record_id) == bindparam("id"))
        .order_by(HistoryRow.type, col(HistoryRow.number))
    )
    for id in rows.all(busy):
        for _, of_type in groupby(rows.all(of_one, id=id), lambda row: row[0]):
            moments = [
                Moment(number, id, datetime.fromisoformat(at), edit)
                for _, number, at, edit in of_type
            ]
            runs = [(each.edit, period(each.at, now, _SPACING)) for each in moments]
            for place, moment in enumerate(moments[1:-1], 1):
                if (
                    runs[place] == runs[place - 1]
                    and _cut(rows, moment, moments[place + 1]) < _LARGE_CUT
                ):
                    yield moment


def _cut(rows: Rows, earlier: Moment, later: Moment) -> int:
    """How many characters of the one version are not in the other, counted word by word."""
    before, after = (rows.first(_BODY, number=each.number) for each in (earlier, later))
    lost = Counter(_WORD.findall(before)) - Counter(_WORD.findall(after))
    return max(sum(map(len, lost.elements())), len(before) - len(after))


def forget(rows: Rows, moments: list[Moment]) -> None:
    """A number alone is not enough: it is used again once its entry has been deleted for good."""
    same = delete(HistoryRow).filter_by(
        number=bindparam("number"), record_id=bindparam("id"), at=bindparam("at")
    )
    rows.write(
        same, ({"number": e.number, "id": e.record_id, "at": e.at.isoformat()} for e in moments)
    )
