"""Notices what happens to an open campaign's file behind its back."""

import shutil
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from paradox_desk.store.file.access import take_lock, why_unwritable
from paradox_desk.store.file.connection import Damaged, Unusable, explained
from paradox_desk.store.file.write_token import token_at_rest, token_now
from paradox_desk.store.rows import Rows

_FULL_BELOW = 1_000_000


class Cause(Enum):
    GONE = auto()
    REPLACED = auto()
    DAMAGED = auto()
    READ_ONLY = auto()
    FAILING = auto()
    """The disk is full, or the last write failed. The next one is still tried."""
    NEWS = auto()
    """For a window that only reads: opening the file again would give it more."""


@dataclass(frozen=True)
class FileFault:
    cause: Cause
    text: str


class Watch:
    def __init__(self, path: Path, rows: Rows) -> None:
        self._path, self._rows, self._name = path, rows, f"“{path.name}”"
        self.token: int = rows.pragma("user_version")
        self.damage: Damaged | None = None
        self._inode = path.stat().st_ino
        self._seen: object = None
        self._failure = ""

    def wrote(self, token: int) -> None:
        self.token, self._failure = token, ""

    def failed(self, failure: Unusable) -> None:
        if self._obstacle():
            return
        self._failure = str(failure)
        if isinstance(failure, Damaged):
            self.damage = Damaged(self._path)

    def require_writable(self) -> None:
        self._seen = None
        if obstacle := self._obstacle():
            raise (
                Damaged(self._path) if obstacle.cause is Cause.DAMAGED else Unusable(obstacle.text)
            )

    def fault(self) -> FileFault | None:
        if obstacle := self._obstacle():
            return obstacle
        with suppress(OSError):
            if shutil.disk_usage(self._path.parent).free < _FULL_BELOW:
                return FileFault(Cause.FAILING, f"The disk that holds {self._name} is full.")
        return FileFault(Cause.FAILING, self._failure) if self._failure else None

    def news(self) -> FileFault | None:
        """What `fault` is to a window that only reads."""
        change = self._change()
        if change and change.cause is Cause.GONE:
            return change
        with suppress(OSError), ExitStack() as held:
            if not (why_unwritable(self._path) or take_lock(self._path, held, wait=0)):
                return FileFault(Cause.NEWS, f"{self._name} can now be changed here.")
        if change is None or token_at_rest(self._path) == self.token:
            return None
        return FileFault(Cause.NEWS, f"{self._name} has changed since it was opened here.")

    def still_holds_ours(self) -> bool:
        """Whether the connection does. It outlives a move or a deletion, but not an overwrite."""
        try:
            self._rows.pragma("shrink_memory")
            return not self.damage and self._rows.pragma("user_version") == self.token
        except Unusable:
            return False

    def follow_twin(self) -> bool:
        """Move over to a file that has taken the place of ours and holds the same, if one has."""
        with suppress(OSError, Unusable):
            now = self._path.stat()
            if now.st_ino != self._inode and self._is_twin(now.st_size):
                with explained(self._path):
                    self._rows.reconnect()
                self._inode = now.st_ino
                return True
        return False

    def _is_twin(self, size: int) -> bool:
        """In the midst of an edit none is, since that edit is going to the old file."""
        rows = self._rows
        if rows.is_writing or token_at_rest(self._path) != self.token:
            return False
        return bool(size == rows.pragma("page_count") * rows.pragma("page_size"))

    def _obstacle(self) -> FileFault | None:
        self.follow_twin()
        if change := self._change():
            return change
        if self.damage:
            return FileFault(Cause.DAMAGED, str(self.damage))
        with suppress(OSError):
            if why_not := why_unwritable(self._path):
                return FileFault(Cause.READ_ONLY, why_not)
        return None

    def _change(self) -> FileFault | None:
        try:
            now = self._path.stat()
        except OSError:
            text = f"{self._name} has been moved, renamed or deleted, or its disk was unplugged."
            return FileFault(Cause.GONE, text)
        seen = now.st_ino, now.st_size, now.st_mtime_ns, now.st_ctime_ns
        if seen == self._seen:
            return None
        try:
            if now.st_ino == self._inode and token_now(self._path, waiting=False) == self.token:
                self._seen = seen
                return None
        except Damaged:
            pass
        except Unusable:
            return None  # It is locked for now, and a write would find that out for itself.
        text = f"Another program, such as a sync tool, has replaced or changed {self._name}."
        return FileFault(Cause.REPLACED, text)
