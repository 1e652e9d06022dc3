"""Setting a table. Its head repeats in each column that it runs on to."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, zip_longest
from math import ceil

from paradox_desk.printing.cards.cursor import PENCIL_LINE, Cursor
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.direction import is_right_to_left
from paradox_desk.printing.type.inks import Inks
from paradox_desk.printing.type.marks import Drawable, hairline, moved
from paradox_desk.printing.type.typesetting import LEADING, Style, scaled, wrapped
from paradox_desk.publish.content.blocks import ParagraphBlock, TableBlock, Text, unstyled
from paradox_desk.publish.content.wording import joined

_NARROWEST_PROSE, _PENCIL_COLUMN, _GAP, _PADDING = 9.0, 3.2, 0.7, 0.12
_PROSE, _UNLIMITED = 24.0, 1000.0
"""In ems."""
_PLAIN_HEAD = 9.0
"""In points. A head is smaller than its rows only down to this size."""
_Line = list[Drawable]


class TableSetter:
    def __init__(self, table: TableBlock, cursor: Cursor, size: float, ink: Inks) -> None:
        self._table, self._cursor, self._size, self._ink = table, cursor, size, ink
        self._body = Style(size, grey=ink.saving)
        self._head = Style(
            max(scaled(size, 0.85), min(size, _PLAIN_HEAD)), ink.colour, bold=True, grey=ink.saving
        )
        self._width, self._gap = cursor.width, _GAP * size
        self._widths = self._column_widths()
        cells = (cell for row in (table.head, *table.rows) for cell in row)
        lettered = (cell for cell in cells if any(map(str.isalpha, unstyled(cell))))
        self._leftwards = is_right_to_left(next(lettered, ()))

    @property
    def fits(self) -> bool:
        return bool(self._widths)

    def as_paragraphs(self) -> Iterator[ParagraphBlock]:
        """For a table with too many columns: each row, with the head's words before its cells."""
        head = [tuple(replace(span, bold=True) for span in cell) for cell in self._table.head]
        for row in self._table.rows or [((),) * len(head)]:
            cells = (joined(pair, ": ") for pair in zip(head, row, strict=True))
            yield ParagraphBlock(joined(cells), marker="•", depth=1, aside=self._table.aside)

    def set(self) -> None:
        cursor, leading = self._cursor, self._size * LEADING
        head = self._lines(self._table.head, self._head)
        rows = [self._lines(row, self._body) for row in self._table.rows]
        first = min(len(rows[0]) * leading, cursor.rect.height() / 2) if rows else 0
        cursor.need(len(head) * leading + max(first, leading, PENCIL_LINE) + self._size)
        whole = sum(len(each) * leading + 2 * _PADDING * self._size for each in (head, *rows))
        if whole < cursor.rect.height() / 3:
            cursor.need(whole + self._size / 2)
        if head:  # With no line of its own, its rule would be drawn under whatever came before.
            self._row(head, self._ink.colour)
        for lines in rows:
            turns, height = cursor.turns, len(lines) * leading or PENCIL_LINE
            # A row stays whole, unless it is so tall that this would waste half a column.
            cursor.need(height + self._size / 2 if height < cursor.rect.height() / 2 else leading)
            if head and cursor.turns != turns and len(head) * leading < cursor.rect.height() / 4:
                self._row(head, self._ink.colour)
            if not lines:
                cursor.slot(PENCIL_LINE - 2 * _PADDING * self._size)
            self._row(lines, inks.HAIRLINE)

    def _row(self, lines: Sequence[_Line], rule: str) -> None:
        cursor, padding = self._cursor, _PADDING * self._size
        cursor.space(padding)
        for line in lines:
            slot = cursor.slot(self._size * LEADING)
            cursor.add(moved(line, slot.left(), slot.center().y()))
        cursor.space(padding)
        left = cursor.left
        cursor.add(hairline(left, left + self._width, cursor.y, rule))

    def _lines(self, row: Sequence[Text], style: Style) -> list[_Line]:
        lefts = accumulate((width + self._gap for width in self._widths), initial=0.0)

        def placed(left: float, width: float) -> float:
            return self._width - left - width if self._leftwards else left

        cells = [
            [
                each.at(placed(left + (width - each.width) * align.value, each.width), 0)
                for each in wrapped(text, style, width)
            ]
            for text, left, width, align in zip(
                row, lefts, self._widths, self._table.aligns, strict=False
            )
        ]
        return [[words for words in line if words] for line in zip_longest(*cells)]

    def _column_widths(self) -> list[float]:
        """Narrow columns get all that they ask for, and the wide ones share the rest.

        There are none if words would break, or prose be squeezed to a word or two a line.
        """
        table = self._table
        room = self._width - self._gap * (len(table.head) - 1)
        by_hand = not all(any(map(unstyled, row)) for row in table.rows)
        asked = [
            max(
                self._widest_line(head, self._head),
                _PENCIL_COLUMN * self._size if by_hand else 0,
                *(self._widest_line(cell, self._body) for cell in cells if cell),
            )
            for head, *cells in zip(table.head, *table.rows, strict=True)
        ]
        if (spare := room - sum(asked)) >= 0:
            if table.wide is None:
                return [width + spare / len(asked) for width in asked]
            return [width + spare * (place == table.wide) for place, width in enumerate(asked)]
        columns = zip(table.head, *table.rows, strict=True)
        least = [self._least(each, width) for each, width in zip(columns, asked, strict=True)]
        if sum(least) > room:
            return []

        def up_to(level: float) -> list[float]:
            return [min(max(level, low), high) for low, high in zip(least, asked, strict=True)]

        return up_to(bisect_right(range(ceil(room)), room, key=lambda e: sum(up_to(e))) - 1)

    def _widest_line(self, cell: Text, style: Style) -> float:
        lines = wrapped(cell, style, _UNLIMITED * self._size)
        return max((each.width for each in lines), default=0) + 0.5

    def _least(self, column: Sequence[Text], asked: float) -> float:
        """The width of its longest word, or of a few words if it holds prose."""
        most = _NARROWEST_PROSE * self._size
        if asked > _PROSE * self._size:
            return most
        spans = [(span, self._head) for span in column[0]]
        spans += [(span, self._body) for cell in column[1:] for span in cell]
        each_word = {
            (replace(s, text=word), style) for s, style in spans for word in s.text.split()
        }
        widths = (self._widest_line((word,), style) for word, style in each_word)
        return min(max(widths, default=0), most, asked)
