"""Connections to a campaign file, and SQLite's errors as causes that a person can act on."""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from paradox_desk.base.refusal import Refusal
from paradox_desk.store.file.whole_file import whole_file

_WAIT_SECONDS = 5
_PAGES_A_STEP = 256


class Unusable(Refusal):
    """A refusal because the campaign's file cannot be used.

    The fault is the file's or the disk's, so the same edit may work later, or in a copy.
    """


class Damaged(Unusable):
    """A refusal because the campaign's file is damaged.

    The file is a campaign, but it cannot be trusted. It is never written to.
    """

    def __init__(self, path: Path, detail: str = "part of it is missing or overwritten") -> None:
        super().__init__(f"“{path.name}” is damaged ({detail}). It has been left as it is.")
        self.path = path


def open_sqlite(path: Path, *, waiting: bool = True) -> sqlite3.Connection:
    """Never creates the file. Transactions are begun by hand, so that they cover DDL too."""
    # SQLite refuses a host, so a Windows share must be spelled as part of the path.
    uri = re.sub("^file://(?!/)", "file:////", path.resolve().as_uri()) + "?mode=rw"
    wait = _WAIT_SECONDS * waiting
    # A long commit is made on another thread.
    raw = sqlite3.connect(
        uri, timeout=wait, isolation_level=None, check_same_thread=False, uri=True
    )
    pragma(raw, "foreign_keys = ON")
    pragma(raw, "fullfsync = ON")  # A Mac's ordinary flush stops at the drive's cache.
    return raw


def private_copy(original: sqlite3.Connection, step: Callable[[], None]) -> sqlite3.Connection:
    """A database with no name, of which SQLite leaves nothing behind, even after a crash."""
    copy = sqlite3.connect("", isolation_level=None, check_same_thread=False)
    copy_pages(original, copy, step)
    return copy


def copy_pages(
    original: sqlite3.Connection, copy: sqlite3.Connection, step: Callable[[], None] = lambda: None
) -> None:
    """`step` is called while the original is unlocked, and may raise to stop the copy."""

    def stepped(status: int, *_: int) -> None:
        if status == sqlite3.SQLITE_BUSY:  # The driver would go on trying for ever.
            raise Unusable("Another program is keeping the campaign locked.")
        step()

    original.backup(copy, pages=_PAGES_A_STEP, progress=stepped)


def pragma(database: sqlite3.Connection, setting: str) -> Any:
    """The first value of its answer, if it gives one."""
    answer = database.execute(f"PRAGMA {setting}").fetchall()
    return answer[0][0] if answer else None


@contextmanager
def whole_database(path: Path) -> Iterator[Path]:
    """As `whole_file`. SQLite would replay a journal left by an earlier file into the new one."""
    with whole_file(path) as partial:
        yield partial
        journal_of(path).unlink(missing_ok=True)


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def begin(database: sqlite3.Connection) -> None:
    """Take the write lock at once, so that what a transaction reads cannot change under it."""
    database.execute("BEGIN IMMEDIATE")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure of the file or the disk into a Refusal. A fault in our SQL stays a fault."""
    try:
        yield
    except OSError as error:
        raise Unusable(f"Cannot use “{path}”: {error.strerror or error}.") from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        # The driver reports garbage in a text column, or an emptied file, with no code of its own.
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or str(error).startswith(
            ("Could not decode", "no such table")
        ):
            raise Damaged(path) from error
        reason = {
            sqlite3.SQLITE_FULL: "the disk is full",
            sqlite3.SQLITE_READONLY: "it is read-only, or has been moved",
            sqlite3.SQLITE_BUSY: "another program is keeping it locked",
            sqlite3.SQLITE_CANTOPEN: "it cannot be opened",
            sqlite3.SQLITE_PERM: "permission was refused",
            sqlite3.SQLITE_IOERR: "the disk reported an error",
        }.get(code)
        if reason is None:
            raise
        raise Unusable(f"Cannot use “{path.name}”: {reason}.") from error
