"""How each kind of box looks. Each can be told from the others in grey too."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from paradox_desk.printing.cards.asides import TONE_COLOURS
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.inks import Inks
from paradox_desk.printing.type.marks import Box, Drawable
from paradox_desk.publish.book.parts import Boxed, BoxPurpose

_READ_ALOUD, _CLUES, _SECRET_GROUND = "#27566b", "#1d6340", "#fdf5da"
LABELS = {
    BoxPurpose.READ_ALOUD: ("quote", "READ ALOUD"),
    BoxPurpose.SECRET: ("secret", "SECRET"),
    BoxPurpose.CLUES: ("clue", "CLUES"),
    BoxPurpose.CLOCKS: ("history", "CLOCKS"),
}
"""Each one's icon and word."""


def ink_of_box(box: Boxed, around: Inks) -> Inks:
    colour = {
        BoxPurpose.READ_ALOUD: _READ_ALOUD,
        BoxPurpose.SECRET: inks.SECRET,
        BoxPurpose.CLUES: _CLUES,
        BoxPurpose.CALLOUT: TONE_COLOURS.get(box.tone),
    }.get(box.purpose)
    return Inks(colour, around.saving) if colour else around


@dataclass(frozen=True, eq=False)
class Panel:
    """The ground of one box, which may run over several columns."""

    purpose: BoxPurpose
    ink: Inks
    left: float
    right: float

    def marks(self, top: float, bottom: float, is_cut: bool) -> list[Drawable]:
        """If it `is_cut`, it goes on in the next column."""
        rect, ink = QRectF(self.left, top, self.right - self.left, bottom - top), self.ink

        def ground(colour: str) -> list[Drawable]:
            return [] if ink.saving else [Box(rect, colour)]

        def bar(x: float, width: float) -> Box:
            return Box(QRectF(x, top, width, rect.height()), ink.colour)

        match self.purpose:
            case BoxPurpose.READ_ALOUD:
                ends = [
                    Box(QRectF(x - 2, y - 2, 4, 4), ink.colour, radius=2)
                    for x in (self.left + 0.5, self.right - 0.5)
                    for y in (top, bottom)
                ]
                return [*ground(ink.wash(0.08)), bar(self.left, 1), bar(self.right - 1, 1), *ends]
            case BoxPurpose.SECRET:
                fill, line = ("", inks.INK) if ink.saving else (_SECRET_GROUND, ink.wash(0.5))
                return [Box(rect, fill, line, 4)]
            case BoxPurpose.CLUES:
                return [Box(rect, "" if ink.saving else ink.wash(0.06), ink.colour, 4)]
            case BoxPurpose.STATS:
                foot = Box(QRectF(self.left, bottom - 1.5, rect.width(), 1.5), ink.colour)
                edge = [Box(rect, outline=inks.INK)] if ink.saving else []
                return [*ground(ink.wash(0.045)), *edge, *([] if is_cut else [foot])]
            case BoxPurpose.CALLOUT | BoxPurpose.CLOCKS:
                return [*ground(ink.wash(0.07)), bar(self.left, 2)]
        return [bar(self.left, 1)]
