"""A close look at a campaign file: whether all of it can be read, and what it holds."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from sqlmodel import Integer, col, column, func, not_, select

from paradox_desk.store.backups import copies
from paradox_desk.store.file.connection import Damaged, explained
from paradox_desk.store.file.models import EntryRow, HistoryRow, LogRow, RecordRow, WordsRow
from paradox_desk.store.index.word_index import unpacked
from paradox_desk.store.log import LogReader
from paradox_desk.store.records.classes import event_classes, local_classes, record_classes
from paradox_desk.store.records.entries import Entry, title_of
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import checksum
from paradox_desk.store.rows import Rows
from paradox_desk.store.schema import up_to_date

_NAMED, _LOOKED_AT = 6, 200


@dataclass(frozen=True)
class FileContents:
    """A summary of what a campaign file holds.

    `lately_edited` names entries, with when each was last changed.
    """

    kinds: dict[Kind, int]
    trashed: int
    log_lines: int
    lately_edited: list[tuple[str, datetime]]
    size: int


def contents(path: Path) -> FileContents:
    """It reads only what every version of the format has, since a backup may be an old one."""
    by_kind = select(EntryRow.kind, func.count()).where(EntryRow.live).group_by(EntryRow.kind)
    trashed = select(func.count()).where(not_(EntryRow.live))
    recent = (
        select(HistoryRow.record_id, EntryRow.name, HistoryRow.at)
        .join(EntryRow, col(EntryRow.id) == HistoryRow.record_id)
        .order_by(col(HistoryRow.number).desc())
        .limit(_LOOKED_AT)
    )
    with explained(path), Rows(path) as rows:
        kinds = dict(rows.all(by_kind))
        lately: dict[str, tuple[str, datetime]] = {}
        for id, name, at in rows.all(recent):
            lately.setdefault(id, (title_of(name), datetime.fromisoformat(at)))
        return FileContents(
            {kind: kinds[kind] for kind in Kind if kind in kinds},
            rows.first(trashed),
            rows.first(select(func.count()).select_from(LogRow)),
            list(lately.values())[:_NAMED],
            path.stat().st_size,
        )


def check_in_full(path: Path) -> None:
    """Slower than the check on opening: it also tests the indexes, and reads every value."""
    copies.check(path)
    with explained(path), Rows(path) as rows:
        if rows.pragma("integrity_check(1)") != "ok":
            raise Damaged(path, "an index does not match its table")
        if rows.pragma("foreign_key_check"):
            raise Damaged(path, "part of it refers to something that is missing")
        with up_to_date(rows) as current:
            _check_records(current, path)
            _check_log(current, path)


def _check_records(rows: Rows, path: Path) -> None:
    kinds = {kind.__name__: kind for kind in (*record_classes(), *local_classes())}
    for (body,) in _in_batches(rows, EntryRow.body):
        rows.decode(Entry, body)
    for table in (RecordRow, HistoryRow):
        for name, body in _in_batches(rows, table.type, table.body):
            if name not in kinds:
                raise Damaged(path, "it holds a record of no known kind")
            rows.decode(kinds[name], body)
    for (packed,) in _in_batches(rows, WordsRow.packed):
        unpacked(rows, packed)
    for each in rows.pictures.details():
        if not each.missing and checksum(rows.pictures.read(each.id)) != each.checksum:
            raise Damaged(path, "a picture is not as it was stored")


def _check_log(rows: Rows, path: Path) -> None:
    known = {kind.__name__ for kind in event_classes()}
    if any(name not in known for name in rows.all(select(LogRow.type).distinct())):
        raise Damaged(path, "its log holds a line of no known kind")
    log = LogReader(rows, for_players=False)
    try:
        for after in range(0, log.last_number(), 1000):
            log(1000, after=after, before=after + 1001)
    except ValueError as error:
        raise Damaged(path, "a time in its log cannot be read") from error


def _in_batches(rows: Rows, *columns: Any) -> Iterator[Any]:
    """These columns of a whole table, which is neither held in memory nor kept locked."""
    number, last = column("rowid", Integer), 0
    query = select(number, *columns).order_by(number).limit(100)
    while batch := rows.all(query.where(number > last)):
        yield from (row[1:] for row in batch)
        last = batch[-1][0]
