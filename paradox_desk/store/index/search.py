"""Text as the search index holds it, and typed words as an FTS5 query."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Sequence

from paradox_desk.text.folding import UNSPACED, folded, words_of

_NUMBER, _LONGEST_NUMBER = re.compile(r"[0-9]+"), 12
SHORTEST_FORGIVEN = 4


def indexed(text: str) -> str:
    return text.lower() if text.isascii() else UNSPACED.sub(r" \g<0> ", folded(text))


def query(typed: str, shortest_start: int = 1) -> str:
    """Every word must be there, whole or begun. Punctuation never reaches FTS5."""
    return " ".join(
        f'"{indexed(word)}"' + "*" * (len(word) >= shortest_start) for word in words_of(typed)
    )


def finds(typed: str, shortest_start: int, indexed_text: str) -> bool:
    """Whether `query` would find this text, without the index."""

    def is_there(word: str) -> bool:
        parts = indexed(word).split()
        start, gap, end = r"(?<![^\W_])", r"[\W_]+", r"(?![^\W_])" * (len(word) < shortest_start)
        return parts[0] in indexed_text and bool(
            re.search(start + gap.join(parts) + end, indexed_text)
        )

    words = words_of(typed)
    return bool(words) and all(map(is_there, words))


def forgiving_query(typed: str, known: Sequence[str]) -> str:
    """As `query`, but a word may also be one of the `known` words that it is a slip away from."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    choices = []
    for word in words_of(typed):
        slips = 0 if len(word) < SHORTEST_FORGIVEN else 1 if len(word) < 8 else 2
        near = process.extract(word, known, scorer=OSA.distance, score_cutoff=slips, limit=8)
        choices.append(" OR ".join([query(word), *(f'"{term}"' for term, _, _ in near)]))
    return " AND ".join(f"({choice})" for choice in choices)


def place_of(text: str, typed: str) -> int | None:
    """Where the typed words stand together, or else the first of them that is found."""
    searched, words = folded(text), words_of(typed)
    starts = (_start_of(each, searched) for each in (" ".join(words), *words) if each)
    at = next((each for each in starts if each >= 0), None)
    if at and len(searched) != len(text):  # Folding has moved it: “ß” becomes two letters.
        return bisect_left(range(len(text)), at, key=lambda end: len(folded(text[:end])))
    return at


def sort_key(name: str) -> str:
    """As people count and spell: 2 comes before 10, and Ł with L."""
    plain = folded(name.strip()).lstrip("\"'“‘«¿¡(")
    return _NUMBER.sub(lambda digits: digits[0].zfill(_LONGEST_NUMBER), plain)


def snippet(texts: Iterable[str], typed: str, length: int = 140) -> str:
    """The words around the first typed word that is found, or else the opening words."""
    text = unicodedata.normalize("NFC", " ".join(" · ".join(filter(None, texts)).split()))
    at = place_of(text, typed) or 0
    start = max(at - length // 5, 0)
    start = text.find(" ", start, at) + 1 or start if start else 0
    return "…" * bool(start) + text[start : start + length] + "…" * (start + length < len(text))


def _start_of(word: str, searched: str) -> int:
    at = searched.find(word)
    while at > 0 and searched[at - 1].isalnum() and not UNSPACED.match(word):
        at = searched.find(word, at + 1)
    return at
