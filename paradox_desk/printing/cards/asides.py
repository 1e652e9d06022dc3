"""The bar and the tint that set a quote or a callout apart."""

from PySide6.QtCore import QRectF

from paradox_desk.printing.cards.cursor import Cursor
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.inks import Inks
from paradox_desk.printing.type.marks import Box, Drawable
from paradox_desk.publish.content.blocks import Aside
from paradox_desk.text.nodes import Tone

TONE_COLOURS = {
    Tone.GOOD: "#1d7338",
    Tone.WARNING: "#a3520a",
    Tone.BAD: "#b3261e",
    Tone.QUIET: inks.QUIET,
    Tone.SECRET: inks.SECRET,
}
_BAR, _OVERLAP, _MOST_INDENTS = 1.5, 0.3, 2
"""Strips overlap a little, or a PDF reader shows a seam between them."""


def ink_of(aside: Aside | None, ink: Inks) -> Inks:
    colour = TONE_COLOURS.get(aside.tone) if aside else None
    return Inks(colour, ink.saving) if colour else ink


def set_aside(aside: Aside | None, cursor: Cursor, size: float, ink: Inks) -> None:
    """What follows goes within it. None ends the last one."""
    if aside is None:
        cursor.set_aside(None, (0, 0), 0)
        return
    ink, inset = ink_of(aside, ink), 0.7 * size
    right = 0.4 * size if aside.filled else 0

    def backdrop(strip: QRectF) -> list[Drawable]:
        whole = strip.adjusted(-inset, 0, right, _OVERLAP)
        bar = Box(QRectF(whole.left(), whole.top(), _BAR, whole.height()), ink.colour)
        return [Box(whole, ink.wash(0.07)), bar] if aside.filled and not ink.saving else [bar]

    indent = min(aside.depth, _MOST_INDENTS) * 1.5 * size
    cursor.set_aside(backdrop, (indent + inset, right), 0.25 * size)
