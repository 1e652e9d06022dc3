"""Loads and stores records' rows. Indexes and audiences are other modules' work."""

import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, Self, TypeVar, cast

from sqlmodel import bindparam, col, delete, insert, select, update

from paradox_desk.store.edits import Change, Key
from paradox_desk.store.file.connection import Damaged
from paradox_desk.store.file.database import AMONG, Database, Query
from paradox_desk.store.file.models import EntryRow, RecordRow
from paradox_desk.store.pictures import Pictures
from paradox_desk.store.records.codec import from_json, to_json
from paradox_desk.store.records.entries import (
    BUILDS,
    ENTRY_PARTS,
    Build,
    Entry,
    Map,
    Recap,
    Record,
    TableRules,
)
from paradox_desk.store.records.pictures import Picture

R = TypeVar("R", bound=Record)
T = TypeVar("T")
_FEW, _REMEMBERED = 8, 500
_BUILD_TYPES = {build.__name__: build for build in BUILDS}

_ENTRIES = select(EntryRow.id, EntryRow.body).where(col(EntryRow.id).in_(AMONG))
_ADD_ENTRY = insert(EntryRow)
_SET_ENTRY = update(EntryRow).filter_by(id=bindparam("of"))
_DROP_ENTRY = delete(EntryRow).filter_by(id=bindparam("id"))

_EVERY = select(RecordRow.id, RecordRow.body).where(RecordRow.type == bindparam("type"))
_RECORDS = _EVERY.where(col(RecordRow.id).in_(AMONG))
_PARTS = select(RecordRow.type, RecordRow.body).where(col(RecordRow.entry_id).in_(AMONG))
_ADD_RECORD = insert(RecordRow)
_SET_RECORD = update(RecordRow).filter_by(type=bindparam("of_type"), id=bindparam("of"))
_DROP_RECORD = delete(RecordRow).filter_by(type=bindparam("type"), id=bindparam("id"))


class Rows(Database):
    """Loads and stores the rows of records.

    One action reads the same few records many times, so those last read are remembered.
    """

    def __init__(self, path: Path, driver: sqlite3.Connection | None = None) -> None:
        super().__init__(path, driver)
        self._recent: dict[object, Any] = {}
        self._version = None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            with super().transaction():
                yield
        except BaseException:
            self._recent.clear()
            raise

    @cached_property
    def pictures(self) -> Pictures:
        return Pictures(self)

    def decode(self, kind: type[T], body: str) -> T:
        try:
            return from_json(kind, body)
        except ValueError as error:
            raise Damaged(self.path) from error

    def load(self, kind: type[R], id: str) -> R | None:
        return self.load_many(kind, [id]).get(id)

    def load_many(self, kind: type[R], ids: Iterable[str]) -> dict[str, R]:
        if kind is Picture:
            return cast("dict[str, R]", self.pictures.load_many(ids))

        def read(ids: list[str]) -> dict[str, R]:
            found = self.among(_ENTRIES if kind is Entry else _RECORDS, ids, type=kind.__name__)
            return {id: self.decode(kind, body) for id, body in found}

        return self._remembered(kind, list(ids), read)

    def load_each(self, keys: Iterable[Key]) -> dict[Key, Record | None]:
        found: dict[Key, Record | None] = dict.fromkeys(keys)
        for kind in {kind for kind, _ in found}:
            records = self.load_many(kind, [id for each, id in found if each is kind])
            found |= {(kind, id): record for id, record in records.items()}
        return found

    def bodies(self, kind: type[Record]) -> list[tuple[str, str]]:
        """The id and the JSON of every record of a kind, other than entries and pictures."""
        return self.all(_EVERY, type=kind.__name__)

    def build(self, id: str) -> Build | None:
        return self.builds([id]).get(id)

    def builds(self, ids: Iterable[str]) -> dict[str, Build]:
        def read(ids: list[str]) -> dict[str, Build]:
            parts = (each for each in self.among(_PARTS, ids) if each.type in _BUILD_TYPES)
            found = (self.decode(_BUILD_TYPES[name], body) for name, body in parts)
            return {build.id: build for build in found}

        return self._remembered(Build, list(ids), read)

    def store(self, changes: Collection[Change], numbers: Mapping[str, int] | None = None) -> None:
        """Each `before` must be what is stored now, and none may come twice or be a picture.

        A new entry takes the next number, unless it has one among `numbers`.
        """
        self._store_entries(
            [each for each in changes if isinstance(each.record, Entry)], numbers or {}
        )
        others = [each for each in changes if not isinstance(each.record, Entry)]
        self.write(_ADD_RECORD, (_record_row(each.record) for each in others if not each.before))
        self.write(_SET_RECORD, (_new_body(e.record) for e in others if e.before and e.after))
        self.write(_DROP_RECORD, (_key(each.record) for each in others if not each.after))
        for kind, id in (each.key for each in changes):
            self._recent.pop((kind, id), None)
            if issubclass(kind, Build):
                self._recent.pop((Build, id), None)
        # An entry is read back at once to be indexed, and a move's records by every view of play.
        wanted = (e for e in changes if not isinstance(e.record, Build | TableRules))
        self._recent.update((each.key, each.after) for each in islice(wanted, _FEW))

    def about(self, id: str, query: Query) -> list[Any]:
        """For a query of the entry table alone. It is remembered until that is next written to."""
        recent = self._still_true()
        answers = recent.setdefault(EntryRow.__tablename__, {})
        if (id, query) not in answers:
            answers[id, query] = self.all(query, id=id)
        return list(answers[id, query])

    def read_ahead(self, ids: Collection[str], one: Query, many: Query) -> None:
        """Remember what these entries show, and from `many` what `about` says for `one`."""
        recent = self._still_true()
        if len(recent) + 4 * len(ids) > _REMEMBERED:
            recent.clear()
        for kind in (Entry, Map, Recap):
            found = self.load_many(kind, ids)
            recent.update(((kind, id), found.get(id)) for id in ids)
        builds = self.builds(ids)
        recent.update(((Build, id), builds.get(id)) for id in ids)
        answers = recent.setdefault(EntryRow.__tablename__, {})
        answers.update(((row.id, one), [row]) for row in self.among(many, ids))

    def kept(self, kind: Callable[[Self], T], *, afresh: bool) -> T:
        """One that is remembered, as a record is, until it is wanted `afresh`."""
        recent = self._still_true()
        if afresh or kind not in recent:
            recent[kind] = kind(self)
        return cast("T", recent[kind])

    def _wrote_to(self, table: str) -> None:
        self._recent.pop(table, None)

    def _remembered(
        self, kind: type[R], ids: list[str], read: Callable[[list[str]], dict[str, R]]
    ) -> dict[str, R]:
        if not 0 < len(ids) <= _FEW:
            return read(ids)
        recent = self._still_true()
        held = {id: recent.get((kind, id)) for id in ids}
        if unread := [id for id in ids if (kind, id) not in recent]:
            held |= read(unread)
            recent.update(((kind, id), record) for id, record in held.items())
        return {id: record for id, record in held.items() if record}

    def _still_true(self) -> dict[object, Any]:
        """What is remembered, unless anyone else has written to the file."""
        version = self.pragma("data_version")
        if version != self._version or len(self._recent) > _REMEMBERED:
            self._version = version
            self._recent.clear()
        return self._recent

    def _store_entries(self, changes: list[Change], numbers: Mapping[str, int]) -> None:
        added: list[Entry] = []
        refiled: list[Entry] = []
        reworded: list[Entry] = []
        for change in changes:
            before, after = change.before, change.after
            if not isinstance(after, Entry):
                continue
            if not isinstance(before, Entry):
                added.append(after)
            else:
                (reworded if _columns(before) == _columns(after) else refiled).append(after)
        new = ({"id": e.id, "body": to_json(e), **_columns(e)} for e in added)
        self.write(_ADD_ENTRY, (row | {"number": numbers.get(str(row["id"]))} for row in new))
        self.write(_SET_ENTRY, ({"of": e.id, "body": to_json(e), **_columns(e)} for e in refiled))
        # SQLite rewrites the indexes on a column that is set, even to the value that it had.
        self.write(_SET_ENTRY, ({"of": e.id, "body": to_json(e)} for e in reworded))
        self.write(_DROP_ENTRY, (_key(each.record) for each in changes if not each.after))


def _key(record: Record) -> dict[str, object]:
    return {"type": type(record).__name__, "id": record.id}


def _record_row(record: Record) -> dict[str, object]:
    entry_id = record.id if isinstance(record, ENTRY_PARTS) else None
    return {**_key(record), "entry_id": entry_id, "body": to_json(record)}


def _new_body(record: Record) -> dict[str, object]:
    return {"of_type": type(record).__name__, "of": record.id, "body": to_json(record)}


def _columns(entry: Entry) -> dict[str, object]:
    return {
        "kind": entry.kind.value,
        "owner_id": entry.owner,
        "picture_id": entry.picture,
        "name": entry.name,
        "folder": entry.folder,
        "secret": entry.secret,
        "trashed": entry.trashed,
    }
