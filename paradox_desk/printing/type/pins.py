"""A map's numbered pins on paper."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from paradox_desk.printing.type import inks
from paradox_desk.printing.type.marks import Box, Drawable
from paradox_desk.printing.type.typesetting import Style, one_line
from paradox_desk.publish.content.blocks import PinMark, Span

_CROWD = 60


def pin_marks(pins: Sequence[PinMark], frame: QRectF) -> Iterator[Drawable]:
    """A secret one is pale and square, so that it can be told in grey too."""
    size = 8.5 if len(pins) <= _CROWD else 7.0
    for pin in pins:
        style = Style(size, colour=inks.SECRET if pin.secret else inks.PAPER)
        number = one_line((Span(str(pin.number), bold=True),), style)
        height = size * 1.7
        disc = QRectF(0, 0, max(height, number.width + size * 0.7), height)
        x, y = frame.left() + pin.at[0] * frame.width(), frame.top() + pin.at[1] * frame.height()
        disc.translate(x - disc.width() / 2, y - height / 2)
        radius = 2 if pin.secret else height / 2
        rim, fill = (inks.SECRET, inks.SECRET_WASH) if pin.secret else (inks.PAPER, inks.INK)
        yield Box(disc.adjusted(-1, -1, 1, 1), rim, radius=radius + 1)
        yield Box(disc, fill, radius=radius)
        yield number.at(x - number.width / 2, y)
