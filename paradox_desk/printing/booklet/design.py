"""The measures and colours of a book's pages."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from paradox_desk.printing.sizes import Size
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.inks import Inks
from paradox_desk.printing.type.typesetting import Style

GUTTER, LEADING = 20.0, 1.34
FINENESS = 3
"""Pixels to the point in a picture. Any finer only makes a book slow to write and to send."""
_NARRATORS, _PLAYERS = "#7a2230", "#1d4468"
"""The two books differ in colour, so that neither is handed over for the other."""
_NARROWEST_FOR_TWO = 480.0


@dataclass(frozen=True)
class Design:
    page: Size
    for_narrator: bool
    saving_ink: bool

    @property
    def is_small(self) -> bool:
        return self.page.width < _NARROWEST_FOR_TWO

    @property
    def columns(self) -> int:
        return 1 if self.is_small else 2

    @property
    def size(self) -> float:
        return 9.0 if self.is_small else 9.5

    @property
    def body(self) -> QRectF:
        side, top, foot = (38, 38, 50) if self.is_small else (48, 48, 60)
        return QRectF(0, 0, *self.page).adjusted(side, top, -side, -foot)

    @property
    def ink(self) -> Inks:
        return self.ink_of(_NARRATORS if self.for_narrator else _PLAYERS)

    def ink_of(self, colour: str) -> Inks:
        return Inks(colour, self.saving_ink)

    def column(self, of: int = 0) -> QRectF:
        """One of that many across the page, at the origin."""
        count = of or self.columns
        return QRectF(0, 0, (self.body.width() + GUTTER) / count - GUTTER, self.body.height())

    def style(
        self, size: float, colour: str = inks.INK, *, bold: bool = False, title: bool = False
    ) -> Style:
        return Style(size, colour, bold=bold, title=title, grey=self.saving_ink)
