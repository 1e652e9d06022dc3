"""Reads the sheets of an Excel or OpenDocument workbook, each as a CSV file is read."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from io import BytesIO
from posixpath import join

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

from paradox_desk.base.progress import Progress
from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange import limits
from paradox_desk.exchange.note import Note, Property, Remark
from paradox_desk.exchange.notes.files import File, opened_zip, readable
from paradox_desk.exchange.tables.spreadsheet import Row, as_a_table, has_names, rows_as_notes

_LAST_CELL = re.compile(rb'<dimension ref="\w+:([A-Z]+)(\d+)"')
_UNNAMED = re.compile(r"(?:Sheet|Tabelle|Feuil|Feuille|Hoja|Foglio|Planilha|Blad|Лист) ?\d*")


def read_workbook(
    file: File, remarks: list[Remark], progress: Progress, *, alone: bool
) -> list[Note]:
    """A sheet's name is the folder of its rows. Only one that is `alone` must have names."""
    sheets, notes = list(_sheets(file)), list[Note]()
    if not sheets:
        raise Refusal(f"“{file.name}” is empty.")
    for title, is_hidden, rows in sheets:
        name = f"{file.where}, {title}" if len(sheets) > 1 else file.where
        title = "" if _UNNAMED.fullmatch(title) else title
        if has_names(rows) or (alone and len(sheets) == 1):
            found = rows_as_notes(file, name, rows, remarks, progress)
            is_only_sheet = len(sheets) == 1 and title in ("", file.stem)
            found = [
                replace(e, folder=join(e.folder, "" if is_only_sheet else title)) for e in found
            ]
        else:
            found = [as_a_table(file, name, title or file.stem, rows, remarks)]
        hiding = (Property("hidden", ("yes",)),) * is_hidden
        notes += (
            replace(each, folder=each.folder.rstrip("/"), properties=each.properties + hiding)
            for each in found
        )
    return notes


def _sheets(file: File) -> Iterator[tuple[str, bool, list[Row]]]:
    data = file.read(limits.CSV_BYTES)
    if data.startswith(b"PK"):
        _require_bounded(file, data)
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        for about in book.sheets_metadata:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            limits.require_count(file.name, sheet.width, limits.MOST_COLUMNS, "columns")
            cells = ([_as_shown(cell) for cell in row] for row in sheet.iter_rows())
            if (
                rows := [(n, row) for n, row in enumerate(cells, 1) if any(row)]
                if sheet.width
                else []
            ):
                limits.require_count(file.name, len(rows) - 1, limits.MOST_ENTRIES, "rows")
                yield about.name.strip(), about.visible != SheetVisibleEnum.Visible, rows
    except PasswordError as error:
        raise Refusal(f"“{file.name}” is locked with a password. Save it without one.") from error
    except CalamineError as error:
        raise Refusal(f"“{file.name}” is damaged, or is not a workbook.") from error


def _require_bounded(file: File, data: bytes) -> None:
    """The reader sets aside room for every cell up to the last, however few are filled."""
    archive = opened_zip(BytesIO(data), file.name, limits.DOCUMENT_BYTES)
    for name in filter(re.compile(r"xl/worksheets/[^/]+\.xml").fullmatch, archive.namelist()):
        with readable(file.name), archive.open(name) as sheet:
            last = _LAST_CELL.search(sheet.read(4096))
        columns = sum((c - 64) * 26**n for n, c in enumerate(last[1][::-1])) if last else 0
        if last and columns * int(last[2]) > limits.MOST_CELLS:
            raise Refusal(
                f"A sheet of “{file.name}” reaches to cell {(last[1] + last[2]).decode()}, past "
                f"the limit of {limits.MOST_CELLS:,} cells. Delete its unused rows and columns."
            )


def _as_shown(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime):
        return cell.isoformat(" ", "minutes").removesuffix(" 00:00")
    return str(cell).replace("\r\n", "\n").strip()
