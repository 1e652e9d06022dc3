"""The test page that shows how far a printer's backs drift from its fronts."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, QSizeF

from paradox_desk.base.numbers import signed
from paradox_desk.printing.output.imposition import Grid
from paradox_desk.printing.setup import FURTHEST_OFFSET, Setup
from paradox_desk.printing.sizes import MM, Size
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.marks import Box, Drawable, Face, moved
from paradox_desk.printing.type.typesetting import SMALLEST, Style, one_line, wrapped

HOW_TO_READ = (
    "Hold the page to a light, with its back towards you. The front's two lines show through the "
    "scales: enter the numbers where they cross them. If the two “Same edge” marks are at "
    "opposite ends, choose the other flip edge."
)
_REACH, _SCALE_AT = FURTHEST_OFFSET * MM, 36.0
_ROOM_FOR_WORDS = 420.0


def alignment_pages(setup: Setup, page: Size | None = None) -> list[Face]:
    """The scales ignore the offset, so that what is read off them is the offset to enter."""
    grid = Grid(setup, page)
    width, height = grid.page
    centre, title = (width / 2, height / 2), Style(10, title=True)
    across, down = (each * MM for each in setup.offset)
    front: list[Drawable] = [
        one_line("Front · Same edge", title).centred(width / 2, 18),
        moved(list(_cross(_SCALE_AT + 8, 0.8)), *centre),
    ]
    edge = 18 if grid.flips_sideways else height - 14
    back: list[Drawable] = [
        one_line("Back · Same edge", title).centred(width / 2, edge),
        moved([*_scales(), moved(list(_cross(14, 0.4)), across, down)], *centre),
    ]
    if height > _ROOM_FOR_WORDS:
        words = f"{HOW_TO_READ} Once they are right, the small cross lies on the front's."
        for number, line in enumerate(wrapped(words, Style(10), min(width - 40, 360))):
            back.append(line.centred(width / 2, height / 2 + 80 + 14 * number))
    return [Face(QSizeF(width, height), tuple(marks)) for marks in (front, back)]


def _cross(reach: float, weight: float) -> Iterator[Drawable]:
    yield Box(QRectF(-reach, -weight / 2, 2 * reach, weight), inks.INK)
    yield Box(QRectF(-weight / 2, -reach, weight, 2 * reach), inks.INK)


def _scales() -> Iterator[Drawable]:
    figures, names = Style(SMALLEST), Style(SMALLEST, bold=True)
    yield one_line("Right", names).at(_REACH + 10, -_SCALE_AT)
    yield one_line("Down", names).centred(-_SCALE_AT, _REACH + 10)
    for millimetres in range(-FURTHEST_OFFSET, FURTHEST_OFFSET + 1):
        at, length = millimetres * MM, 3.5 if millimetres % 5 else 6
        yield Box(QRectF(at - 0.15, -_SCALE_AT, 0.3, length), inks.INK)
        yield Box(QRectF(-_SCALE_AT, at - 0.15, length, 0.3), inks.INK)
        if millimetres % 5 == 0:
            figure = one_line(signed(millimetres), figures)
            yield figure.centred(at, -_SCALE_AT - 5)
            yield figure.at(-_SCALE_AT - figure.width - 2, at)
