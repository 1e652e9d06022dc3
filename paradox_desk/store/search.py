"""Text as the search index holds it, and typed words as an FTS5 query."""

import re
import unicodedata

_MARKS = re.compile("[\u0300-\u036f]")
# FTS5 takes a run of Chinese or Japanese as one word, so each character is made its own.
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]")
_WORD = re.compile(r"[^\W_]+")
MOST_WORDS = 32


def folded(text: str) -> str:
    """Without case or accents."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize(
        "NFC", _MARKS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    )


def indexed(text: str) -> str:
    return _UNSPACED.sub(r" \g<0> ", folded(text))


def query(typed: str) -> str:
    """Every word must be there, whole or begun. Punctuation never reaches FTS5."""
    words = _WORD.findall(folded(typed))[:MOST_WORDS]
    return " ".join(f'"{indexed(word)}"*' for word in words)


def holds(text: str, typed: str) -> bool:
    """Whether every typed word is somewhere in the text."""
    searched = folded(text)
    return all(word in searched for word in _WORD.findall(folded(typed))[:MOST_WORDS])
