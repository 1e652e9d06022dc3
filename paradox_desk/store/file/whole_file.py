"""Writing a file so that it appears whole or not at all."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from paradox_desk.rules.refusal import Refusal


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Yield an empty file beside `path`, which takes its place only if nothing goes wrong."""
    partial = path.parent / f".{uuid4().hex}.part"
    try:
        partial.touch(exist_ok=False)
        try:
            yield partial
            # Without this, a power cut can leave the new name on a file with nothing in it.
            with partial.open("r+b") as written:
                _flush(written.fileno())
            partial.replace(path)
            _flush_folder(path.parent)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"Cannot write “{path}”: {error.strerror or error}.") from error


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
