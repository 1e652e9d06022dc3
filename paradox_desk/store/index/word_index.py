"""Each entry's words, as the search tables were given them.

Those must be told the very words that they are to forget. So the `words` table keeps them,
compressed together: the players' are mostly the Narrator's over again.
"""

import zlib
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlmodel import bindparam, col, delete, insert, select

from paradox_desk.store.file.connection import Damaged
from paradox_desk.store.file.database import AMONG
from paradox_desk.store.file.models import WordsRow
from paradox_desk.store.index.full_text import NAMES, WORDS
from paradox_desk.store.index.search import indexed
from paradox_desk.store.rows import Rows
from paradox_desk.text import HIDDEN, searchable_words

_LONGEST_COMPRESSED = 20_000
"""In bytes. A longer note is stored as it is, since compressing it would hold up the typing."""


class IndexedWords(NamedTuple):
    """A field for each of SEARCH_TABLES."""

    narrator: str = ""
    narrator_names: str = ""
    players: str = ""
    players_names: str = ""


SEARCH_TABLES = (WORDS[False], NAMES[False], WORDS[True], NAMES[True])
_STORED = select(WordsRow.number, WordsRow.packed).where(col(WordsRow.number).in_(AMONG))
_PUT = insert(WordsRow).prefix_with("OR REPLACE")
_DROP = delete(WordsRow).filter_by(number=bindparam("number"))


def searchable(texts: Iterable[str]) -> str:
    return indexed("\n".join(map(searchable_words, texts)).replace(HIDDEN, " ").replace("\0", " "))


def store_words(rows: Rows, by_number: Mapping[int, IndexedWords]) -> None:
    stored = {number: unpacked(rows, packed) for number, packed in rows.among(_STORED, by_number)}
    pairs = ((n, stored.get(n, IndexedWords()), new) for n, new in sorted(by_number.items()))
    changes = [(number, old, new) for number, old, new in pairs if old != new]
    for place, table in enumerate(SEARCH_TABLES):
        table.replace(rows, ((number, old[place], new[place]) for number, old, new in changes))
    rows.write(_DROP, ({"number": n} for n, _, new in changes if not any(new)))
    rows.write(_PUT, ({"number": n, "packed": _packed(new)} for n, _, new in changes if any(new)))


def unpacked(rows: Rows, packed: bytes) -> IndexedWords:
    try:
        return IndexedWords(*zlib.decompress(packed).decode().split("\0"))
    except zlib.error as error:
        raise Damaged(rows.path) from error


def _packed(words: IndexedWords) -> bytes:
    data = "\0".join(words).encode()
    return zlib.compress(data, level=1 if len(data) <= _LONGEST_COMPRESSED else 0)
