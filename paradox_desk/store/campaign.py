"""An open campaign file."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from paradox_desk.rules.refusal import Refusal
from paradox_desk.rules.rulebook import Rulebook
from paradox_desk.store import backups, schema
from paradox_desk.store.connection import Damaged, connect, explained, transaction, whole_database
from paradox_desk.store.default_rulebook import default_rulebook
from paradox_desk.store.edits import Applied, Edit, creating
from paradox_desk.store.home import folder_for
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records import CAMPAIGN, Record, TableRules
from paradox_desk.store.rows import Rows
from paradox_desk.store.tables import APPLICATION_ID
from paradox_desk.store.writer import write

SUFFIX = ".pdesk"
Clock = Callable[[], datetime]


def local_time() -> datetime:
    return datetime.now().astimezone()


def create(path: Path, records: Sequence[Record] = (), clock: Clock = local_time) -> None:
    """Make a campaign with the default rulebook. It never overwrites a file."""
    with explained(path):
        if path.exists() or path.is_symlink():
            raise Refusal(f"“{path}” already exists, and has been left as it is.")
    rules = TableRules(rulebook=default_rulebook(), started_from=default_rulebook())
    with whole_database(path) as partial, explained(path), closing(connect(partial)) as connection:
        schema.upgrade(connection)
        with transaction(connection):
            edit = Edit("New Campaign", creating(rules, *records))
            write(Rows(connection, path), edit, clock(), keep_history=False)


class Campaign:
    """One writer at a time holds the lock. For anyone else, `read_only` says why not."""

    def __init__(self, path: Path, *, writing: bool, clock: Clock = local_time) -> None:
        self.path, self.clock = path.absolute(), clock
        self.read_only = "" if writing else f"“{path.name}” was opened only for reading."
        self._check: Future[str] | None = None
        with ExitStack() as opened, explained(path):
            _require_campaign(path)
            self._connection = opened.enter_context(closing(connect(path)))
            self._rows = Rows(self._connection, self.path)
            outdated = self._is_outdated()
            # SQLite reads the missing end of a last page as zeros, and says nothing.
            if path.stat().st_size % self._rows.value("PRAGMA page_size"):
                raise Damaged(path, "it has been cut short")
            if writing:
                self.read_only = _why_unwritable(self.path) or _take_lock(self.path, opened)
            if outdated:
                self._upgrade()
            self._rulebook = self._stored_rulebook()
            self._opened = opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._opened.close()

    def read(self, audience: Audience) -> Reader:
        return Reader(self._rows, audience, lambda: self._rulebook)

    def apply(self, edit: Edit, *, keep_history: bool = True) -> Applied:
        """Store an edit, whole or not at all. It is on the disk when this returns."""
        if self.read_only:
            raise Refusal(self.read_only)
        self._await_check()
        with explained(self.path), transaction(self._connection):
            applied = write(self._rows, edit, self.clock(), keep_history=keep_history)
        if applied.touches(TableRules):
            self._rulebook = self._stored_rulebook()
        return applied

    def start_check(self) -> Future[str]:
        """Check the file and back it up, once, in the background.

        The result raises if the file is damaged. It is why the backup failed, if it did.
        """
        if self._check is None:
            worker = self._opened.enter_context(ThreadPoolExecutor(1))
            self._check = worker.submit(self._check_and_back_up)
        return self._check

    def save_copy(self, destination: Path) -> None:
        self._await_check()
        with ExitStack() as held, explained(destination):
            if destination.exists():
                if destination.samefile(self.path):
                    raise Refusal(
                        "That is the open campaign, which is always saved. Choose another name."
                    )
                if why_not := _take_lock(destination, held):
                    raise Refusal(why_not)
            backups.copy(self.path, destination)

    def _await_check(self) -> None:
        try:
            self.start_check().result()
        except Refusal as refusal:
            if not isinstance(refusal, Damaged):
                self._check = None  # A busy file or an unplugged disk may be back next time.
            raise

    def _check_and_back_up(self) -> str:
        backups.check(self.path)
        try:
            if not self.read_only:
                with explained(self.path):
                    backups.back_up(self.path, self.clock())
        except Refusal as refusal:
            return f"No backup was made. {refusal}"
        return ""

    def _is_outdated(self) -> bool:
        if not self._rows.value("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'"):
            raise Damaged(self.path, "its format version is missing")
        revision = self._rows.value("SELECT version_num FROM alembic_version")
        known = schema.known_revisions()
        if revision not in known:
            raise Refusal(
                f"“{self.path.name}” was saved by a newer release of Paradox Desk. "
                "Update Paradox Desk to open it."
            )
        return bool(revision != known[-1])

    def _upgrade(self) -> None:
        if self.read_only:
            raise Refusal(f"{self.read_only} It is from an older release, and needs updating.")
        backups.check(self.path)
        backups.back_up(self.path, self.clock())
        schema.upgrade(self._connection)

    def _stored_rulebook(self) -> Rulebook:
        rules = self._rows.load(TableRules, CAMPAIGN)
        if rules is None:
            raise Damaged(self.path, "its rulebook is missing")
        return rules.rulebook


def _require_campaign(path: Path) -> None:
    """Look at the header before SQLite does, so that no other program's file is touched."""
    if not path.exists():
        raise Refusal(f"There is no file at “{path}”. It may have been moved or renamed.")
    if not path.is_file():
        raise Refusal(f"“{path}” is a folder or a device, not a campaign file.")
    with path.open("rb") as file:
        header = file.read(100)
    magic = b"SQLite format 3\0"
    if len(header) < 100 and magic.startswith(header[: len(magic)]):
        raise Damaged(path, "it has been cut short" if header else "it is empty")
    if not header.startswith(magic) or int.from_bytes(header[68:72]) != APPLICATION_ID:
        if backups.backups_of(path):
            raise Damaged(path, "it no longer begins like a campaign")
        raise Refusal(f"“{path.name}” is not a Paradox Desk campaign.")


def _take_lock(path: Path, opened: ExitStack) -> str:
    """Returns why not, if someone else has it."""
    try:
        opened.enter_context(FileLock(folder_for(path) / "lock", timeout=0))
    except Timeout:
        return f"“{path.name}” is open in another window, so it cannot be changed here."
    return ""


def _why_unwritable(path: Path) -> str:
    for place, what in ((path, f"“{path.name}”"), (path.parent, f"The folder of “{path.name}”")):
        # The mode counts too, since an administrator may write to a file marked read-only.
        marked = place is path and not place.stat().st_mode & 0o222
        if marked or not os.access(place, os.W_OK):
            return f"{what} is read-only, so nothing can be changed. Save a Copy to edit it."
    return ""
