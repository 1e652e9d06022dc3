"""Each entry's earlier versions."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import TypeVar

from sqlmodel import bindparam, col, delete, insert, select

from paradox_desk.store.edits import Change, Erased
from paradox_desk.store.file.database import AMONG
from paradox_desk.store.file.models import EntryRow, HistoryRow
from paradox_desk.store.history.thinning import Moment
from paradox_desk.store.pictures import mentioned_in
from paradox_desk.store.records.codec import to_json
from paradox_desk.store.records.entries import BUILDS, Build, Entry
from paradox_desk.store.rows import Rows

R = TypeVar("R", bound=Entry | Build)
_KINDS: tuple[type[Entry | Build], ...] = (Entry, *BUILDS)
_TYPES = {kind.__name__: kind for kind in _KINDS}
_ADD = insert(HistoryRow)
_OF_RECORDS = (
    select(HistoryRow.record_id, HistoryRow.type, HistoryRow.at, HistoryRow.edit)
    .add_columns(col(HistoryRow.body), col(HistoryRow.pictures))
    .where(col(HistoryRow.record_id).in_(AMONG))
    .order_by(col(HistoryRow.number))
)
_ENTRY_NUMBERS = select(EntryRow.id, EntryRow.number).where(col(EntryRow.id).in_(AMONG))
_TAKEN = select(EntryRow.number).where(col(EntryRow.number).in_(AMONG))
_ERASE = delete(HistoryRow).filter_by(record_id=bindparam("id"))


def keep(rows: Rows, changes: Iterable[Change], edit_name: str, now: datetime) -> None:
    """Add the entries and builds that these changes replace."""
    when = {"at": now.isoformat(), "edit": edit_name}
    replaced = (each.before for each in changes if isinstance(each.before, Entry | Build))
    rows.write(_ADD, (_version_row(each) | when for each in replaced))


def _version_row(record: Entry | Build) -> dict[str, str | None]:
    kind, body = type(record).__name__, to_json(record)
    return {"record_id": record.id, "type": kind, "body": body, "pictures": mentioned_in(body)}


def erase(rows: Rows, ids: Collection[str]) -> tuple[Erased, ...]:
    """For entries that are about to be removed. Returns what an undo will need."""
    history = defaultdict(list)
    for row in rows.among(_OF_RECORDS, ids):
        history[row.record_id].append(row._asdict())
    rows.write(_ERASE, ({"id": id} for id in history))
    return tuple(Erased(id, n, tuple(history[id])) for id, n in rows.among(_ENTRY_NUMBERS, ids))


def restore(rows: Rows, erased: Collection[Erased]) -> dict[str, int]:
    """For entries that are about to be added again. Returns their numbers, where still free."""
    rows.write(_ADD, (version for each in erased for version in each.history))
    taken = set(rows.among(_TAKEN, (each.number for each in erased)))
    return {each.id: each.number for each in erased if each.number not in taken}


class History:
    """Reads the earlier versions of entries.

    Players have none: an earlier version may hold what has since been concealed.
    """

    def __init__(self, rows: Rows, *, for_players: bool) -> None:
        self._rows, self._for_players = rows, for_players

    def moments(self, id: str) -> list[Moment]:
        """Newest first."""
        query = (
            select(HistoryRow.number, HistoryRow.at, HistoryRow.edit)
            .where(HistoryRow.record_id == id)
            .order_by(col(HistoryRow.number).desc())
        )
        return [
            Moment(number, id, datetime.fromisoformat(at), edit)
            for number, at, edit in ([] if self._for_players else self._rows.all(query))
        ]

    def versions(self, kind: type[R], id: str) -> list[tuple[str, R]]:
        """Newest first, each with the name of the edit that replaced it."""
        query = (
            select(HistoryRow.edit, HistoryRow.body)
            .where(HistoryRow.record_id == id, HistoryRow.type == kind.__name__)
            .order_by(col(HistoryRow.number).desc())
        )
        found = [] if self._for_players else self._rows.all(query)
        return [(edit, self._rows.decode(kind, body)) for edit, body in found]

    def before(self, moment: Moment) -> Entry | Build | None:
        query = select(HistoryRow.type, HistoryRow.body).where(
            HistoryRow.number == moment.number, HistoryRow.record_id == moment.record_id
        )
        found = [] if self._for_players else self._rows.all(query)
        for name, body in found:
            if name in _TYPES:
                return self._rows.decode(_TYPES[name], body)
        return None
