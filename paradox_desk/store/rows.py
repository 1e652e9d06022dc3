"""Loads and saves one record's row. Indexes and audiences are other modules' work."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar, cast

from paradox_desk.store.file.connection import Damaged, explained
from paradox_desk.store.records.codec import from_json, to_json
from paradox_desk.store.records.entries import BUILDS, ENTRY_PARTS, Build, Entry, Picture, Record

R = TypeVar("R", bound=Record)
T = TypeVar("T")
_BUILD_TYPES = {build.__name__: build for build in BUILDS}
_PULSE_SECONDS = 0.03


class Rows:
    """Statements go straight to the driver: building them costs more than running them."""

    def __init__(self, database: sqlite3.Connection, path: Path) -> None:
        self._driver, self.path = database, path
        self._pulse: Callable[[], None] | None = None
        self._pulse_due = 0.0

    @contextmanager
    def pulsing(self, pulse: Callable[[], None]) -> Iterator[None]:
        """Between a transaction's statements: SQLite's own handler runs where nothing may read."""
        self._pulse, self._pulse_due = pulse, 0.0
        try:
            yield
        finally:
            self._pulse = None

    def run(self, sql: str, *values: Any) -> int:
        """Returns the number of the last row inserted."""
        self._pulse_if_due()
        return self._driver.execute(sql, values).lastrowid or 0

    def run_for_each(self, sql: str, rows: list[tuple[Any, ...]]) -> None:
        if rows:
            self._pulse_if_due()
            self._driver.executemany(sql, rows)

    def all(self, sql: str, *values: Any) -> list[Any]:
        self._pulse_if_due()
        try:
            return self._driver.execute(sql, values).fetchall()
        except sqlite3.Error:
            with explained(self.path):
                raise

    def column(self, sql: str, *values: Any) -> list[Any]:
        return [row[0] for row in self.all(sql, *values)]

    def value(self, sql: str, *values: Any) -> Any:
        found = self.all(sql, *values)
        return found[0][0] if found else None

    def decode(self, kind: type[T], body: str) -> T:
        try:
            return from_json(kind, body)
        except ValueError as error:
            raise Damaged(self.path) from error

    def load(self, kind: type[R], id: str) -> R | None:
        if kind is Picture:
            data = self.value("SELECT data FROM picture WHERE id = ?", id)
            return None if data is None else cast("R", Picture(id=id, data=data))
        if kind is Entry:
            body = self.value("SELECT body FROM entry WHERE id = ?", id)
        else:
            body = self.value(
                "SELECT body FROM record WHERE type = ? AND id = ?", kind.__name__, id
            )
        return None if body is None else self.decode(kind, body)

    def build(self, id: str) -> Build | None:
        for name, body in self.all("SELECT type, body FROM record WHERE entry_id = ?", id):
            if name in _BUILD_TYPES:
                return self.decode(_BUILD_TYPES[name], body)
        return None

    def save(self, record: Record) -> None:
        if isinstance(record, Picture):
            self.run("INSERT INTO picture (id, data) VALUES (?, ?)", record.id, record.data)
        elif isinstance(record, Entry):
            self._save_entry(record)
        else:
            self.run(
                "INSERT OR REPLACE INTO record (type, id, entry_id, body) VALUES (?, ?, ?, ?)",
                type(record).__name__,
                record.id,
                record.id if isinstance(record, ENTRY_PARTS) else None,
                to_json(record),
            )

    def remove(self, record: Record) -> None:
        if isinstance(record, Picture):
            self.run("DELETE FROM picture WHERE id = ?", record.id)
        elif isinstance(record, Entry):
            self.run("DELETE FROM entry WHERE id = ?", record.id)
        else:
            self.run(
                "DELETE FROM record WHERE type = ? AND id = ?", type(record).__name__, record.id
            )

    def _pulse_if_due(self) -> None:
        if self._pulse and self._driver.in_transaction and monotonic() >= self._pulse_due:
            self._pulse_due = inf  # A pulse may repaint a view, which reads.
            self._pulse()
            self._pulse_due = monotonic() + _PULSE_SECONDS

    def _save_entry(self, entry: Entry) -> None:
        """A new row starts hidden from players; indexing then says what they may see."""
        self.run(
            """INSERT INTO entry (id, kind, owner_id, picture_id, name, folder, secret, trashed,
                   body, sort_name, live, public, public_name, public_folder, build_type,
                   build_public)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, '', 0, 0, '', '', '', 0)
               ON CONFLICT (id) DO UPDATE SET kind = excluded.kind, owner_id = excluded.owner_id,
                   picture_id = excluded.picture_id, name = excluded.name, folder = excluded.folder,
                   secret = excluded.secret, trashed = excluded.trashed, body = excluded.body""",
            entry.id,
            entry.kind.value,
            entry.owner,
            entry.picture,
            entry.name,
            entry.folder,
            entry.secret,
            entry.trashed,
            to_json(entry),
        )
