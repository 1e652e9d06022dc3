"""How much an import takes, and the reading of one file within that."""

import unicodedata
from pathlib import Path

from paradox_desk.base.refusal import Refusal
from paradox_desk.store.file.connection import explained

MB = 1_000_000
NOTE_BYTES, CSV_BYTES, TOTAL_BYTES = 5 * MB, 200 * MB, 1000 * MB
DOCUMENT_BYTES, XML_BYTES, UNPACKED_BYTES, MOST_CELLS = 500 * MB, 50 * MB, 5000 * MB, 30_000_000
MOST_ENTRIES, MOST_FILES, MOST_COLUMNS, DEEPEST_FOLDER = 100_000, 200_000, 500, 32
MOST_PARAGRAPHS = 100_000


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


def file_name(name: str) -> str:
    """As it was typed: macOS splits accents from their letters, and Linux allows any bytes."""
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())
