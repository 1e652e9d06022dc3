"""Text reduced to what people mean by it, and whether typed words match it."""

import re
import unicodedata
from functools import lru_cache

_MARKS = re.compile("[\u0300-\u036f]")
# FTS5 takes a run of Chinese or Japanese as one word, so each character is made its own.
UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]")
_WORD = re.compile(r"[^\W_]+")
MOST_WORDS = 32


@lru_cache(maxsize=4096)
def word(text: str) -> str:
    """Only its letters and digits, so that "02 🏰 Places" and "places" match."""
    split = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(each for each in split if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W_]+", plain)).lstrip("0123456789 ") or plain.strip()


def folded(text: str) -> str:
    """Without case or accents."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize(
        "NFC", _MARKS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    )


def words_of(typed: str, most: int | None = MOST_WORDS) -> list[str]:
    return _WORD.findall(folded(typed))[:most]


def matches(typed: str, text: str) -> bool:
    """Whether each typed word begins a word of the text, in any order, case and accents aside."""
    spaced = _spaced(text)
    return all(_spaced(each) in spaced for each in words_of(typed))


def _spaced(text: str) -> str:
    """Its words, each after a space."""
    return " " + " ".join(words_of(UNSPACED.sub(r" \g<0> ", folded(text)), most=None))
