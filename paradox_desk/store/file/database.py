"""An open campaign file, as a SQLModel session."""

import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import islice
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any, Self, TypeAlias, TypeVar

from sqlalchemy import BindParameter, ExceptionContext, NullPool, Select, UpdateBase, event
from sqlmodel import Session, bindparam, create_engine

from paradox_desk.store.file.connection import begin, explained, open_sqlite, pragma

T = TypeVar("T")
Query: TypeAlias = "Select[*tuple[Any, ...]]"
AMONG: BindParameter[Any] = bindparam("among", expanding=True)
"""Stands for many values, in a query for `Database.among`."""
_BATCH, _STEP, _SHORT_STEP = 200, 100, 25
_PULSE_SECONDS = 0.015
_SHARES_CONNECTIONS = 3
"""The level of `threadsafety` at which two threads may use one connection."""

# One engine serves every file, so that each statement is compiled only once.
_connecting = ContextVar[sqlite3.Connection]("connecting")
_ENGINE = create_engine("sqlite://", creator=lambda: _connecting.get(), poolclass=NullPool)


@event.listens_for(_ENGINE, "handle_error")
def _unwrapped(context: ExceptionContext) -> BaseException:
    """SQLite's own error has the code that `explained` reads, and quotes nobody's secrets."""
    return context.original_exception


class Database:
    """A SQLModel session on one campaign file.

    It closes the `driver`, which is a new connection to `path` unless one is given.

    Build a statement that runs often just once, with `bindparam`: building costs more than running.
    """

    def __init__(self, path: Path, driver: sqlite3.Connection | None = None) -> None:
        self.path = path
        self._connect(driver or open_sqlite(path))
        self.is_writing = False
        self._pulse: Callable[[], None] | None = None
        self._pulse_due, self._step = 0.0, _STEP
        self.progress: tuple[str, int, int] | None = None
        """What long work is doing, how much of it is done, and of how much."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.session.close()
        self._connection.close()

    def reconnect(self) -> None:
        """Go on with the file that is now at `path`. Call this outside a transaction."""
        driver = open_sqlite(self.path)
        self.__exit__()
        self._connect(driver)

    @property
    def is_open(self) -> bool:
        return not self._connection.closed

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Outside one, each read sees the file as it then is, and leaves it unlocked."""
        begin(self.driver)
        self.is_writing = True
        try:
            yield
            self._commit()
        finally:
            self.is_writing, self.progress = False, None
            self.driver.rollback()

    @contextmanager
    def pulsing(self, pulse: Callable[[], None], *, often: bool = False) -> Iterator[None]:
        """Call `pulse` now and then, during a transaction or once there is `progress` to show.

        It comes between statements, since SQLite's own handler runs where nothing may read. If a
        pulse is already in force, that one stays. To pulse `often` slows the work by a third.
        """
        if self._pulse:
            yield
            return
        self._pulse, self._pulse_due = pulse, 0.0
        self._step = _SHORT_STEP if often else _STEP
        try:
            yield
        finally:
            self._pulse, self.progress, self._step = None, None, _STEP

    def steps(self, items: Collection[T], doing: str) -> Iterator[list[T]]:
        """In batches that are each over in a moment. Many items count as `progress`."""
        for number, batch in enumerate(batches(items, self._step)):
            if self._pulse and len(items) > _BATCH:
                self.progress = doing, number * self._step, len(items)
            self._pulse_if_due()
            yield batch

    def all(self, query: Any, /, **values: object) -> list[Any]:
        """Rows, or plain values if one column is selected."""
        self._pulse_if_due()
        try:
            return list(self.session.exec(query, params=values).all())
        except sqlite3.Error:
            with explained(self.path):
                raise

    def first(self, query: Any, /, **values: object) -> Any:
        return next(iter(self.all(query, **values)), None)

    def among(self, query: Any, many: Iterable[object], /, **values: object) -> list[Any]:
        """As `all`, with any number of values in the place of AMONG."""
        return [row for batch in batches(many) for row in self.all(query, among=batch, **values)]

    def write(self, statement: UpdateBase, each: Iterable[Mapping[str, object]]) -> None:
        """Insert, update or delete in bulk, once for each set of values."""
        options = {"dml_strategy": "raw" if statement.is_insert else "core_only"}
        for batch in batches(each):
            self._pulse_if_due()
            self.session.exec(statement, params=batch, execution_options=options)
            self._wrote_to(statement.table.description)

    def pragma(self, setting: str) -> Any:
        try:
            return pragma(self.driver, setting)
        except sqlite3.Error:
            with explained(self.path):
                raise

    def _connect(self, driver: sqlite3.Connection) -> None:
        self.driver = driver
        _connecting.set(driver)
        self._connection = _ENGINE.connect()
        self.session = Session(self._connection, autoflush=False)

    def _wrote_to(self, table: str) -> None:
        """For a subclass that remembers what it has read."""

    def _commit(self) -> None:
        """A long edit takes a while to reach the disk, so the pulse goes on meanwhile."""
        if not (self.progress and sqlite3.threadsafety == _SHARES_CONNECTIONS):
            self.driver.commit()
            return
        with ThreadPoolExecutor(1) as worker:
            committed = worker.submit(self.driver.commit)
            while not wait([committed], _PULSE_SECONDS).done:
                with suppress(Exception):  # It is too late to cancel.
                    self._pulse_if_due()
        committed.result()

    def _pulse_if_due(self) -> None:
        is_wanted = self.progress or self.is_writing
        if self._pulse and is_wanted and monotonic() >= self._pulse_due:
            self._pulse_due = inf  # A pulse may repaint a view, which reads.
            self._pulse()
            self._pulse_due = monotonic() + _PULSE_SECONDS


def batches(items: Iterable[T], size: int = _BATCH) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch
