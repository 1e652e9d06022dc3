"""The FTS5 tables of each entry's words, by its number, which SQLModel cannot describe.

They hold no text, and must be told the very words that they are to forget. So the `words` table
keeps those, compressed together: the players' are mostly the Narrator's over again.
"""

import zlib
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from paradox_desk.store.file.connection import Damaged
from paradox_desk.store.index.search import indexed
from paradox_desk.store.rows import Rows
from paradox_desk.text import HIDDEN

_LONGEST_COMPRESSED = 20_000
"""In bytes. A longer note is stored as it is, since compressing it would hold up the typing."""


class IndexedWords(NamedTuple):
    """A field for each table. One of names and aliases has a list of its words, in TABLE_terms."""

    narrator: str = ""
    narrator_names: str = ""
    players: str = ""
    players_names: str = ""


SEARCH_TABLES = tuple(f"search_{name}" for name in IndexedWords._fields)


def searchable(texts: Iterable[str]) -> str:
    return indexed("\n".join(texts).replace(HIDDEN, " ").replace("\0", " "))


def store_words(rows: Rows, by_number: Mapping[int, IndexedWords]) -> None:
    """In order and in one run: FTS5 writes a new segment whenever either is broken."""
    pairs = ((number, _stored(rows, number), new) for number, new in sorted(by_number.items()))
    changes = [(number, old, new) for number, old, new in pairs if old != new]
    for place, table in enumerate(SEARCH_TABLES):
        texts = [(n, old[place], new[place]) for n, old, new in changes if old[place] != new[place]]
        rows.run_for_each(
            f"INSERT INTO {table} ({table}, rowid, words) VALUES ('delete', ?, ?)",
            [(number, old) for number, old, _ in texts if old],
        )
        rows.run_for_each(
            f"INSERT INTO {table} (rowid, words) VALUES (?, ?)",
            [(number, new) for number, _, new in texts if new],
        )
    rows.run_for_each(
        "DELETE FROM words WHERE number = ?", [(n,) for n, _, new in changes if not any(new)]
    )
    rows.run_for_each(
        "INSERT OR REPLACE INTO words (number, packed) VALUES (?, ?)",
        [(number, _packed(new)) for number, _, new in changes if any(new)],
    )


def unpacked(rows: Rows, packed: bytes) -> IndexedWords:
    try:
        return IndexedWords(*zlib.decompress(packed).decode().split("\0"))
    except zlib.error as error:
        raise Damaged(rows.path) from error


def _packed(words: IndexedWords) -> bytes:
    data = "\0".join(words).encode()
    return zlib.compress(data, level=1 if len(data) <= _LONGEST_COMPRESSED else 0)


def _stored(rows: Rows, number: int) -> IndexedWords:
    packed = rows.value("SELECT packed FROM words WHERE number = ?", number)
    return IndexedWords() if packed is None else unpacked(rows, packed)
