"""Pouring blocks down a card at one size of type, and on to further cards."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from paradox_desk.desk.cards.blocks import Block, Figures, Paragraph, Role, Span, Track
from paradox_desk.printing import inks
from paradox_desk.printing.frame import Frame
from paradox_desk.printing.gauges import TRACK_HEIGHT, track_marks
from paradox_desk.printing.marks import Box, Mark
from paradox_desk.printing.typesetting import CAP_HEIGHT, Lines, Style, one_line, scaled

LEADING = 1.24
_SCALE = {Role.BODY: 1.0, Role.LEAD: 1.15, Role.HEADING: 1.1, Role.SMALL: 0.8}
_MOST_INDENTS = 5


class _Full(Exception):
    """There is more to say than the faces allowed can hold."""


class Flow:
    """`faces` holds the marks of each face, and `complete` says whether they hold everything.

    If `parted`, a divider in the lower half of the first face starts the second.
    """

    def __init__(
        self,
        blocks: Sequence[Block],
        frame: Frame,
        size: float,
        limit: int | None,
        *,
        parted: bool = False,
    ) -> None:
        colour, self._parted = frame.colour, parted
        self._frame, self._colour, self._size, self._limit = frame, colour, size, limit
        self.faces: list[list[Mark]] = [[]]
        self._room = frame.first_room
        self._y = self._room.rect.top()
        labels = {block.label for block in blocks if isinstance(block, Paragraph) and block.label}
        style = Style(scaled(size, 0.85), colour, bold=True)
        self._labels = {label: one_line(label, style) for label in labels}
        self._gutter = max((label.width for label in self._labels.values()), default=0) + 6
        try:
            for block in blocks:
                self._set(block)
            self.complete = True
        except _Full:
            self.complete = False

    def _set(self, block: Block) -> None:
        if isinstance(block, Paragraph):
            self._paragraph(block)
        elif isinstance(block, Figures):
            self._figures(block)
        elif isinstance(block, Track):
            slot = self._slot(TRACK_HEIGHT)
            self.faces[-1] += track_marks(block, slot, self._colour)
        else:
            self._divider()

    def _slot(self, height: float, *, and_then: float = 0) -> QRectF:
        """The next strip of this height: on a new face, unless `and_then` fits below it too."""
        if self._y + height + and_then > self._room.rect.bottom():
            if len(self.faces) == self._limit:
                raise _Full
            self.faces.append([])
            self._room = self._frame.later_room
            self._y = self._room.rect.top()
        rect, portrait = self._room.rect, self._room.portrait
        right = portrait.left() if portrait and self._y < portrait.bottom() else rect.right()
        slot = QRectF(rect.left(), self._y, right - rect.left(), height)
        self._y += height
        return slot

    def _space(self, ems: float) -> None:
        if self.faces[-1]:
            self._y += ems * self._size

    def _paragraph(self, paragraph: Paragraph) -> None:
        heading = paragraph.role is Role.HEADING
        size = scaled(self._size, _SCALE[paragraph.role])
        style = Style(size, self._colour if heading else inks.INK, title=heading)
        lines, height = Lines(paragraph.text, style), size * LEADING
        depth = min(paragraph.depth, _MOST_INDENTS) * size
        indent = depth * 1.5 if paragraph.label is None else self._gutter + depth * 0.8
        marker = None
        if paragraph.marker:
            marker = one_line(paragraph.marker, Style(size, self._colour, bold=True))
            indent = max(indent, marker.width + size * 0.4)
        carries_on = paragraph.label == "" or (paragraph.marker and not paragraph.label)
        self._space(0.1 if carries_on else 0.32)
        first = True
        while not lines.finished:
            slot = self._slot(height, and_then=height if heading and first else 0)
            left, middle, marks = slot.left() + indent, slot.center().y(), self.faces[-1]
            if first and paragraph.label:
                label = self._labels[paragraph.label]
                marks.append(
                    label.at(slot.left(), middle + (size - label.style.size) * CAP_HEIGHT / 2)
                )
            if first and marker:
                marks.append(marker.at(left - marker.width - size * 0.4, middle))
            marks.append(lines.advance(slot.width() - indent).at(left, middle))
            first = False
        if paragraph.role is Role.LEAD:
            self._space(0.2)

    def _figures(self, block: Figures) -> None:
        size, colour = self._size, self._colour
        labels = Style(scaled(size, 0.85), colour, bold=True)
        cells = [
            (one_line(each.label, labels), one_line(each.value, Style(size + 3, title=True)))
            for each in block.figures
        ]
        if not cells:
            return
        room = self._room
        right = room.portrait.left() if room.portrait else room.rect.right()
        widest = max(label.width + value.width for label, value in cells) + 14
        if widest * len(cells) > right - room.rect.left():
            said = " · ".join(f"{each.label} {each.value}" for each in block.figures)
            self._paragraph(Paragraph((Span(said, bold=True),)))
            return
        self._space(0.3)
        slot = self._slot(size * 2.2).adjusted(0, 1, 0, -1)
        pitch, middle = (slot.width() + 3) / len(cells), slot.center().y()
        for place, (label, value) in enumerate(cells):
            box = QRectF(slot.left() + place * pitch, slot.top(), pitch - 3, slot.height())
            left = box.center().x() - (label.width + 4 + value.width) / 2
            self.faces[-1] += [
                Box(box, inks.wash(colour, 0.1), radius=3),
                label.at(left, middle),
                value.at(left + label.width + 4, middle),
            ]
        self._space(0.15)

    def _divider(self) -> None:
        self._space(0.4)
        rect = self._room.rect
        turns = self._parted and len(self.faces) == 1 and self._y > rect.center().y()
        slot = self._slot(0.5, and_then=rect.height() if turns else self._size * (LEADING + 0.32))
        if self.faces[-1]:
            self.faces[-1].append(Box(slot, inks.HAIRLINE))
