"""Where cards go on a sheet of paper, and where their backs must go to fall behind them."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QLocale, QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

from paradox_desk.base.refusal import Refusal
from paradox_desk.printing.setup import Duplex, Setup
from paradox_desk.printing.sizes import MM, PAPER_SIZES, Paper, Size
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.marks import Box, Drawable, Face, Placed

_SLACK, _STOCK_SLACK = 0.5, 2.0
"""Sizes of paper are rounded, by printers most of all, so a card may be this much too large."""
_MARK_GAP, _MARK_LENGTH, _MARK_WIDTH, _CROSS = 3.0, 12.0, 0.4, 3.0
_LETTER_LANDS = {
    "US",
    "CA",
    "MX",
    "PR",
    "PH",
    "CL",
    "CO",
    "VE",
    "CR",
    "GT",
    "PA",
    "SV",
    "NI",
    "DO",
    "BZ",
}


def local_paper() -> Paper:
    land = QLocale.territoryToCode(QLocale().territory())
    return Paper.LETTER if land in _LETTER_LANDS else Paper.A4


class Grid:
    """As many cards as fit, edge to edge so that one cut parts two, in the middle of the page.

    They are `turned` on their sides if more fit so. `page` is a printer's own paper, if it differs.
    """

    def __init__(self, setup: Setup, page: Size | None = None) -> None:
        self._setup, card = setup, setup.size
        self._stock = setup.paper is Paper.CARD
        self.page = page or PAPER_SIZES.get(setup.paper, card)
        sideways = Size(card.height, card.width)
        self.turned = self._count(sideways) > self._count(card)
        self._cell = sideways if self.turned else card
        self._columns, self._rows = self._fitting(self._cell)
        self.count = self._columns * self._rows
        if not self.count:
            margins = "" if self._stock else f" with margins of {setup.margin} mm"
            raise Refusal(
                f"A card of {card} does not fit on paper of {self.page}{margins}. "
                "Choose smaller cards or larger paper."
            )

    @property
    def flips_sideways(self) -> bool:
        """Whether turning the sheet over swaps its left and right, and not its top and bottom."""
        return (self._setup.duplex is Duplex.LONG) == (self.page.width <= self.page.height)

    def angle(self, *, back: bool) -> int:
        """Whichever way the paper flips, a cut card turns over like the page of a book."""
        if not back:
            return 90 * self.turned
        return -90 * self.turned + (0 if self.flips_sideways else 180)

    def front(self, faces: Sequence[Face]) -> Face:
        if self.page == self._setup.size:
            return faces[0]  # On stock of its own size, a card is the page.
        cells = [self._cell_at(place) for place in range(len(faces))]
        marks: list[Drawable] = [
            _placed(face, cell.center(), self.angle(back=False))
            for face, cell in zip(faces, cells, strict=True)
        ]
        is_cut = max(self.page.width - self._cell.width, self.page.height - self._cell.height)
        if self._setup.crop_marks and is_cut > _STOCK_SLACK:
            marks += _crop_marks(cells)
        return Face(QSizeF(*self.page), tuple(marks))

    def back(self, faces: Sequence[Face]) -> Face:
        across, down = (each * MM for each in self._setup.offset)
        marks = []
        for place, face in enumerate(faces):
            centre = self._cell_at(place).center()
            if self.flips_sideways:
                centre.setX(self.page.width - centre.x())
            else:
                centre.setY(self.page.height - centre.y())
            marks.append(_placed(face, centre + QPointF(across, down), self.angle(back=True)))
        return Face(QSizeF(*self.page), tuple(marks))

    def _fitting(self, cell: Size) -> tuple[int, int]:
        spare = _STOCK_SLACK if self._stock else _SLACK - 2 * self._setup.margin * MM
        columns, rows = (
            int((room + spare) // side) for room, side in zip(self.page, cell, strict=True)
        )
        return (min(columns, 1), min(rows, 1)) if self._stock else (columns, rows)

    def _count(self, cell: Size) -> int:
        columns, rows = self._fitting(cell)
        return columns * rows

    def _cell_at(self, place: int) -> QRectF:
        """In reading order, for someone who holds the sheet so that the cards are upright."""
        width, height = self._cell
        row, column = divmod(place, self._columns)
        if self.turned:
            from_right, row = divmod(place, self._rows)
            column = self._columns - 1 - from_right
        left = (self.page.width - self._columns * width) / 2
        top = (self.page.height - self._rows * height) / 2
        return QRectF(left + column * width, top + row * height, width, height)


def _placed(face: Face, centre: QPointF, angle: int) -> Placed:
    transform = QTransform.fromTranslate(centre.x(), centre.y()).rotate(angle)
    return Placed([face], transform.translate(-face.size.width() / 2, -face.size.height() / 2))


def _crop_marks(cells: Sequence[QRectF]) -> Iterator[Drawable]:
    """A line outside the cards for each cut, and a faint cross that outlasts the first cuts."""
    xs = sorted({round(x, 2) for cell in cells for x in (cell.left(), cell.right())})
    ys = sorted({round(y, 2) for cell in cells for y in (cell.top(), cell.bottom())})
    reach, half = _MARK_GAP + _MARK_LENGTH, _MARK_WIDTH / 2
    for x in xs:
        for top in (ys[0] - reach, ys[-1] + _MARK_GAP):
            yield Box(QRectF(x - half, top, _MARK_WIDTH, _MARK_LENGTH), inks.INK)
    for y in ys:
        for left in (xs[0] - reach, xs[-1] + _MARK_GAP):
            yield Box(QRectF(left, y - half, _MARK_LENGTH, _MARK_WIDTH), inks.INK)
        for x in xs:
            yield Box(QRectF(x - _CROSS, y - half, 2 * _CROSS, _MARK_WIDTH), inks.HAIRLINE)
            yield Box(QRectF(x - half, y - _CROSS, _MARK_WIDTH, 2 * _CROSS), inks.HAIRLINE)
