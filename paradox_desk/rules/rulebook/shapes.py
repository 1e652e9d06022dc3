"""The kinds of value that a rule can hold. Each reads what was typed or filed, or says why not."""

import re
import unicodedata
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from itertools import pairwise
from typing import Any

from paradox_desk.base.numbers import mixed, parse_share, parse_whole, plain, signed
from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.dice import parse_dice

NO_LIMIT = "no limit"
_KEY = re.compile(r"[A-Za-z0-9_.-]{1,80}")
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffd-\uffff]")
_FINEST = 10_000
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Shape:
    unit: str = field(default="", kw_only=True)

    @property
    def allows(self) -> str:
        """What may be given, to follow "It must be"."""
        raise NotImplementedError

    def read(self, given: object) -> Any:
        raise NotImplementedError

    def shown(self, value: Any) -> str:
        """As a person would write it. `read` takes it back."""
        return str(value)

    def _refusal(self, given: str) -> Refusal:
        return Refusal(f"It must be {self.allows}, not {f'“{given[:40]}”' if given else 'empty'}.")

    def _text(self, given: object) -> str:
        if isinstance(given, int) and given.bit_length() > 64:
            raise Refusal(f"It must be {self.allows}, and is far too large.")
        if given is None or isinstance(given, str | int | float | Decimal | Fraction):
            return "" if given is None else str(given).strip()
        raise Refusal(f"It must be {self.allows}, not a list, a table or a date.")


@dataclass(frozen=True)
class Whole(Shape):
    """One that `may_be_never` is None when it is left empty."""

    lowest: int
    highest: int
    sign: bool = False
    may_be_never: bool = False

    @property
    def allows(self) -> str:
        span = f"a whole number from {plain(self.lowest)} to {plain(self.highest)}"
        return f"{span}, or “never”" if self.may_be_never else span

    def read(self, given: object) -> int | None:
        text = self._text(given)
        if self.may_be_never and text.lower() in ("", "never"):
            return None
        try:
            value = parse_whole(text.removesuffix(".0"))
        except Refusal:
            raise self._refusal(text) from None
        if not self.lowest <= value <= self.highest:
            raise self._refusal(text)
        return value

    def shown(self, value: int | None) -> str:
        return "never" if value is None else signed(value) if self.sign else plain(value)


@dataclass(frozen=True)
class Cap(Whole):
    """A limit or a budget, which is None where there is none."""

    may_be_never: bool = True

    @property
    def allows(self) -> str:
        return super().allows.replace("never", NO_LIMIT)

    def read(self, given: object) -> int | None:
        return None if self._text(given).lower() in (NO_LIMIT, "none") else super().read(given)

    def shown(self, value: int | None) -> str:
        return NO_LIMIT if value is None else super().shown(value)


@dataclass(frozen=True)
class Share(Shape):
    highest: int

    @property
    def allows(self) -> str:
        return f"from 0 to {self.highest}, written like 1/4, 1 1/2, 0.25 or 25%"

    def read(self, given: object) -> Fraction:
        text = self._text(given)
        try:
            value = parse_share(text)
        except Refusal:
            raise self._refusal(text) from None
        if value > self.highest:
            raise self._refusal(text)
        if value.denominator > _FINEST:
            raise Refusal(f"“{text}” is finer than 1/{_FINEST}. Write a fraction, such as 1/3.")
        return value

    def shown(self, value: Fraction) -> str:
        return mixed(value)


@dataclass(frozen=True)
class Switch(Shape):
    allows = "true or false"

    def read(self, given: object) -> bool:
        text = self._text(given)
        if text.lower() not in _SWITCHES:
            raise self._refusal(text)
        return _SWITCHES[text.lower()]

    def shown(self, value: bool) -> str:
        return "Yes" if value else "No"


@dataclass(frozen=True)
class TextShape(Shape):
    longest: int
    needed: bool = True
    one_line: bool = True

    @property
    def allows(self) -> str:
        return f"text of up to {self.longest} characters"

    def read(self, given: object) -> str:
        text = unicodedata.normalize("NFC", self._text(given)).replace("\r\n", "\n")
        text = " ".join(text.split()) if self.one_line else text
        if self.needed and not text:
            raise Refusal("It cannot be left empty.")
        if len(text) > self.longest:
            raise Refusal(f"It must be {self.allows}, not {len(text)}.")
        if found := _UNPRINTABLE.search(text):
            raise Refusal(f"It holds a character that cannot be shown (U+{ord(found[0]):04X}).")
        return text


@dataclass(frozen=True)
class DiceShape(Shape):
    """Dice `for_tests` are kept few, since their exact odds are worked out at every change."""

    for_tests: bool = False
    needed: bool = True
    allows = "dice, written like 2d6-7, 1d10 or 3d6"

    def read(self, given: object) -> str:
        text = self._text(given)
        if not text and not self.needed:
            return ""
        dice = parse_dice(text[:40].replace("–", "-"))
        if self.for_tests and (dice.count > 10 or dice.count * dice.sides > 200):
            raise Refusal("A test takes up to 10 dice, with up to 200 sides between them.")
        if not self.for_tests and dice.count + dice.offset < 0:
            raise Refusal(f"{dice} can come to less than 0.")
        return str(dice).replace("−", "-")

    def shown(self, value: str) -> str:
        return value.replace("-", "−")


@dataclass(frozen=True)
class OneOf(Shape):
    choices: type[StrEnum]
    needed: bool = True

    @property
    def allows(self) -> str:
        return f"one of {', '.join(self.choices)}"

    def read(self, given: object) -> StrEnum | None:
        text = self._text(given)
        if not self.needed and text.lower() in ("", "none"):
            return None
        try:
            return self.choices("_".join(text.lower().split()))
        except ValueError:
            raise self._refusal(text) from None

    def shown(self, value: StrEnum | None) -> str:
        return (value or "none").replace("_", " ").capitalize()


@dataclass(frozen=True)
class Key(Shape):
    """A rule's own key or, with `among`, that of an item in the list of that name."""

    among: str = ""

    @property
    def allows(self) -> str:
        own = "up to 80 plain letters, digits, dots and dashes"
        return f"the key of one of the {self.among}" if self.among else own

    def read(self, given: object) -> str:
        text = self._text(given)
        if not _KEY.fullmatch(text):
            raise self._refusal(text)
        return text


@dataclass(frozen=True)
class Several(Shape):
    each: Shape
    fewest: int
    most: int
    rising: bool = False

    @property
    def allows(self) -> str:
        order = ", in rising order" if self.rising else ""
        return f"a list of {self.fewest} to {self.most}{order}, each {self.each.allows}"

    def read(self, given: object) -> tuple[Any, ...]:
        if not isinstance(given, list | tuple):
            between = r"\n" if isinstance(self.each, TextShape) else r"[\s,;]+"
            given = [piece for piece in re.split(between, self._text(given)) if piece.strip()]
        if not self.fewest <= len(given) <= self.most:
            raise Refusal(f"It must list from {self.fewest} to {self.most}, not {len(given)}.")
        values = tuple(map(self.each.read, given))
        if self.rising and any(first >= second for first, second in pairwise(values)):
            raise Refusal("Each number must be larger than the one before.")
        return values if isinstance(self.each, Whole) else tuple(dict.fromkeys(values))

    def shown(self, value: tuple[Any, ...]) -> str:
        return ("\n" if isinstance(self.each, TextShape) else ", ").join(
            map(self.each.shown, value)
        )
