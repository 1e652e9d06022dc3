"""Exact numbers, as people type and read them."""

import re
import unicodedata
from fractions import Fraction

from paradox_desk.base.refusal import Refusal

_LONGEST = 40
_VULGAR = re.compile("[¼-¾⅐-⅞]")
_FRACTION = re.compile(r"(?:(\d+) +)?(\d+) */ *(\d+)")
_DECIMAL = re.compile(r"(\d+[.,]?\d*|[.,]\d+) *(%?)")
_WHOLE = re.compile(r"([+-]?\d{1,30})\+?")


def parse_whole(typed: str) -> int:
    """Read a whole number as the games write it: 4, 4+, +1 or −2."""
    whole = _WHOLE.fullmatch(typed.strip().replace("−", "-").replace("–", "-"))
    if whole is None:
        raise Refusal(f"“{typed[:_LONGEST]}” is not a whole number.")
    return int(whole[1])


def parse_share(typed: str) -> Fraction:
    """Read 1/4, ¼, 1 1/2, 0.25, 0,25 or 25% exactly."""
    spaced = _VULGAR.sub(r" \g<0>", typed[: _LONGEST + 1])
    text = unicodedata.normalize("NFKC", spaced).replace("\N{FRACTION SLASH}", "/")
    text = text.strip().removeprefix("+").strip()
    if len(typed) <= _LONGEST:
        if (fraction := _FRACTION.fullmatch(text)) and int(fraction[3]):
            return int(fraction[1] or 0) + Fraction(int(fraction[2]), int(fraction[3]))
        if decimal := _DECIMAL.fullmatch(text):
            return Fraction(decimal[1].replace(",", ".")) / (100 if decimal[2] else 1)
    raise Refusal(
        f"“{typed[:_LONGEST]}” is not a value of 0 or more. Write it like 1/4, 0.25 or 25%."
    )


def mixed(value: Fraction) -> str:
    """3/2 as "1 1/2"."""
    over, under = value.as_integer_ratio()
    whole, rest = divmod(abs(over), under)
    digits = f"{whole or ''} {rest}/{under}".lstrip() if rest else str(whole)
    return f"−{digits}" if over < 0 else digits


def plain(value: int) -> str:
    """A whole number with a true minus sign."""
    return f"−{-value}" if value < 0 else str(value)


def signed(value: int | Fraction) -> str:
    return ("+" if value > 0 else "") + mixed(Fraction(value))


def percent(chance: Fraction) -> str:
    """Rounded half up, but never to 0% or 100% unless it is exactly that."""
    over, under = chance.as_integer_ratio()
    rounded = (200 * over + under) // (2 * under)
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def parse_faces(typed: str) -> tuple[int, ...]:
    """Real dice as they are typed: "4 7 2", "4,7,2" or "4, 7, 2"."""
    words = [word for word in re.split(r"[\s,;/+]+", typed) if word]
    if not words or not all(word.isdecimal() and len(word) <= 4 for word in words):
        raise Refusal(f"“{typed[:_LONGEST]}” is not dice. Give each die's number, like 4, 7, 2.")
    return tuple(map(int, words))
