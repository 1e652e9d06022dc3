"""What stands around the text of a card or a page: the head, the foot, the portrait, the strips."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

from paradox_desk.printing.cards.gauges import GaugeRow, rows_of
from paradox_desk.printing.cards.head import HEAD_HEIGHT, TAB_HEIGHT, Head, fitted
from paradox_desk.printing.cards.trims import band, border
from paradox_desk.printing.sizes import CARD_SIZES, Size
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.inks import Inks
from paradox_desk.printing.type.marks import Box, Drawable, Icon, Placed, moved, tinted
from paradox_desk.printing.type.photos import photo
from paradox_desk.printing.type.typesetting import SMALLEST, Style, label_of, one_line
from paradox_desk.publish.content.blocks import (
    Block,
    Card,
    CardShape,
    ParagraphBlock,
    TextRole,
    Trim,
)

_CARD_MARGIN, _PAGE_MARGIN, _COLUMN_GAP = 13.0, 36.0, 18.0
_FOOT, _GAP, _NUMBER_WIDTH = 7.0, 4.5, 34.0
_EDGE, _AROUND_HEAD, _WIDE = 7.0, 4.0, 270.0
_PORTRAIT = QSizeF(58, 72)
_LEAST_TEXT = 45.0
_LEAST_SHOWN = 0.75
"""The share of a picture's height. With less, a face would lose its chin."""
_PAGE_ZOOM, _MOST_ZOOM = 1.25, 1.4


@dataclass(frozen=True)
class Room:
    """A column that text may fill. It keeps to the left of `portrait`."""

    rect: QRectF
    portrait: QRectF | None = None


class Frame:
    """It is drawn for a 3×5 card, and enlarged by `zoom` on anything bigger.

    `before` and `after` are what it had no room for, which must go in with the text.
    A picture is small, unless it is `framed` as large as the card allows. The foot keeps room
    for a face's number only if it is `numbered`.
    """

    def __init__(
        self,
        card: Card,
        size: Size,
        saving_ink: bool,
        *,
        framed: bool = False,
        numbered: bool = True,
    ) -> None:
        self._card, self.ink = card, Inks(card.style.colour, saving_ink, card.style.trim)
        self.framed, self.has_strips = framed, bool(card.strips)
        is_card, usual = card.shape is CardShape.CARD, CARD_SIZES["3x5"]
        larger = min(max(size) / max(usual), min(size) / min(usual), _MOST_ZOOM)
        self.zoom = max(larger, 1) if is_card else _PAGE_ZOOM
        self._enlarged = QTransform.fromScale(self.zoom, self.zoom)
        margin = _CARD_MARGIN if is_card else _PAGE_MARGIN / self.zoom
        whole = QRectF(0, 0, size.width / self.zoom, size.height / self.zoom)
        self._inside = whole.adjusted(margin, margin, -margin, 2 - margin)
        edge = whole.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE) if is_card else self._inside
        self._every: list[Drawable] = border(edge, self.ink) if is_card else []
        self._first: list[Drawable] = []
        self._later: list[Drawable] = []
        self.before: list[Block] = []
        self.after: list[Block] = []
        self._portrait: QRectF | None = None
        body = self._inside.adjusted(0, 0, 0, -_FOOT - 3)
        body.setTop(self._head(edge, hanging=not framed))
        front = QRectF(body)
        self._foot(numbered=numbered)
        self._pin_strips(front)
        if framed:
            self._frame_picture(front)
        elif self._portrait and self._portrait.bottom() > front.bottom():
            self._portrait.setBottom(front.bottom())
        keep_out = self._show_picture()
        self.later_rooms = [Room(self._enlarged.mapRect(each)) for each in self._columns(body)]
        columns = self._columns(front)
        self.first_rooms = [
            Room(self._enlarged.mapRect(each), keep_out if each is columns[-1] else None)
            for each in columns
        ]

    def marks(self, number: int, out_of: str) -> list[Drawable]:
        """Those of the face with this number. `out_of` is empty for a card with one face."""
        marks = [*self._every, *(self._first if number == 1 else self._later)]
        inside, middle = self._inside, self._inside.bottom() - _FOOT / 2
        if out_of:
            count = one_line(f"{number} of {out_of}", Style(SMALLEST, bold=True))
            marks.append(count.at(inside.right() - count.width - 2, middle))
        return marks if self.zoom == 1 else [Placed(marks, self._enlarged)]

    def _head(self, edge: QRectF, *, hanging: bool) -> float:
        """Returns where the text begins. A small picture hangs over the band, or sits within it."""
        card, ink = self._card, self.ink
        strip = QRectF(edge.left(), edge.top(), edge.width(), HEAD_HEIGHT + 2 * _AROUND_HEAD)
        side = _CARD_MARGIN - _EDGE
        room = strip.adjusted(side, _AROUND_HEAD, -side, -_AROUND_HEAD)
        # A card with no title is for writing on.
        filled = bool(card.heading) and not ink.saving
        self._every += band(strip, ink, filled=filled)
        head = Head(card, room, ink, on_band=filled)
        self._later += head.marks
        if hanging and card.picture and card.picture.width:
            if is_wide := room.width() > _WIDE:
                corner = room.topRight() - QPointF(_PORTRAIT.width(), 0)
                self._portrait = QRectF(corner, _PORTRAIT)
                room.setRight(corner.x() - 5)
            else:
                self._portrait = QRectF(room.left(), room.top() - 1, HEAD_HEIGHT, HEAD_HEIGHT + 2)
                room.setLeft(self._portrait.right() + 5)
            head = Head(card, room, ink, on_band=filled, icon=is_wide)
        self._first += head.marks
        self.before += head.title
        self.after += head.subtitle
        return strip.bottom() + _GAP + (TAB_HEIGHT - 6) * bool(head.tabs)

    def _columns(self, body: QRectF) -> list[QRectF]:
        if self._card.shape is CardShape.CARD:
            return [body]
        half = (body.width() + _COLUMN_GAP / self.zoom) / 2
        return [body.adjusted(0, 0, -half, 0), body.adjusted(half, 0, 0, 0)]

    def _foot(self, *, numbered: bool) -> None:
        card, middle, saving = self._card, self._inside.bottom() - _FOOT / 2, self.ink.saving
        left, right = self._inside.left(), self._inside.right() - (_NUMBER_WIDTH if numbered else 2)
        name = label_of(card.style.name.upper(), Style(SMALLEST, self.ink.colour, bold=True))
        colour = inks.INK if saving else inks.SECRET
        warning = (
            label_of("NARRATOR ONLY", Style(SMALLEST, colour, bold=True)) if card.secret else None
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
        if card.origin:
            origin = one_line(card.origin, Style(SMALLEST, inks.QUIET))
            if origin.width < right - left:
                self._every.append(origin.at(right - origin.width, middle))
                right -= origin.width + 7
            else:
                self.after.append(ParagraphBlock(card.origin, TextRole.SMALL))
        if card.footnote:
            style = Style(SMALLEST, inks.QUIET, grey=saving)
            marks, whole = fitted(card.footnote, [style], left, max(right, left + 1), middle)
            if whole and right > left:
                self._every += marks
            else:
                self.after.append(ParagraphBlock(card.footnote, label="Tags"))

    def _pin_strips(self, front: QRectF) -> None:
        """From the foot up, as long as the text keeps some room."""
        card, width = self._card, front.width()
        pinned: list[tuple[Block, list[GaugeRow]]] = [
            (strip, rows_of(strip, width, self.ink)) for strip in card.strips
        ]
        left_out: list[Block] = []
        for block, rows in reversed(pinned):
            top = front.bottom() - sum(row.height for row in rows)
            if top - front.top() < _LEAST_TEXT:
                left_out.insert(0, block)
                continue
            front.setBottom(top - 2.5)
            for row in rows:
                self._first.append(moved(row.marks, front.left(), top))
                top += row.height
        self.after += left_out

    def _frame_picture(self, front: QRectF) -> None:
        """It takes its room from `front`: above the text on a tall card, and else beside it."""
        picture = self._card.picture
        if picture is None or not picture.width:
            return
        if self._inside.height() > self._inside.width():
            height = min(max(front.height(), front.width()) * 0.4, front.width() * 0.75)
            ground = QRectF(front.left(), front.top() + 1, front.width(), height)
            widest = height * picture.width / picture.height / _LEAST_SHOWN
            beside = max(ground.width() - widest, 0) / 2
            self._first += [tinted(ground, self.ink, 0)] if beside and not self.ink.saving else []
            self._portrait = ground.adjusted(beside, 0, -beside, 0)
            front.setTop(ground.bottom() + 4)
        else:
            width = min(front.width() * 0.34, front.height())
            self._portrait = front.adjusted(front.width() - width, 1, 0, -1)

    def _show_picture(self) -> QRectF | None:
        """Returns what the text must keep out of."""
        place, ink = self._portrait, self.ink
        if place is None or not (shown := photo(self._card.picture, place, pale=ink.saving)):
            return None
        is_gilt = ink.trim is Trim.PARADIGM and not ink.saving
        self._first += [shown, Box(place, outline=inks.GOLD if is_gilt else ink.colour)]
        is_beside = place.center().x() > self._inside.center().x() + 10
        return self._enlarged.mapRect(place.adjusted(-6, 0, 0, 2)) if is_beside else None
