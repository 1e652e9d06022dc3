"""The head of a card: its icon, its title and its badges."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from paradox_desk.desk.cards.blocks import Card, Figure, Paragraph, Text
from paradox_desk.printing import inks
from paradox_desk.printing.gauges import Row
from paradox_desk.printing.inks import Inks
from paradox_desk.printing.marks import Box, Icon, Mark, solid, tinted
from paradox_desk.printing.typesetting import SMALLEST, Lines, Style, one_line

_HEIGHT, _PILL = 28.0, 15.0
_TITLE_SIZES = (16.0, 14.0, 12.0, 10.5)
_NARROWEST_TITLE = 110.0


class Head:
    """`cut_short` is what it had no room for, which the text must say in full.

    On a narrow card the badges are `pills`, to go below it.
    """

    def __init__(self, card: Card, inside: QRectF, ink: Inks) -> None:
        self._ink = ink
        self.cut_short: list[Paragraph] = []
        self.pills: list[Row] = []
        top, left = inside.top(), inside.left() + _HEIGHT + 7
        tile = QRectF(inside.left(), top, _HEIGHT, _HEIGHT)
        rule = QRectF(inside.left(), tile.bottom() + 4, inside.width(), 0.6 if ink.saving else 1.2)
        self.bottom = rule.top() + 1.2
        self.marks: list[Mark] = [
            solid(tile, ink, 5),
            Icon(tile.adjusted(5, 5, -5, -5), card.style.icon, ink.on_solid),
            Box(rule, ink.colour),
        ]
        badges, right = self._badges(card.badges, inside.right(), top)
        if badges and right - left < _NARROWEST_TITLE:
            self.pills, right = self._pills(card.badges, inside.width()), inside.right()
        else:
            self.marks += badges
        if card.heading:
            self._title(card, QRectF(left, top, right - left, _HEIGHT))

    def _title(self, card: Card, room: QRectF) -> None:
        styles = [Style(size, title=True, grey=self._ink.saving) for size in _TITLE_SIZES]
        left, right, top = room.left(), room.right(), room.top()
        y = top + (8 if card.subheading else _HEIGHT / 2)
        title, whole = fitted(card.heading, styles, left, right, y)
        if not whole:
            lines = Lines(card.heading, styles[-1])
            first = lines.advance(room.width()).at(left, top + 7)
            if lines.advance(room.width()).finished:
                self.marks += [first, lines.at(left, top + 20)]
                self.cut_short += [Paragraph(card.subheading)] if card.subheading else []
                return
            self.cut_short.append(Paragraph(tuple(replace(s, bold=True) for s in card.heading)))
        self.marks += title
        if card.subheading:
            styles = [Style(size, inks.QUIET, grey=self._ink.saving) for size in (8.5, SMALLEST)]
            marks, whole = fitted(card.subheading, styles, left, right, room.bottom() - 4.5)
            self.marks += marks
            self.cut_short += [] if whole else [Paragraph(card.subheading)]

    def _badges(
        self, badges: Sequence[Figure], right: float, top: float
    ) -> tuple[list[Mark], float]:
        """The chief badge is solid, and in the corner. Also where the room beside them ends."""
        marks: list[Mark] = []
        for place, badge in enumerate(badges):
            value, label = self._worded(badge, 14, chief=not place)
            width = max(value.width + 9, label.width + 7, 32)
            box = QRectF(right - width, top, width, _HEIGHT)
            marks += [
                (tinted if place else solid)(box, self._ink, 5),
                value.centred(box.center().x(), top + 10),
                label.centred(box.center().x(), top + 21.5),
            ]
            right -= width + 4
        return marks, right

    def _pills(self, badges: Sequence[Figure], room: float) -> list[Row]:
        rows: list[Row] = []
        left = room
        for place, badge in enumerate(badges):
            value, label = self._worded(badge, 10.5, chief=not place)
            width = value.width + label.width + 11
            if left + width > room:
                rows.append(Row(_PILL + 3, []))
                left = 0
            rows[-1].marks.append(
                (tinted if place else solid)(QRectF(left, 0, width, _PILL), self._ink, 4)
            )
            rows[-1].marks.append(value.at(left + 4, _PILL / 2))
            rows[-1].marks.append(label.at(left + value.width + 7, _PILL / 2 + 1.2))
            left += width + 3
        return rows

    def _worded(self, badge: Figure, size: float, *, chief: bool) -> tuple[Lines, Lines]:
        colour = self._ink.on_solid if chief else self._ink.colour
        value = one_line(badge.value, Style(size, colour, title=True))
        return value, one_line(badge.label, Style(SMALLEST, colour))


def fitted(
    text: Text, styles: Sequence[Style], left: float, right: float, y: float
) -> tuple[list[Mark], bool]:
    """One line in the first style that fits, or else its start. Also whether it is whole."""
    for style in styles:
        lines = Lines(text, style).advance(right - left)
        if lines.finished:
            return [lines.at(left, y)], True
    dots = one_line("…", style)
    start = Lines(text, style).advance(right - left - dots.width)
    return [start.at(left, y), dots.at(left + start.width, y)], False
