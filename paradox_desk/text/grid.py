"""A table from elsewhere: from Word, a web page, a workbook or CSV."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import median_low

from paradox_desk.text.concealing import concealed
from paradox_desk.text.secret_marks import is_only_a_mark, marks_a_secret

HEADINGS_WITHIN = 30
"""How many rows from the top may be the headings."""
_LONGEST_HEADING = 80
_NUMBER = re.compile(r"\W*\d[\W\d]*")
_BAR = re.compile(r"(?<!\\)\|")


@dataclass(frozen=True, slots=True)
class GridCell:
    """`text` is as it was shown, a line to a line. It spans `down` rows and `across` columns.

    `day` is a date's year-month-day, however it was shown. A cell that `continues` is the rest of
    the one to its left.
    """

    text: str = ""
    down: int = 1
    across: int = 1
    hidden: bool = False
    comment: str = ""
    link: str = ""
    day: str = ""
    continues: bool = False

    @property
    def said(self) -> str:
        """Its text, unless that was said in an earlier column."""
        return "" if self.continues else self.text

    @property
    def linked(self) -> str:
        if not self.link or self.continues or self.link == self.text:
            return self.said
        address = self.link.replace(" ", "%20").replace("(", "%28").replace(")", "%29")
        return f"[{' '.join(self.text.split()) or address}]({address})"

    @property
    def markdown(self) -> str:
        """With its comment, and all of it if it is hidden, as a secret passage."""
        if self.hidden and (words := f"{self.linked} {self.comment}".strip()):
            return concealed(words)
        return f"{self.linked} {concealed(self.comment)}".strip() if self.comment else self.linked


_EMPTY = GridCell()


@dataclass(frozen=True)
class GridRow:
    """`number` is the one that a spreadsheet shows beside it."""

    number: int
    cells: Sequence[GridCell]

    @property
    def texts(self) -> list[str]:
        """A value that spans columns is in each, as a heading over them is."""
        return [cell.text for cell in self.cells]

    @property
    def values(self) -> list[str]:
        return [cell.said for cell in self.cells if cell.said]

    def hiding(self, columns: Collection[int]) -> "GridRow":
        if not columns:
            return self
        cells = [replace(e, hidden=True) if n in columns else e for n, e in enumerate(self.cells)]
        return GridRow(self.number, cells)


@dataclass(frozen=True)
class Grid:
    """The rows that have anything in them. A `heading` is a place among those, or None for none."""

    rows: Sequence[GridRow]

    @classmethod
    def of_texts(cls, rows: Iterable[Sequence[str]]) -> "Grid":
        filled = ((n, row) for n, row in enumerate(rows, 1) if any(row))
        return cls([GridRow(n, [GridCell(e) if e else _EMPTY for e in row]) for n, row in filled])

    @classmethod
    def of_cells(
        cls,
        cells: Mapping[tuple[int, int], GridCell],
        hidden_rows: Collection[int] = (),
        hidden_columns: Collection[int] = (),
    ) -> "Grid":
        """From cells by their row and column, counted from 1. Each is put wherever it spans."""
        filled = {at: cell for at, cell in cells.items() if cell.text or cell.comment or cell.link}
        numbers, columns = (sorted({at[side] for at in filled}) for side in (0, 1))
        placed = dict(filled)
        for (top, left), cell in filled.items():
            if cell.down > 1 or cell.across > 1:
                rest = replace(cell, comment="", continues=True)
                for row in _among(numbers, top, cell.down):
                    for column in _among(columns, left, cell.across):
                        placed.setdefault((row, column), cell if column == left else rest)
        some = {place for place, column in enumerate(columns) if column in hidden_columns}
        rows = (
            GridRow(n, [placed.get((n, column), _EMPTY) for column in columns]) for n in numbers
        )
        every = range(len(columns))
        return cls([row.hiding(every if row.number in hidden_rows else some) for row in rows])

    def can_head(self, place: int) -> bool:
        """Whether a row could be the headings: it is no title, and begins with a short label."""
        values = self.rows[place].values
        below = [len(row.values) for row in self.rows[place + 1 : place + HEADINGS_WITHIN]]
        usual = median_low(below) if below else 1
        return (
            bool(values)
            and 2 * len(values) > usual
            and len(values[0]) <= _LONGEST_HEADING
            and not _NUMBER.fullmatch(values[0])
            and not any("\n•" in value for value in values)
        )

    def heading_under_titles(self) -> int | None:
        """For a table in a document, where only titles that span it can stand over its headings."""
        for place, row in enumerate(self.rows[:HEADINGS_WITHIN]):
            if not self._is_a_title(place):
                return place if self.can_head(place) or _secret_columns(row) else None
        return None

    def guarded(self, heading: int | None) -> "Grid":
        """With cells hidden that stand under a title "GM only", or run into a secret column."""
        if heading is None:
            return self
        width, under = max(len(row.cells) for row in self.rows), set[int]()
        for row in self.rows[:heading]:
            marks = {n for n, text in enumerate(row.texts) if is_only_a_mark(text)}
            under |= set(range(width)) if 0 in marks and len(row.values) == 1 else marks
        secret, top = under | _secret_columns(self.rows[heading]), self.rows[heading].cells
        # Such a heading will not be there to read, in the table that is written.
        under |= {n for n in secret - under if top[n].hidden or top[n].link or "\n" in top[n].text}
        rows = list(self.rows[:heading])
        for row in self.rows[heading:]:
            starts = {_start(row, n) for n in secret if row.cells[n:] and row.cells[n].continues}
            # From the first column, it is a name or a subtitle.
            rows.append(row.hiding(under | (starts - secret - {0})))
        return Grid(rows)

    def markdown(self, heading: int | None) -> str:
        """A table, after a paragraph for each row that stands above it."""
        if not self.rows:
            return ""
        rows = self.guarded(heading).rows
        first = heading or 0
        while heading is None and self._is_a_title(first):
            first += 1
        width = max(len(row.cells) for row in rows)
        cells = [[*row.cells, *[_EMPTY] * (width - len(row.cells))] for row in rows[first:]]
        if heading is None:
            cells.insert(0, [_EMPTY] * width)
        else:
            for column in _secret_columns(rows[heading]):  # It must be over each that it spans.
                cells[0][column] = replace(cells[0][column], continues=False)
        columns = zip(*([cell.markdown for cell in row] for row in cells), strict=True)
        table = list(zip(*filter(any, columns), strict=True))
        titles = (" ".join(e.markdown for e in row.cells if e.markdown) for row in rows[:first])
        return "\n\n".join([*titles, table_markup(table)] if table else titles)

    def lines(self, heading: int | None) -> str:
        """A line for each row, for a table in the cell of another, which Markdown cannot have."""
        secret = () if heading is None else _secret_columns(self.rows[heading])
        rows = (row.hiding(secret) for row in self.guarded(heading).rows)
        return "\n".join(" · ".join(e.markdown for e in row.cells if e.markdown) for row in rows)

    def _is_a_title(self, place: int) -> bool:
        cells = self.rows[place].cells
        spans_all = len(cells) > 1 and all(cell.continues for cell in cells[1:])
        return spans_all and place < len(self.rows) - 1


def table_markup(rows: Sequence[Sequence[str]]) -> str:
    """The first row is its headings."""
    cells = [[_BAR.sub(r"\\|", c.strip()).replace("\n", "<br>") for c in row] for row in rows]
    cells.insert(1, ["---"] * len(cells[0]))
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def _among(numbers: Sequence[int], first: int, count: int) -> Sequence[int]:
    return numbers[bisect_left(numbers, first) : bisect_left(numbers, first + count)]


def _start(row: GridRow, column: int) -> int:
    while column and row.cells[column].continues:
        column -= 1
    return column


def _secret_columns(headings: GridRow) -> set[int]:
    texts = enumerate(headings.texts)
    return {n for n, text in texts if len(text) <= _LONGEST_HEADING and marks_a_secret(text)}
