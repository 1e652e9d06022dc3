"""CSV as spreadsheets save it, and as they can safely open it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from paradox_desk.base.progress import Progress, watched
from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange import limits
from paradox_desk.exchange.encodings import Decoding
from paradox_desk.exchange.markdown.notion import is_from_notion
from paradox_desk.exchange.note import Note, Property, Remark
from paradox_desk.exchange.notes.files import File
from paradox_desk.exchange.notes.vocabulary import Meaning, name_column, usual_role
from paradox_desk.text.folding import word
from paradox_desk.text.retyping import table_markup

_FORMULA = re.compile(r"['\s]*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_FENCED = re.compile(r"\s*```\w*\n(.*\n)```\s*", re.DOTALL)
_IS_A_TOTAL = re.compile(r"(?:grand )?(?:totals?|sum|summe|gesamt):?, [\W\d]+", re.IGNORECASE)
_DELIMITERS, _ONE_COLUMN = ",;\t|", "\x1f"
_SAMPLE, _HEADER_WITHIN, _LONGEST_HEADING = 200_000, 30, 80
Row = tuple[int, list[str]]


def read_rows(
    file: File, remarks: list[Remark], progress: Progress, decoding: Decoding, *, alone: bool
) -> list[Note]:
    """Only one that was chosen `alone` must have names."""
    name = file.where
    text = decoding.decoded(file.read(limits.CSV_BYTES), name)
    if text is None:
        raise Refusal(f"“{name}” does not hold text. In the spreadsheet, save it as CSV.")
    if is_from_notion(file):
        rows = list(_rows(name, f"sep=,\n{text}"))
        return rows_as_notes(file, name, rows, [], progress, place=0) if rows else []
    rows = list(_rows(name, text))
    if not rows:
        raise Refusal(f"“{name}” is empty.")
    if alone or has_names(rows):
        return rows_as_notes(file, name, rows, remarks, progress)
    return [as_a_table(file, name, file.stem, rows, remarks)]


def has_names(rows: list[Row]) -> bool:
    return name_column(rows[_header_place(rows[:_HEADER_WITHIN])][1]) is not None


def as_a_table(file: File, where: str, name: str, rows: list[Row], remarks: list[Remark]) -> Note:
    """For a sheet that lists no entries, such as a table to roll on."""
    remarks.append(Remark(where, "It has no column of names, so it is one note, with a table."))
    place = _header_place(rows[:_HEADER_WITHIN])
    width = max(len(cells) for _, cells in rows)
    used = [n for n in range(width) if any(any(cells[n : n + 1]) for _, cells in rows[place:])]
    table = table_markup([["".join(cells[n : n + 1]) for n in used] for _, cells in rows[place:]])
    text = "\n\n".join((*(" ".join(filter(None, cells)) for _, cells in rows[:place]), table))
    return Note(file.stem, where, (), name, file.folder, text, root=file.path, file=file.path)


def rows_as_notes(
    file: File,
    name: str,
    rows: list[Row],
    remarks: list[Remark],
    progress: Progress,
    place: int | None = None,
) -> list[Note]:
    """`place` is that of the headings, if it is known."""
    may_have_totals = place is None
    place = _header_place(rows[:_HEADER_WITHIN]) if place is None else place
    header = rows[place][1]
    keys = [key or f"Column {column}" for column, key in enumerate(header, 1)]
    naming, path = name_column(header), file.path
    notes = [_stray(file, f"{name}, row {number}", cells) for number, cells in rows[:place]]
    if place == len(rows) - 1:
        remarks.append(Remark(name, f"It has no rows under its headings, “{_joined(header)}”."))
    elif naming is not None and not _says_name(header[naming]):
        said = f"No column is headed “Name”, so “{header[naming]}” is taken to hold the names."
        remarks.append(Remark(name, said))
    for number, cells in watched(rows[place + 1 :], "Reading", progress):
        where = f"{name}, row {number}"
        if cells == header:
            remarks.append(Remark(where, "Skipped: it repeats the headings."))
            continue
        if may_have_totals and number == rows[-1][0] and _IS_A_TOTAL.fullmatch(_joined(cells)):
            notes.append(_stray(file, where, cells))
            continue
        if any(cells[len(header) :]):
            raise Refusal(
                f"{where} has more cells than there are headings: “{_joined(cells[len(header) :])}”"
                " is left over. Give its column a heading, or put quotes around text with commas."
            )
        padded = [*cells, *[""] * len(header)]
        properties = (
            Property(key, (padded[column],), naming=column == naming)
            for column, key in enumerate(keys)
            if header[column] or padded[column]
        )
        notes.append(
            Note(file.stem, where, tuple(properties), folder=file.folder, root=path, file=path)
        )
    return notes


def _stray(file: File, where: str, cells: list[str]) -> Note:
    text, path = ", ".join(filter(None, cells)), file.path
    return Note(file.stem, where, (), None, file.folder, text, is_stray=True, root=path, file=path)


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
    csv.field_size_limit(limits.NOTE_BYTES)
    delimiter = declared[1] if declared else _delimiter(text[:_SAMPLE])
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


def _delimiter(sample: str) -> str:
    """The one that gives a name column, the most headings that we know, and the evenest rows.

    Among equals, a comma that has a space after it is punctuation.
    """
    lines = re.sub(r'"[^"]*"', '""', sample).strip().splitlines()[:_HEADER_WITHIN]

    def bare_share(delimiter: str) -> float:
        bare = re.compile(f"{re.escape(delimiter)}(?! )")
        return sum(bool(bare.search(line)) for line in lines) / len(lines)

    def score(delimiter: str) -> tuple[float, ...]:
        reader = csv.reader(io.StringIO(sample), delimiter=delimiter, skipinitialspace=True)
        rows = list(enumerate(islice((row for row in reader if any(row)), _HEADER_WITHIN)))
        if not rows:
            return ()
        header, *body = (cells for _, cells in rows[_header_place(rows) :])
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


def _header_place(rows: list[Row]) -> int:
    """The row with the most headings that we know, a name among them, or else the first widest."""

    def score(place: int) -> tuple[int, int, bool]:
        cells = [cell[:_LONGEST_HEADING] for cell in rows[place][1]]
        naming = name_column(cells)
        # "Character" alone may as well be a cell of a row, or a title over the headings.
        if naming is not None and (_known(cells) > 1 or _says_name(cells[naming])):
            return _known(cells), 0, False
        filled = [column for column, cell in enumerate(cells) if cell]
        width = filled[-1] + 1 if len(set(map(word, cells)) - {""}) > 1 else 1
        return 0, width, width == 1 and naming is not None

    return max(range(len(rows)), key=score)


def _says_name(heading: str) -> bool:
    return usual_role(heading, in_row=True) is Meaning.NAME


def _as_typed(cell: str) -> str:
    """Without the apostrophe that tells a spreadsheet that this is no formula."""
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _joined(cells: list[str]) -> str:
    return ", ".join(filter(None, cells))[:80]
