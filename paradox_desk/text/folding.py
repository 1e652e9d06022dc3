"""Text reduced to what people mean by it, and whether typed words match it."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate

from paradox_desk.text.spans import Span

_MARKS = re.compile(
    "[\u0300-\u036f"  # Accents.
    "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"  # Hebrew's points.
    "\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e4]"  # Arabic's vowels.
)
_STROKED = dict(zip("łøđðħŧıæœþ", [*"loddhti", "ae", "oe", "th"], strict=True))
"""The letters that Unicode does not take apart into a plain one and an accent."""
_CURLY = dict(zip("‘’\u201a“”„", "'''\"\"\"", strict=True))
UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff]")
"""Thai, Lao, Japanese, Chinese and Korean join their words, so each character counts as one."""
_SIGNS = "[\u0e31\u0e34-\u0e3a\u0e47-\u0e4e\u0eb1\u0eb4-\u0ebc\u0ec8-\u0ecd]"
"""The vowels and tones of Thai and Lao, which are no letters to Unicode but end no word."""
_WORD = re.compile(rf"(?:[^\W_]+|{_SIGNS})+")
MOST_WORDS = 32


@lru_cache(maxsize=4096)
def word(text: str) -> str:
    """Only its letters and digits, so that "02 🏰 Places" and "places" match."""
    split = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(each for each in split if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W_]+", plain)).lstrip("0123456789 ") or plain.strip()


def folded(text: str) -> str:
    """Without case, accents, or the vowel marks of Hebrew and Arabic."""
    return text.lower() if text.isascii() else unicodedata.normalize("NFC", _taken_apart(text))


def words_of(typed: str, most: int | None = MOST_WORDS) -> list[str]:
    return _WORD.findall(folded(typed))[:most]


def matches(typed: str, text: str) -> bool:
    """Whether each typed word begins a word of the text, in any order, case and accents aside."""
    spaced = _spaced(text)
    return all(_spaced(each) in spaced for each in words_of(typed))


@dataclass(frozen=True)
class Phrase:
    """Words to find just as they follow one another. Straight and curly quotes are alike.

    They are folded, unless `exact`. If `whole`, they may not be part of a longer word.
    """

    words: str
    exact: bool = False
    whole: bool = False

    def spans_in(self, text: str) -> list[Span]:
        """In order, and never overlapping."""
        found: list[Span] = []
        for start, end in self._everywhere(text):
            is_clear = not found or found[-1][1] <= start
            if is_clear and (not self.whole or (is_edge(text, start) and is_edge(text, end))):
                found.append((start, end))
        return found

    def _everywhere(self, text: str) -> Iterator[Span]:
        words, text = _swapped(self.words, _CURLY), _swapped(text, _CURLY)
        plain = "" if self.exact else _taken_apart(words)
        if not plain:
            yield from _occurrences(words, text)
        elif text.isascii():
            yield from _occurrences(plain, text.lower())
        elif plain in _taken_apart(text):
            letters = list(map(_letter_apart, text))
            starts = [0, *accumulate(map(len, letters))]
            for start, end in _occurrences(plain, "".join(letters)):
                # A letter takes its accents with it, and half of “ß” is no match.
                first, last = bisect_right(starts, start) - 1, bisect_right(starts, end) - 1
                if (starts[first], starts[last]) == (start, end):
                    yield first, last


def is_edge(text: str, at: int) -> bool:
    """Whether a word can begin or end here. Underscores join words, but may stand around one."""
    before, after = at - 1, at
    while before >= 0 and (text[before] == "_" or _is_mark(text[before])):
        before -= 1
    while text[after : after + 1] == "_":
        after += 1
    if before < 0 or after == len(text):
        return True
    pair = text[before] + text[after]
    return not _is_mark(pair[1]) and (not pair.isalnum() or bool(UNSPACED.search(pair)))


@cache
def tables() -> dict[str, object]:
    """What a script needs to match as this module does, besides Unicode's own forms and cases.

    `letters` has each character that is left by NFKD and is not folded by lowering it.
    """
    whole = (each for each in map(chr, range(0x10000)) if unicodedata.is_normalized("NFKD", each))
    cased = (each for each in whole if each.isprintable() and not UNSPACED.match(each))
    letters = {each: plain for each in cased if (plain := folded(each)) != each.lower()}
    return {"letters": letters, "unspaced": UNSPACED.pattern, "signs": _SIGNS, "most": MOST_WORDS}


def _spaced(text: str) -> str:
    """Its words, each after a space."""
    return " " + " ".join(words_of(UNSPACED.sub(r" \g<0> ", folded(text)), most=None))


def _taken_apart(text: str) -> str:
    return _swapped(_MARKS.sub("", unicodedata.normalize("NFKD", text).casefold()), _STROKED)


_letter_apart = lru_cache(maxsize=4096)(_taken_apart)


def _swapped(text: str, letters: dict[str, str]) -> str:
    """For so few letters, this is many times quicker than `translate`."""
    for letter, instead in letters.items():
        text = text.replace(letter, instead)
    return text


def _is_mark(letter: str) -> bool:
    return unicodedata.category(letter).startswith("M")


def _occurrences(words: str, text: str) -> Iterator[Span]:
    at = -1
    while words and (at := text.find(words, at + 1)) >= 0:
        yield at, at + len(words)
