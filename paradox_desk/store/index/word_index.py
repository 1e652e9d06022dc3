"""Each entry's words, as the search tables were given them.

Those must be told the very words that they are to forget. So the `words` table keeps them,
compressed together: the players' are mostly the Narrator's over again.

To index a long note afresh at each pause would hold up the typing. So its text is left out of the
search tables, and scanned at each search, until the words of another entry change.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlmodel import bindparam, col, delete, insert, select

from paradox_desk.store.file.connection import Damaged
from paradox_desk.store.file.database import AMONG
from paradox_desk.store.file.models import UnindexedRow, WordsRow
from paradox_desk.store.index.full_text import NAMES, WORDS
from paradox_desk.store.index.search import finds, indexed
from paradox_desk.store.rows import Rows
from paradox_desk.text import HIDDEN, searchable_words

_LONG = 20_000
"""In characters. Longer words are stored as they are, since compressing takes time too."""


class IndexedWords(NamedTuple):
    """One entry's words, as each audience searches them. A field for each of SEARCH_TABLES."""

    narrator: str = ""
    narrator_names: str = ""
    players: str = ""
    players_names: str = ""

    @property
    def names_only(self) -> "IndexedWords":
        return self._replace(narrator="", players="")


SEARCH_TABLES = (WORDS[False], NAMES[False], WORDS[True], NAMES[True])
_STORED = select(WordsRow.number, WordsRow.packed).where(col(WordsRow.number).in_(AMONG))
_UNINDEXED = select(UnindexedRow.number)
_LEAVE_OUT = insert(UnindexedRow)
_TAKE_IN = delete(UnindexedRow).filter_by(number=bindparam("number"))
_PUT = insert(WordsRow).prefix_with("OR REPLACE")
_DROP = delete(WordsRow).filter_by(number=bindparam("number"))


def searchable(texts: Iterable[str]) -> str:
    return indexed("\n".join(map(searchable_words, texts)).replace(HIDDEN, " ").replace("\0", " "))


def store_words(rows: Rows, by_number: Mapping[int, IndexedWords]) -> None:
    before = defaultdict(IndexedWords, _stored(rows, by_number))
    changed = {number: new for number, new in by_number.items() if new != before[number]}
    if not changed:
        return
    was_out = set(rows.all(_UNINDEXED))
    is_out = {
        number
        for number, new in changed.items()
        if len(changed) == 1 and min(len(before[number].narrator), len(new.narrator)) > _LONG
    }
    before |= _stored(rows, was_out - changed.keys())
    after = {number: before[number] for number in was_out} | changed
    given = [
        (
            n,
            before[n].names_only if n in was_out else before[n],
            new.names_only if n in is_out else new,
        )
        for n, new in sorted(after.items())
    ]
    for place, table in enumerate(SEARCH_TABLES):
        table.replace(rows, ((number, old[place], new[place]) for number, old, new in given))
    rows.write(_TAKE_IN, ({"number": number} for number in was_out - is_out))
    rows.write(_LEAVE_OUT, ({"number": number} for number in is_out - was_out))
    rows.write(_DROP, ({"number": n} for n, new in changed.items() if not any(new)))
    rows.write(
        _PUT, ({"number": n, "packed": _packed(new)} for n, new in changed.items() if any(new))
    )


def unindexed_with(rows: Rows, typed: str, shortest_start: int, *, for_players: bool) -> list[int]:
    """The number of the entry that is left out of the search tables, if it has these words."""
    return [
        number
        for number, words in _stored(rows, rows.all(_UNINDEXED)).items()
        if finds(typed, shortest_start, words.players if for_players else words.narrator)
    ]


def _stored(rows: Rows, numbers: Iterable[int]) -> dict[int, IndexedWords]:
    return {number: unpacked(rows, packed) for number, packed in rows.among(_STORED, numbers)}


def unpacked(rows: Rows, packed: bytes) -> IndexedWords:
    try:
        return IndexedWords(*zlib.decompress(packed).decode().split("\0"))
    except zlib.error as error:
        raise Damaged(rows.path) from error


def _packed(words: IndexedWords) -> bytes:
    data = "\0".join(words).encode()
    return zlib.compress(data, level=1 if len(data) <= _LONG else 0)
