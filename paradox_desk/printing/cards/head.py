"""The head of a card: its icon, its title and its badges."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from paradox_desk.printing.type import inks
from paradox_desk.printing.type.inks import Inks
from paradox_desk.printing.type.marks import Drawable, Icon, panel
from paradox_desk.printing.type.typesetting import SMALLEST, Lines, Style, label_of, one_line
from paradox_desk.publish.content.blocks import Card, Figure, ParagraphBlock, Text, TextRole, Trim
from paradox_desk.publish.content.wording import JOINT

HEAD_HEIGHT, TAB_HEIGHT = 28.0, 11.0
_TITLE_SIZES = (16.0, 14.0, 12.0, 10.5)
_TITLE_WITH_SUBTITLE = 9.0
"""A second line of title would drive the subtitle into the text, or on to another card."""
_ROOM_FOR_ICON, _NARROWEST_TITLE, _ICON = 170.0, 110.0, 22.0


class Head:
    """`title` and `subtitle` are those that it had no room for, which the text must say in full.

    On a narrow card only the chief badge is in the corner, and the others are `tabs` below it.
    """

    def __init__(
        self, card: Card, room: QRectF, ink: Inks, *, on_band: bool, icon: bool = True
    ) -> None:
        self._ink, self._on_band = ink, on_band
        self._colour = inks.PAPER if on_band else inks.INK
        self._accent = inks.GOLD if on_band and ink.trim is Trim.PARADIGM else self._colour
        self.title: list[ParagraphBlock] = []
        self.subtitle: list[ParagraphBlock] = []
        self.marks: list[Drawable] = []
        top, left, right = room.top(), room.left(), room.right()
        self.tabs = (
            card.badges[1:] if room.width() - 36 * len(card.badges) < _NARROWEST_TITLE else ()
        )
        for place, badge in enumerate(card.badges[: 1 if self.tabs else None]):
            right = self._badge(badge, right, top, chief=not place) - 4
        self._hang(self.tabs, room)
        if icon and (right - left > _ROOM_FOR_ICON or not card.badges):
            square = QRectF(left + 1, top + (HEAD_HEIGHT - _ICON) / 2, _ICON, _ICON)
            self.marks.append(Icon(square, card.style.icon, self._accent))
            left = square.right() + 7
        if card.heading:
            # The title is painted first, or PDFium reads a badge into the middle of it.
            beside, self.marks = self.marks, []
            self._title(card, QRectF(left, top, right - left, HEAD_HEIGHT))
            self.marks += beside

    def _titling(self, size: float, colour: str) -> Style:
        is_slab = self._ink.trim is not Trim.PARADOX
        return Style(size, colour, bold=True, title=is_slab, grey=self._ink.saving)

    def _title(self, card: Card, room: QRectF) -> None:
        styles = [self._titling(size, self._colour) for size in _TITLE_SIZES]
        least = [self._titling(_TITLE_WITH_SUBTITLE, self._colour)] if card.subheading else []
        left, right, top = room.left(), room.right(), room.top()
        y = top + (8.5 if card.subheading else HEAD_HEIGHT / 2)
        below = [ParagraphBlock(card.subheading, TextRole.SMALL)] if card.subheading else []
        title, whole = fitted(card.heading, styles + least, left, right, y)
        if not whole:
            lines = Lines(card.heading, styles[-1])
            first = lines.advance(room.width()).at(left, top + 7.5)
            if lines.advance(room.width()).finished:
                self.marks += [first, lines.at(left, top + 20)]
                self.subtitle = below
                return
            self.title = [ParagraphBlock(tuple(replace(span, bold=True) for span in card.heading))]
        self.marks += title
        if card.subheading:
            self._subtitle(card.subheading, left, right, room.bottom() - 4.5)

    def _subtitle(self, text: Text, left: float, right: float, y: float) -> None:
        """As many of its parts as fit."""
        colour = self._ink.wash(0.16) if self._on_band else inks.QUIET
        styles = [Style(size, colour, grey=self._ink.saving) for size in (8.5, SMALLEST)]
        joints = [place for place, span in enumerate(text) if span.text == JOINT]
        for end in (len(text), *reversed(joints)):
            start = tuple(replace(span, quiet=False) for span in text[:end])
            marks, whole = fitted(start, styles, left, right, y)
            if whole:
                break
        self.marks += marks
        if rest := text[end + 1 :] if whole else text:
            self.subtitle = [ParagraphBlock(rest, TextRole.SMALL)]

    def _badge(self, badge: Figure, right: float, top: float, *, chief: bool) -> float:
        """Returns its left edge."""
        ink, is_gilt = self._ink, self._ink.trim is Trim.PARADIGM
        filled = chief and self._on_band
        colour = ink.deep if filled and is_gilt else self._colour
        value = one_line(badge.value, self._titling(14 if chief else 12, colour))
        label = label_of(badge.label, Style(SMALLEST, colour))
        width = max(value.width + 9, label.width + (11 if is_gilt else 8), 31)
        box = QRectF(right - width, top, width, HEAD_HEIGHT)
        fill = (inks.GOLD if is_gilt else ink.colour) if filled else ""
        self.marks += [
            panel(box, ink, 9 if is_gilt else 5, fill, "" if filled else self._accent),
            value.centred(box.center().x(), top + 10),
            label.centred(box.center().x(), top + 21),
        ]
        return box.left()

    def _hang(self, badges: Sequence[Figure], room: QRectF) -> None:
        ink, right, top = self._ink, room.right(), room.bottom() + 1.5
        for badge in badges:
            text = one_line(f"{badge.value} {badge.label}", Style(SMALLEST, ink.deep, bold=True))
            tab = QRectF(right - text.width - 9, top, text.width + 9, TAB_HEIGHT)
            self.marks.append(panel(tab, ink, 4, inks.PAPER, ink.colour))
            self.marks.append(text.centred(tab.center().x(), tab.center().y()))
            right = tab.left() - 3


def fitted(
    text: Text, styles: Sequence[Style], left: float, right: float, y: float
) -> tuple[list[Drawable], bool]:
    """One line in the first style that fits, or else its start. Also whether it is whole."""
    for style in styles:
        lines = Lines(text, style).advance(right - left)
        if lines.finished:
            return [lines.at(left, y)], True
    dots = one_line("…", style)
    start = Lines(text, style).advance(right - left - dots.width)
    return [start.at(left, y), dots.at(left + start.width, y)], False
