"""What stands around a card's text: the head, the foot, the portrait and the strip of odds."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, QSizeF

from paradox_desk.desk.cards.blocks import Card, Paragraph, Text
from paradox_desk.printing import inks
from paradox_desk.printing.gauges import ODDS_HEIGHT, odds_strip
from paradox_desk.printing.marks import Box, Icon, Mark, photo
from paradox_desk.printing.typesetting import SMALLEST, Lines, Style, one_line

MARGIN = 13.0
_HEAD, _FOOT, _GAP = 28.0, 7.0, 5.0
_TITLE_SIZES = (16.0, 14.0, 12.0, 10.5)
_NARROWEST_TITLE, _NUMBER_WIDTH = 110.0, 50.0
_PORTRAIT = QSizeF(60, 75)


@dataclass(frozen=True)
class Room:
    """Where text may go on one face. It keeps to the left of `portrait`."""

    rect: QRectF
    portrait: QRectF | None = None


class Frame:
    """`cut_short` is what the head or foot had no room for, which the text must say in full."""

    def __init__(self, card: Card, size: QSizeF) -> None:
        self._card, self.colour = card, card.suit.colour
        self._inside = QRectF(
            MARGIN, MARGIN, size.width() - 2 * MARGIN, size.height() - 2 * MARGIN + 2
        )
        self._every: list[Mark] = []
        self._first: list[Mark] = []
        self.cut_short: list[Paragraph] = []
        body = self._inside.adjusted(0, 0, 0, -_FOOT - 3)
        body.setTop(self._head() + _GAP)
        self._foot()
        self.later_room = Room(body)
        self.first_room = self._furnish_first(QRectF(body))

    def marks(self, number: int, out_of: str) -> list[Mark]:
        """Those of the face with this number. `out_of` is empty for a card with one face."""
        marks = [*self._every, *(self._first if number == 1 else ())]
        inside, middle = self._inside, self._inside.bottom() - _FOOT / 2
        if out_of:
            count = one_line(f"{number} of {out_of}", Style(SMALLEST, bold=True))
            marks.append(count.at(inside.right() - count.width, middle))
        return marks

    def _foot(self) -> None:
        card, middle = self._card, self._inside.bottom() - _FOOT / 2
        name = one_line(card.suit.name.upper(), Style(SMALLEST, self.colour, bold=True))
        self._every.append(name.at(self._inside.left(), middle))
        left, right = self._inside.left() + name.width + 7, self._inside.right() - _NUMBER_WIDTH
        if card.secret:
            warning = one_line("NARRATOR ONLY", Style(SMALLEST, inks.SECRET, bold=True))
            pill = QRectF(left, middle - 5, warning.width + 19, 10)
            self._every += [
                Box(pill, inks.SECRET_WASH, radius=5),
                Icon(QRectF(left + 4, middle - 3.75, 7.5, 7.5), "secret", inks.SECRET),
                warning.at(left + 14, middle),
            ]
            left = pill.right() + 7
        if card.footnote:
            self._fit(card.footnote, [Style(SMALLEST, inks.QUIET)], left, right, middle)

    def _head(self) -> float:
        """Set the head, and return where it ends."""
        card, inside = self._card, self._inside
        top, left = inside.top(), inside.left() + _HEAD + 7
        tile = QRectF(inside.left(), top, _HEAD, _HEAD)
        self._every += [
            Box(tile, self.colour, radius=5),
            Icon(tile.adjusted(5, 5, -5, -5), card.suit.icon, inks.PAPER),
        ]
        badges, right = self._badges(top)
        bottom = top + _HEAD
        if badges and right - left < _NARROWEST_TITLE:
            badges, right = self._badges(bottom + _GAP)[0], inside.right()
            bottom += _GAP + _HEAD
        styles = [Style(size, title=True) for size in _TITLE_SIZES]
        self._fit(card.heading, styles, left, right, top + (8 if card.subheading else _HEAD / 2))
        if card.subheading:
            styles = [Style(size, inks.QUIET) for size in (8.5, SMALLEST)]
            self._fit(card.subheading, styles, left, right, top + _HEAD - 4.5)
        rule = QRectF(inside.left(), bottom + 4, inside.width(), 1.2)
        self._every += [*badges, Box(rule, self.colour)]
        return rule.bottom()

    def _badges(self, top: float) -> tuple[list[Mark], float]:
        """The chief badge is solid, and in the corner. Also where the room beside them ends."""
        marks: list[Mark] = []
        right = self._inside.right()
        for place, badge in enumerate(self._card.badges):
            ink = self.colour if place else inks.PAPER
            value = one_line(badge.value, Style(14, ink, title=True))
            label = one_line(badge.label, Style(SMALLEST, ink))
            width = max(value.width + 9, label.width + 7, 32)
            box = QRectF(right - width, top, width, _HEAD)
            marks += [
                Box(box, inks.wash(self.colour, 0.1) if place else self.colour, radius=5),
                value.centred(box.center().x(), top + 10),
                label.centred(box.center().x(), top + 21.5),
            ]
            right -= width + 4
        return marks, right

    def _fit(self, text: Text, styles: list[Style], left: float, right: float, y: float) -> None:
        for style in styles:
            lines = Lines(text, style).advance(right - left)
            if lines.finished:
                self._every.append(lines.at(left, y))
                return
        dots = one_line("…", style)
        start = Lines(text, style).advance(right - left - dots.width)
        self._every += [start.at(left, y), dots.at(left + start.width, y)]
        if style.title:
            text = tuple(replace(span, bold=True) for span in text)
        self.cut_short.append(Paragraph(text))

    def _furnish_first(self, body: QRectF) -> Room:
        card = self._card
        if card.odds:
            strip = QRectF(body.left(), body.bottom() - ODDS_HEIGHT - 3, body.width(), ODDS_HEIGHT)
            self._first += odds_strip(card.odds, strip, self.colour)
            body.setBottom(strip.top() - 2)
        size = _PORTRAIT * min(1, body.width() / 4 / _PORTRAIT.width())
        place = QRectF(body.right() - size.width(), body.top() + 1, size.width(), size.height())
        portrait = photo(card.picture, place) if card.picture else None
        if portrait is None:
            return Room(body)
        self._first += [portrait, Box(place, outline=self.colour)]
        return Room(body, place.adjusted(-7, 0, 0, 2))
