"""Setting a table. Its head repeats in each column that it runs on to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, zip_longest

from paradox_desk.printing.cards.cursor import PENCIL_LINE, Cursor
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.inks import Inks
from paradox_desk.printing.type.marks import Drawable, hairline, moved
from paradox_desk.printing.type.typesetting import LEADING, Style, one_line, scaled, wrapped
from paradox_desk.publish.content.blocks import ParagraphBlock, TableBlock, Text, unstyled
from paradox_desk.publish.content.wording import joined

_NARROWEST_COLUMN, _PENCIL_COLUMN, _GAP, _PADDING = 4.0, 3.2, 0.7, 0.12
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
        self._row(head, self._ink.colour)
        for lines in rows:
            turns, height = cursor.turns, len(lines) * leading or PENCIL_LINE
            # A row stays whole, unless it is so tall that this would waste half a column.
            cursor.need(height + self._size / 2 if height < cursor.rect.height() / 2 else leading)
            if cursor.turns != turns and len(head) * leading < cursor.rect.height() / 4:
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
        cells = [
            [
                each.at(left + (width - each.width) * align.value, 0)
                for each in wrapped(text, style, width)
            ]
            for text, left, width, align in zip(
                row, lefts, self._widths, self._table.aligns, strict=False
            )
        ]
        return [[words for words in line if words] for line in zip_longest(*cells)]

    def _column_widths(self) -> list[float]:
        """Narrow columns get all that they ask for, and the wide ones share the rest."""
        table = self._table
        room = self._width - self._gap * (len(table.head) - 1)
        by_hand = not all(any(map(unstyled, row)) for row in table.rows)
        asked = [
            max(
                one_line(head, self._head).width + 0.5,
                _PENCIL_COLUMN * self._size if by_hand else 0,
                *(one_line(cell, self._body).width + 0.5 for cell in cells if cell),
            )
            for head, *cells in zip(table.head, *table.rows, strict=True)
        ]
        if (spare := room - sum(asked)) >= 0:
            if table.wide is None:
                return [width + spare / len(asked) for width in asked]
            return [width + spare * (place == table.wide) for place, width in enumerate(asked)]
        for done, width in enumerate(sorted(asked)):
            most = room / (len(asked) - done)
            if width > most:
                break
            room -= width
        return (
            [min(width, most) for width in asked] if most >= _NARROWEST_COLUMN * self._size else []
        )
