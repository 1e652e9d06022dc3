"""How much an import takes, and the reading of one file within that."""

import re
import unicodedata
from io import BytesIO, TextIOWrapper
from pathlib import Path

from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.file.connection import explained

MB = 1_000_000
NOTE_BYTES, PICTURE_BYTES, CSV_BYTES, TOTAL_BYTES = 5 * MB, 25 * MB, 200 * MB, 1000 * MB
MOST_ENTRIES, MOST_FILES, MOST_COLUMNS, DEEPEST_FOLDER = 100_000, 200_000, 500, 32
_COLOUR_CODE = r"\x1b\[[0-9;?]*[A-Za-z]"
"""It comes with what is copied from a terminal, and is no part of the text."""
_ESCAPED_ASCII = ("hz", "utf-7")
"""No editor saves these, and plain text such as ~{this}~ passes for them."""


def require_size(path: Path, size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(f"“{path}” is too large to import: the limit is {limit // MB:,} MB.")


def require_count(name: str, count: int, limit: int, things: str) -> None:
    if count > limit:
        raise Refusal(f"“{name}” has more than {limit:,} {things}, the limit for one import.")


def read_bytes(path: Path, limit: int) -> bytes:
    with explained(path):
        require_size(path, path.stat().st_size, limit)
        return path.read_bytes()


def read_text(path: Path, limit: int) -> str | None:
    """None if the file does not hold text."""
    import chardet

    data = read_bytes(path, limit)
    encoding = chardet.detect(
        re.sub(_COLOUR_CODE.encode(), b"", data),
        max_bytes=len(data) or 1,
        exclude_encodings=_ESCAPED_ASCII,
    )["encoding"]
    if encoding is None:
        return None
    text = TextIOWrapper(BytesIO(data), encoding, "replace").read()
    return re.sub(_COLOUR_CODE, "", text).lstrip("\ufeff").replace("\0", "")


def file_name(name: str) -> str:
    """As it was typed: macOS splits accents from their letters, and Linux allows any bytes."""
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())
