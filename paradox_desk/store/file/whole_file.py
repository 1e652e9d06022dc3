"""Writing a file so that it appears whole or not at all."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from paradox_desk.base.refusal import Refusal
from paradox_desk.store.home import home

_PARTIAL = re.compile(r"\.([0-9a-f]{32})\.part(?:-journal)?")


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Yield an empty file beside `path`, which takes its place only if nothing goes wrong."""
    id = uuid4().hex
    partial = path.parent / f".{id}.part"
    _remove_abandoned(path.parent)
    try:
        with ExitStack() as held:
            with suppress(OSError):  # A copy to another disk must work when our own is full.
                _claim(id, held)
            partial.touch(exist_ok=False)
            held.callback(partial.unlink, missing_ok=True)
            yield partial
            # Without this, a power cut can leave the new name on a file with nothing in it.
            with partial.open("r+b") as written:
                _flush(written.fileno())
            partial.replace(path)
            _flush_folder(path.parent)
    except OSError as error:
        raise Refusal(f"Cannot write “{path}”: {error.strerror or error}.") from error


def _claim(id: str, held: ExitStack) -> None:
    """Lock a partial file's id, or raise OSError. A program that is killed loses its locks."""
    from filelock import FileLock

    lock = home() / f"writing-{id}.lock"
    claimed = FileLock(lock, timeout=0).acquire()
    held.callback(_remove, lock)
    held.push(claimed)


def _remove_abandoned(folder: Path) -> None:
    """Remove the partial files there that nobody is writing any more."""
    with suppress(OSError):
        for found in filter(None, map(_PARTIAL.fullmatch, os.listdir(folder))):  # noqa: PTH208
            with suppress(OSError), ExitStack() as held:
                _claim(found[1], held)
                (folder / found[0]).unlink()


def _remove(lock: Path) -> None:
    with suppress(OSError):
        lock.unlink()


def _flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # A Mac's fsync stops at the drive's cache. A network share may offer nothing more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _flush_folder(folder: Path) -> None:
    """The new name is the folder's to keep. Windows, and some shares, cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)
