"""CSV as spreadsheets save it, and as they can safely open it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange import limits
from paradox_desk.exchange.encodings import Decoding
from paradox_desk.exchange.markdown.notion import is_from_notion
from paradox_desk.exchange.note import Note
from paradox_desk.exchange.notes.vocabulary import Meaning, name_column, usual_role
from paradox_desk.exchange.tables.headings import likely_heading
from paradox_desk.exchange.tables.rows import TableReader
from paradox_desk.text.grid import HEADINGS_WITHIN, Grid

_FORMULA = re.compile(r"['\s]*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_FENCED = re.compile(r"\s*```\w*\n(.*\n)```\s*", re.DOTALL)
_DELIMITERS, _ONE_COLUMN = ",;\t|", "\x1f"
_SAMPLE = 200_000


def read_rows(reader: TableReader, decoding: Decoding) -> list[Note]:
    file, name = reader.file, reader.file.where
    text = decoding.decoded(file.read(limits.CSV_BYTES), name)
    if text is None:
        raise Refusal(f"“{name}” does not hold text. In the spreadsheet, save it as CSV.")
    if is_from_notion(file):
        grid = Grid.of_texts(_rows(name, f"sep=,\n{text}"))
        return (
            list(reader.entries(grid, name, name_column(grid.rows[0].texts))) if grid.rows else []
        )
    grid = Grid.of_texts(_rows(name, text))
    if not grid.rows:
        raise Refusal(f"“{name}” is empty.")
    return reader.notes(grid, name, file.stem)


def write_rows(path: Path, rows: Iterable[Sequence[str]]) -> None:
    # Without the byte-order mark, Excel reads UTF-8 as the machine's own encoding.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(
            [f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows
        )


def _rows(name: str, text: str) -> Iterator[list[str]]:
    if fenced := _FENCED.fullmatch(text):
        text = f"\n{fenced[1]}"
    declared = _SEPARATOR_LINE.match(text)
    text = text[declared.end() :] if declared else text
    csv.field_size_limit(limits.NOTE_BYTES)
    delimiter = declared[1] if declared else _delimiter(text[:_SAMPLE])
    # A line's last spaces, after a closing quote, would be an error to a strict reader.
    lines = (re.sub(r'(?<=") +$', "", line) for line in io.StringIO(text))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = kept = 0
    try:
        for cells in reader:
            number += 1
            if filled := sum(1 for cell in cells if cell.strip()):
                kept += 1
                limits.require_count(name, kept - 1, limits.MOST_ENTRIES, "rows")
                limits.require_count(name, filled, limits.MOST_COLUMNS, "columns")
            yield [_as_typed(cell) for cell in cells]
    except csv.Error as error:
        cause = "has a quotation mark that is not closed, or not doubled inside a cell"
        if "field limit" in str(error):
            cause = f"has a cell of more than {limits.NOTE_BYTES:,} characters"
        raise Refusal(f"{name}, row {number + 1} {cause}.") from error


def _delimiter(sample: str) -> str:
    """The one that gives a name column, the most headings that we know, and the evenest rows.

    Among equals, a comma that has a space after it is punctuation.
    """
    lines = re.sub(r'"[^"]*"', '""', sample).strip().splitlines()[:HEADINGS_WITHIN]

    def bare_share(delimiter: str) -> float:
        bare = re.compile(f"{re.escape(delimiter)}(?! )")
        return sum(bool(bare.search(line)) for line in lines) / len(lines)

    def score(delimiter: str) -> tuple[float, ...]:
        reader = csv.reader(io.StringIO(sample), delimiter=delimiter, skipinitialspace=True)
        grid = Grid.of_texts(islice(filter(any, reader), HEADINGS_WITHIN))
        if not grid.rows:
            return ()
        header, *body = (row.texts for row in grid.rows[likely_heading(grid) or 0 :])
        if len(header) == 1 and any(bare_share(each) > 0.5 for each in _DELIMITERS):
            return ()
        even = sum(len(cells) == len(header) for cells in body) / len(body) if body else 1
        return (
            name_column(header) is not None,
            _known(header),
            even,
            bare_share(delimiter),
            len(header),
        )

    return max(_DELIMITERS + _ONE_COLUMN, key=score) if lines else ","


def _known(cells: list[str]) -> int:
    """How many things that we know these would hold, if they were headings."""
    roles = {usual_role(cell, in_row=True) for cell in cells}
    named = set() if name_column(cells) is None else {Meaning.NAME}
    return len((roles | named) - {Meaning.FACT, Meaning.SECRET_FACT})


def _as_typed(cell: str) -> str:
    """Without the apostrophe that tells a spreadsheet that this is no formula."""
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
