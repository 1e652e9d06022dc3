"""Sizes of card and paper, in points. No Qt, so that the command line can read them quickly."""

import re
from enum import StrEnum
from typing import NamedTuple

from paradox_desk.base.refusal import Refusal

INCH = 72.0
MM = INCH / 25.4
SHORTEST_SIDE, LONGEST_SIDE = 50 * MM, 12 * INCH


class Size(NamedTuple):
    width: float
    height: float

    def turned(self, *, upright: bool) -> "Size":
        return Size(*sorted(self, reverse=not upright))

    @property
    def typed(self) -> str:
        """Width first, as `parse_size` reads it."""
        if all((side / INCH * 4).is_integer() for side in self):
            return f"{self.width / INCH:g}×{self.height / INCH:g} inches"
        return f"{round(self.width / MM, 1):g}×{round(self.height / MM, 1):g} mm"

    def __str__(self) -> str:
        """As it is sold: the short side first, and metric sizes to the millimetre."""
        short, long = upright = self.turned(upright=True)
        return f"{short / MM:.0f}×{long / MM:.0f} mm" if "mm" in upright.typed else upright.typed


class Paper(StrEnum):
    """`CARD` is card stock, on which each card is a page of its own."""

    CARD = "card"
    LETTER = "letter"
    A4 = "a4"


PAPER_SIZES = {Paper.LETTER: Size(612, 792), Paper.A4: Size(595, 842)}
CARD_SIZES = {
    "3x5": Size(5 * INCH, 3 * INCH),
    "4x6": Size(6 * INCH, 4 * INCH),
    "5x8": Size(8 * INCH, 5 * INCH),
    "a6": Size(148 * MM, 105 * MM),
    "a7": Size(105 * MM, 74 * MM),
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
}
"""Each is the way up that it is usually held."""

_UNITS = {"mm": MM, "cm": 10 * MM}
_NUMBER, _UNIT = r"(\d{1,4}(?:[.,]\d{1,4})?)", r'(mm|cm|in|inch|inches|"|”)?'
_CUSTOM = re.compile(rf"{_NUMBER} *{_UNIT} *(?:[x×*]|by) *{_NUMBER} *{_UNIT}")


def parse_size(typed: str) -> Size:
    """A name from `CARD_SIZES`, or a width and a height, which are inches unless they say."""
    text = typed.strip().lower()
    name = text.replace("×", "x").replace(" ", "")
    if name in CARD_SIZES:
        return CARD_SIZES[name]
    found = _CUSTOM.fullmatch(text)
    if found is None:
        raise Refusal(
            f"“{typed[:40]}” is not a card size. Use {', '.join(CARD_SIZES)}, "
            "or a width and height such as 63x88mm or 2.5x4in."
        )
    width, first_unit, height, second_unit = found.groups()
    size = Size(
        float(width.replace(",", ".")) * _UNITS.get(first_unit or second_unit, INCH),
        float(height.replace(",", ".")) * _UNITS.get(second_unit or first_unit, INCH),
    )
    require_card_size(size, "" if first_unit or second_unit else " Add mm for millimetres.")
    return size


def require_card_size(size: Size, hint: str = "") -> None:
    if not all(SHORTEST_SIDE - 0.01 <= side <= LONGEST_SIDE + 0.01 for side in size):
        raise Refusal(f"A card's sides are from 50 mm to 12 inches, so it cannot be {size}.{hint}")
