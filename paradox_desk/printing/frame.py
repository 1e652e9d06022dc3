"""What stands around the text of a card or a page: the head, the foot, the portrait, the strips."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QTransform

from paradox_desk.desk.cards.blocks import Block, Card, Paragraph, Shape
from paradox_desk.printing import inks
from paradox_desk.printing.gauges import rows_of
from paradox_desk.printing.head import Head, fitted
from paradox_desk.printing.inks import Inks
from paradox_desk.printing.marks import Box, Icon, Mark, Placed, moved
from paradox_desk.printing.photos import photo
from paradox_desk.printing.sizes import CARD_SIZES, Size
from paradox_desk.printing.typesetting import SMALLEST, Style, one_line

_CARD_MARGIN, _PAGE_MARGIN, _COLUMN_GAP = 13.0, 36.0, 18.0
_FOOT, _GAP, _NUMBER_WIDTH = 7.0, 5.0, 32.0
_PORTRAIT = QSizeF(60, 75)
_LEAST_TEXT = 45.0
_PAGE_ZOOM, _MOST_ZOOM = 1.25, 1.4


@dataclass(frozen=True)
class Room:
    """A column that text may fill. It keeps to the left of `portrait`."""

    rect: QRectF
    portrait: QRectF | None = None


class Frame:
    """It is drawn for a 3×5 card, and enlarged by `zoom` on anything bigger.

    `before` and `after` are what it had no room for, which must go in with the text.
    """

    def __init__(self, card: Card, size: Size, *, saving_ink: bool) -> None:
        self._card, self.ink = card, Inks(card.style.colour, saving_ink)
        is_card, usual = card.shape is Shape.CARD, CARD_SIZES["3x5"]
        larger = min(max(size) / max(usual), min(size) / min(usual), _MOST_ZOOM)
        self.zoom = max(larger, 1) if is_card else _PAGE_ZOOM
        self._enlarged = QTransform.fromScale(self.zoom, self.zoom)
        margin = _CARD_MARGIN if is_card else _PAGE_MARGIN / self.zoom
        whole = QRectF(0, 0, size.width / self.zoom, size.height / self.zoom)
        self._inside = whole.adjusted(margin, margin, -margin, 2 - margin)
        self._every: list[Mark] = []
        self._first: list[Mark] = []
        self.before: list[Block] = []
        self.after: list[Block] = []
        body = self._inside.adjusted(0, 0, 0, -_FOOT - 3)
        front = QRectF(body)
        if card.shape is not Shape.HANDOUT:
            head = Head(card, self._inside, self.ink)
            self._every += head.marks
            self.before += head.cut_short
            body.setTop(head.bottom + _GAP)
            front.setTop(body.top())
            for row in head.pills:
                self._first.append(moved(row.marks, front.left(), front.top()))
                front.setTop(front.top() + row.height)
        self._foot()
        self._pin_strips(front)
        self.later_rooms = [Room(self._enlarged.mapRect(each)) for each in self._columns(body)]
        first, *others = self._columns(front)
        self.first_rooms = [
            Room(self._enlarged.mapRect(first), self._portrait(first)),
            *(Room(self._enlarged.mapRect(each)) for each in others),
        ]

    def marks(self, number: int, out_of: str) -> list[Mark]:
        """Those of the face with this number. `out_of` is empty for a card with one face."""
        marks = [*self._every, *(self._first if number == 1 else ())]
        inside, middle = self._inside, self._inside.bottom() - _FOOT / 2
        if out_of:
            count = one_line(f"{number} of {out_of}", Style(SMALLEST, bold=True))
            marks.append(count.at(inside.right() - count.width, middle))
        return marks if self.zoom == 1 else [Placed(marks, self._enlarged)]

    def _columns(self, body: QRectF) -> list[QRectF]:
        if self._card.shape is not Shape.SHEET:
            return [body]
        half = (body.width() + _COLUMN_GAP / self.zoom) / 2
        return [body.adjusted(0, 0, -half, 0), body.adjusted(half, 0, 0, 0)]

    def _foot(self) -> None:
        card, middle, saving = self._card, self._inside.bottom() - _FOOT / 2, self.ink.saving
        left, right = self._inside.left(), self._inside.right() - _NUMBER_WIDTH
        name = one_line(card.style.name.upper(), Style(SMALLEST, self.ink.colour, bold=True))
        colour = inks.INK if saving else inks.SECRET
        warning = (
            one_line("NARRATOR ONLY", Style(SMALLEST, colour, bold=True)) if card.secret else None
        )
        # Where there is room for only one, the warning matters more, and the icon names the style.
        if warning is None or left + name.width + warning.width + 26 < right:
            self._every.append(name.at(left, middle))
            left += name.width + 7
        if warning:
            pill = QRectF(left, middle - 5, warning.width + 19, 10)
            self._every += [
                Box(pill, "" if saving else inks.SECRET_WASH, colour if saving else "", 5),
                Icon(QRectF(left + 4, middle - 3.75, 7.5, 7.5), "secret", colour),
                warning.at(left + 14, middle),
            ]
            left = pill.right() + 7
        if card.footnote:
            style = Style(SMALLEST, inks.QUIET, grey=saving)
            marks, whole = fitted(card.footnote, [style], left, max(right, left + 1), middle)
            if whole and right > left:
                self._every += marks
            else:
                self.after.append(Paragraph(card.footnote, label="Tags"))

    def _pin_strips(self, front: QRectF) -> None:
        for strip in reversed(self._card.strips):
            rows = rows_of(strip, front.width(), self.ink)
            top = front.bottom() - sum(row.height for row in rows) - 3
            if top - front.top() < _LEAST_TEXT:
                self.after.insert(0, strip)
                continue
            front.setBottom(top - 1)
            for row in rows:
                self._first.append(moved(row.marks, front.left(), top))
                top += row.height

    def _portrait(self, room: QRectF) -> QRectF | None:
        """Place it, and return what the text must keep out of."""
        if self._card.picture is None:
            return None
        share = 0.25 if self._card.shape is Shape.CARD else 0.3
        size = _PORTRAIT * min(
            1, room.width() * share / _PORTRAIT.width(), (room.height() - 2) / _PORTRAIT.height()
        )
        place = QRectF(room.right() - size.width(), room.top() + 1, size.width(), size.height())
        portrait = photo(self._card.picture, place, pale=self.ink.saving)
        if portrait is None:
            return None
        self._first += [portrait, Box(place, outline=self.ink.colour)]
        return self._enlarged.mapRect(place.adjusted(-7, 0, 0, 2))
