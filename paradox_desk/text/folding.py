"""Text reduced to what people mean by it, and whether typed words match it."""

import re
import unicodedata
from functools import cache, lru_cache

_MARKS = re.compile(
    "[\u0300-\u036f"  # Accents.
    "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"  # Hebrew's points.
    "\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e4]"  # Arabic's vowels.
)
_STROKED = str.maketrans(dict(zip("łøđðħŧıæœþ", [*"loddhti", "ae", "oe", "th"], strict=True)))
"""The letters that Unicode does not take apart into a plain one and an accent."""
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
    if text.isascii():
        return text.lower()
    plain = _MARKS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", plain.translate(_STROKED))


def words_of(typed: str, most: int | None = MOST_WORDS) -> list[str]:
    return _WORD.findall(folded(typed))[:most]


def matches(typed: str, text: str) -> bool:
    """Whether each typed word begins a word of the text, in any order, case and accents aside."""
    spaced = _spaced(text)
    return all(_spaced(each) in spaced for each in words_of(typed))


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
