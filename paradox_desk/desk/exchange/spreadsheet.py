"""CSV as spreadsheets save it, and as they can safely open it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from paradox_desk.desk.exchange import limits
from paradox_desk.desk.exchange.notes import Note, Property, Remark
from paradox_desk.desk.exchange.progress import Progress, watched
from paradox_desk.desk.exchange.vocabulary import Meaning, usual_role, word
from paradox_desk.rules.refusal import Refusal

_FORMULA = re.compile(r"['\s]*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_FENCED = re.compile(r"\s*```\w*\n(.*\n)```\s*", re.DOTALL)
_ONE_COLUMN = re.compile(r'\s*"?name"? *\n', re.IGNORECASE)
_SAMPLE, _HEADER_WITHIN = 20_000, 30
Row = tuple[int, list[str]]


def read_rows(path: Path, remarks: list[Remark], progress: Progress) -> list[Note]:
    name, text = limits.file_name(path.name), limits.read_text(path, limits.CSV_BYTES)
    if text is None:
        raise Refusal(f"“{name}” does not hold text. In the spreadsheet, save it as CSV.")
    rows = list(_rows(name, text))
    if not rows:
        raise Refusal(f"“{name}” is empty.")
    place = _header_place(rows[:_HEADER_WITHIN])
    header = rows[place][1]
    remarks += [
        Remark(f"{name}, row {number}", f"Skipped, above the headings: “{_joined(cells)}”.")
        for number, cells in rows[:place]
    ]
    notes = []
    for number, cells in watched(rows[place + 1 :], "Reading", progress):
        where = f"{name}, row {number}"
        if cells == header:
            remarks.append(Remark(where, "Skipped: it repeats the headings."))
            continue
        if any(cells[len(header) :]):
            raise Refusal(
                f"{where} has more cells than there are headings: “{_joined(cells[len(header) :])}”"
                " is left over. Give its column a heading, or put quotes around text with commas."
            )
        keys = (key or f"Column {column}" for column, key in enumerate(header, 1))
        properties = (
            Property(key, (cell,))
            for key, headed, cell in zip(keys, header, cells, strict=False)
            if headed or cell
        )
        notes.append(Note(limits.file_name(path.stem), where, tuple(properties)))
    return notes


def write_rows(path: Path, rows: Iterable[Sequence[str]]) -> None:
    # Without the byte-order mark, Excel reads UTF-8 as the machine's own encoding.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(
            [f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows
        )


def _rows(name: str, text: str) -> Iterator[Row]:
    """Those with anything in them, numbered as a spreadsheet shows them."""
    if fenced := _FENCED.fullmatch(text):
        text = f"\n{fenced[1]}"
    declared = _SEPARATOR_LINE.match(text)
    text = text[declared.end() :] if declared else text
    delimiter = declared[1] if declared else _delimiter(text)
    csv.field_size_limit(limits.NOTE_BYTES)
    # A line's last spaces, after a closing quote, would be an error to a strict reader.
    lines = (re.sub(r'(?<=") +$', "", line) for line in io.StringIO(text))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = kept = 0
    try:
        for number, cells in enumerate(reader, 1):
            if filled := sum(1 for cell in cells if cell.strip()):
                kept += 1
                limits.require_count(name, kept - 1, limits.MOST_ENTRIES, "rows")
                limits.require_count(name, filled, limits.MOST_COLUMNS, "columns")
                yield number, [_as_typed(cell) for cell in cells]
    except csv.Error as error:
        cause = "has a quotation mark that is not closed, or not doubled inside a cell"
        if "field limit" in str(error):
            cause = f"has a cell of more than {limits.NOTE_BYTES:,} characters"
        raise Refusal(f"{name}, row {number + 1} {cause}.") from error


def _delimiter(text: str) -> str:
    from clevercsv import Detector

    if _ONE_COLUMN.match(text):
        return "\x1f"
    dialect = Detector().detect(text[:_SAMPLE], delimiters=[",", ";", "\t", "|"])
    return (dialect and dialect.delimiter) or ","


def _header_place(rows: list[Row]) -> int:
    """The row with the most headings that we know, a name among them, or else the widest."""

    def score(place: int) -> tuple[int, int]:
        cells = {word(cell) for cell in rows[place][1] if cell}
        roles = {usual_role(cell, in_row=True) for cell in cells}
        return (len(roles - {Meaning.FACT}), 0) if Meaning.NAME in roles else (0, len(cells))

    return max(range(len(rows)), key=score)


def _as_typed(cell: str) -> str:
    """Without the apostrophe that tells a spreadsheet that this is no formula."""
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _joined(cells: list[str]) -> str:
    return ", ".join(filter(None, cells))[:80]
