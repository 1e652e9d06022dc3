"""Pouring blocks down a card at one size of type, and on to further cards."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from paradox_desk.printing.cards.asides import ink_of, set_aside
from paradox_desk.printing.cards.cursor import PENCIL_LINE, Cursor
from paradox_desk.printing.cards.figures import set_figures
from paradox_desk.printing.cards.gauges import rows_of
from paradox_desk.printing.cards.illustrations import set_illustration
from paradox_desk.printing.cards.tables import TableSetter
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.inks import Inks
from paradox_desk.printing.type.marks import Icon, Placed, hairline
from paradox_desk.printing.type.typesetting import (
    CAP_HEIGHT,
    LEADING,
    Lines,
    Style,
    one_line,
    scaled,
)
from paradox_desk.publish.content.blocks import (
    TICKED,
    UNTICKED,
    Aside,
    Block,
    Break,
    ClockTicks,
    Counts,
    Divider,
    Figures,
    Illustration,
    ParagraphBlock,
    Ruled,
    Span,
    Strip,
    TableBlock,
    Terms,
    TextRole,
    Ticks,
    Track,
)
from paradox_desk.publish.content.wording import joined, words

_SCALE = {
    TextRole.BODY: 1.0,
    TextRole.LEAD: 1.25,
    TextRole.HEADING: 1.1,
    TextRole.SUBHEADING: 1.0,
    TextRole.SECTION: 1.25,
    TextRole.SMALL: 0.8,
}
_HEADINGS = (TextRole.HEADING, TextRole.SUBHEADING, TextRole.SECTION)
_SPACE_ABOVE = {TextRole.SECTION: 0.9, TextRole.HEADING: 0.6, TextRole.SUBHEADING: 0.5}
_MOST_INDENTS, _WIDEST_GUTTER, _DEEPEST_INDENT = 5, 0.24, 0.5
_LARGE_BOXES = 1.25


def _kept_with_next(blocks: Sequence[Block]) -> set[int]:
    """The places of an FX or a Step on a sheet, from its heading to just before its last strip."""
    kept: set[int] = set()
    heading = None
    for place, block in enumerate(blocks):
        if isinstance(block, ParagraphBlock):
            heading = place if block.role is TextRole.HEADING else heading
        elif isinstance(block, Terms | Ticks) and heading is not None:
            if isinstance(block, Terms) or isinstance(blocks[place - 1], Terms):
                kept.update(range(heading, place))
        else:
            heading = None
    return kept


def _across(slot: QRectF, is_turned: bool, left: float, width: float) -> float:
    """Where something begins, which in a line that is turned is as far from the other end."""
    return slot.left() + slot.right() - left - width if is_turned else left


class Setter:
    """Sets blocks at a cursor. Their labels share one column."""

    def __init__(
        self,
        blocks: Sequence[Block],
        cursor: Cursor,
        size: float,
        ink: Inks,
        *,
        leading: float = LEADING,
    ) -> None:
        self._ink, self._size = ink, size
        self.cursor, self._leading = cursor, leading
        self._aside: Aside | None = None
        self._indent = 0.0
        """That of the last paragraph."""
        labels = {
            block.label for block in blocks if isinstance(block, ParagraphBlock) and block.label
        }
        self._gutter = max((self._label(each).width + 6 for each in labels), default=0)

    def pour(self, blocks: Sequence[Block]) -> None:
        kept = _kept_with_next(blocks)
        for place, (before, block) in enumerate(zip((None, *blocks), blocks, strict=False)):
            self._enter(getattr(block, "aside", None))
            if isinstance(before, Ruled) and isinstance(block, TableBlock):
                self.cursor.space(0.6 * self._size)
            with self.cursor.kept_with_next() if place in kept else nullcontext():
                self._set(block)
        self._enter(None)

    def _enter(self, aside: Aside | None) -> None:
        if aside != self._aside:
            self._aside = aside
            set_aside(aside, self.cursor, self._size, self._ink)

    def _set(self, block: Block) -> None:
        cursor = self.cursor
        match block:
            case ParagraphBlock() if block.role in _HEADINGS:
                with cursor.kept_with_next():
                    self._paragraph(block)
            case Illustration():
                set_illustration(block, cursor, self._size, self._ink)
            case ParagraphBlock():
                self._paragraph(block)
            case Figures():
                if not set_figures(block, cursor, self._size, self._ink):
                    said = (
                        (*words(each.label), Span(f" {each.value or '___'}", bold=True))
                        for each in block.figures
                    )
                    self._paragraph(ParagraphBlock(joined(said)))
            case Divider():
                self._divider()
            case TableBlock():
                self._table(block)
            case Ruled():
                self._ruled(block)
            case Break():
                if not cursor.turns:
                    cursor.rule_the_rest()
                    cursor.turn()
            case ClockTicks():
                self._gauge(block, self._indent)
            case _:
                cursor.space(0.3 * self._size)
                self._gauge(block)

    def _gauge(self, block: Strip | Track, indent: float = 0) -> None:
        cursor = self.cursor
        zoom = _LARGE_BOXES if isinstance(block, Ticks | Counts) and block.large else 1
        for row in rows_of(block, (cursor.width - indent) / zoom, self._ink):
            slot = cursor.slot(row.height * zoom)
            place = QTransform.fromTranslate(slot.left() + indent, slot.top())
            cursor.add(Placed(row.marks, place.scale(zoom, zoom)))

    def _label(self, text: str) -> Lines:
        return one_line(text, Style(scaled(self._size, 0.85), self._ink.colour, bold=True))

    def _paragraph(self, paragraph: ParagraphBlock) -> None:
        cursor, role, ink = self.cursor, paragraph.role, self._ink
        heading, size = role in _HEADINGS, scaled(self._size, _SCALE[role])
        colour = ink_of(paragraph.aside, ink).colour if heading else inks.INK
        is_title = heading and role is not TextRole.SUBHEADING
        style = Style(size, colour, bold=heading, title=is_title, grey=ink.saving)
        lines, height = Lines(paragraph.text, style, tied=True), size * self._leading
        label = self._label(paragraph.label) if paragraph.label else None
        # A narrow card has no width for a column of labels, so there they lead their first line.
        run_in = self._gutter > cursor.rect.width() * _WIDEST_GUTTER
        outside = paragraph.aside.depth if paragraph.aside else 0
        depth = min(paragraph.depth - outside, _MOST_INDENTS) * size
        indent = (
            depth * 1.5 if paragraph.label is None else depth * 0.8 + self._gutter * (not run_in)
        )
        indent = min(indent, cursor.width * _DEEPEST_INDENT)
        marker = None
        box = paragraph.marker if paragraph.marker in (TICKED, UNTICKED) else None
        if paragraph.marker and not box:
            way = "\N{RIGHT-TO-LEFT MARK}" if lines.right_to_left else ""
            marker = one_line(way + paragraph.marker, Style(size, ink.colour, bold=True))
            indent = max(indent, marker.width + size * 0.4)
        self._indent = indent
        carries_on = paragraph.label == "" or (paragraph.marker and not paragraph.label)
        above = _SPACE_ABOVE.get(role, 0.1 if carries_on else 0.32)
        cursor.space(self._size * (min(above, 0.32) if paragraph.aside else above))
        if label and run_in and (marker or label.width > cursor.width * 0.4):
            slot = cursor.slot(height, and_then=height)
            cursor.add(label.at(slot.left(), slot.center().y()))
            label = None
        keep = (3 if role is TextRole.SECTION else 1) * height if heading else 0
        # Beside a label, which stands on the left, it stays with that.
        is_turned = lines.right_to_left and not (indent and paragraph.label is not None)
        while not lines.finished:
            slot = cursor.slot(height, and_then=keep)
            left, middle = slot.left() + indent, slot.center().y()
            if label:
                cursor.add(
                    label.at(slot.left(), middle + (size - label.style.size) * CAP_HEIGHT / 2)
                )
                left = max(left, slot.left() + label.width + 4)
            lines.advance(slot.right() - left)
            across = partial(_across, slot, is_turned)
            if marker:
                cursor.add(
                    marker.at(across(left - marker.width - size * 0.4, marker.width), middle)
                )
            if box:
                square = QRectF(across(left - size * 1.3, size), middle - size / 2, size, size)
                cursor.add(Icon(square, "ticked" if box == TICKED else "unticked", ink.colour))
            cursor.add(lines.at(across(left, lines.width), middle))
            label, marker, box, keep = None, None, None, 0
        if role is TextRole.SECTION:
            cursor.add(
                hairline(
                    cursor.rect.left(), cursor.rect.left() + cursor.width, cursor.y, ink.colour
                )
            )
        if role in (TextRole.LEAD, TextRole.SECTION):
            cursor.space(0.2 * self._size)

    def _table(self, table: TableBlock) -> None:
        self.cursor.space(0.3 * self._size)
        portrait = self.cursor.portrait
        if portrait and portrait.bottom() - self.cursor.y < 3 * self._size:
            self.cursor.clear_portrait()
        setter = TableSetter(table, self.cursor, self._size, self._ink)
        if setter.fits:
            setter.set()
        else:
            for paragraph in setter.as_paragraphs():
                self._paragraph(paragraph)

    def _ruled(self, block: Ruled) -> None:
        slot, label = self.cursor.slot(PENCIL_LINE + 2), self._label(block.label)
        self.cursor.add(
            label.at(slot.left(), slot.bottom() - self._size / 2),
            hairline(slot.left(), slot.right(), slot.bottom()),
        )

    def _divider(self) -> None:
        cursor = self.cursor
        cursor.space(0.4 * self._size)
        cursor.need(0.5 + self._size * (LEADING + 0.32))
        if not cursor.at_top:
            slot = cursor.slot(0.5, says=False)
            cursor.add(hairline(slot.left(), slot.right(), slot.center().y()))
