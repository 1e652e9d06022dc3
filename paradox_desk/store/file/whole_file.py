"""Writing a file so that it appears whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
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
                os.fsync(written.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"Cannot write “{path}”: {error.strerror or error}.") from error
