"""Reads the sheets of an Excel or OpenDocument workbook, each as a CSV file is read."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from importlib.util import find_spec
from io import BytesIO
from posixpath import join
from zipfile import ZipFile

from openpyxl.utils import range_boundaries

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange import limits
from paradox_desk.exchange.note import Note, Remark
from paradox_desk.exchange.notes.files import File, opened_zip, readable
from paradox_desk.exchange.tables.excel import bare_sheets, xls_sheets, xlsx_sheets
from paradox_desk.exchange.tables.open_document import ods_sheets
from paradox_desk.exchange.tables.rows import HIDING, TableReader
from paradox_desk.exchange.tables.sheet import WorkbookSheet
from paradox_desk.text.grid import Grid

_UNNAMED = re.compile(r"(?:Sheet|Tabelle|Feuil|Feuille|Hoja|Foglio|Planilha|Blad|Лист) ?\d*")
_AREA = rb'[^<>]{0,300}?\bref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"'
_SPANS, _REACH = (re.compile(tag + _AREA) for tag in (rb"(?:mergeCell|hyperlink) ", b"dimension "))
_SHEET, _MANIFEST = re.compile(r"xl/worksheets/[^/]+\.xml"), re.compile(r"META-INF/manifest\.xml")
_STYLES = re.compile(r"xl/styles\.xml")
_HIDES = re.compile(rb"""\shidden=["'](?:1|true)|formatCode=["'];;""")
_MOST_SPANNED = 1_000_000
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_ONLY_VALUES = (
    "Only its values can be read, so comments, links, pictures and number formats are left out. "
    "To keep them, save it as an Excel Workbook (.xlsx)."
)
_ALL_SECRET = "All of it is secret, since its hidden rows and columns cannot be told apart."


def read_workbook(reader: TableReader) -> list[Note]:
    """A sheet's name is the folder of its rows."""
    file, notes = reader.file, list[Note]()
    sheets = _sheets(file, reader.remarks)
    grids = [(sheet, grid) for sheet in sheets if (grid := _grid(sheet, file.name)).rows]
    if not grids:
        raise Refusal(f"“{file.name}” is empty: none of its cells holds anything.")
    for left_out in dict.fromkeys(each for sheet in sheets for each in sheet.left_out):
        reader.remarks.append(Remark(file.where, f"Left out: {left_out}."))
    for sheet, grid in grids:
        title = sheet.title.strip()
        where = f"{file.where}, {title}" if len(grids) > 1 else file.where
        if _UNNAMED.fullmatch(title) or (len(grids) == 1 and title == file.stem):
            title = ""
        if sheet.is_hidden or any(e.hidden or e.comment for row in grid.rows for e in row.cells):
            reader.remarks.append(
                Remark(where, "What is hidden in it, or in a comment, is secret.")
            )
        for note in reader.notes(grid, where, title or file.stem):
            folder = note.folder if note.name else join(note.folder, title).rstrip("/")
            properties = (*note.properties, HIDING) if sheet.is_hidden else note.properties
            notes.append(replace(note, folder=folder, properties=properties))
    return notes


def _grid(sheet: WorkbookSheet, name: str) -> Grid:
    rows, columns = (len({at[side] for at in sheet.cells}) for side in (0, 1))
    limits.require_count(name, rows - 1, limits.MOST_ENTRIES, "rows")
    limits.require_count(name, columns, limits.MOST_COLUMNS, "columns")
    return Grid.of_cells(sheet.cells, sheet.hidden_rows, sheet.hidden_columns)


def _sheets(file: File, remarks: list[Remark]) -> list[WorkbookSheet]:
    data, archive = file.read(limits.CSV_BYTES), None
    if data.startswith(b"PK"):
        archive = opened_zip(BytesIO(data), file.name, limits.DOCUMENT_BYTES)
        _require_bounded(file, archive, _SPANS, _MOST_SPANNED)
    if _is_locked(file, data, archive):
        raise _locked(file)
    try:
        with warnings.catch_warnings(record=True) as warned:
            warnings.simplefilter("always", UserWarning)
            if archive is None:
                sheets = list(xls_sheets(data))
            elif "content.xml" in archive.namelist():
                sheets = list(ods_sheets(data, file.name))
            else:
                links = any(b"HYPERLINK(" in e.upper() for e in _parts(file, archive, _SHEET))
                sheets = list(xlsx_sheets(data, with_formulas=links))
    except Refusal:
        raise
    except Exception as error:  # The libraries have no one error for a file that they cannot read.
        if str(error) == "Workbook is encrypted":
            raise _locked(file) from error
        sheets = []
    if not any(sheet.cells for sheet in sheets):
        sheets = _only_values(file, data, archive)
        if any(sheet.cells for sheet in sheets):
            remarks.append(Remark(file.where, _ONLY_VALUES))
            if _may_hide(file, archive):
                remarks.append(Remark(file.where, _ALL_SECRET))
                return [replace(each, is_hidden=True) for each in sheets]
        return sheets
    said = dict.fromkeys(str(each.message) for each in warned if each.category is UserWarning)
    remarks += (Remark(file.where, f"Its reader warns: {each}") for each in said)
    return sheets


def _only_values(file: File, data: bytes, archive: ZipFile | None) -> list[WorkbookSheet]:
    if not find_spec("python_calamine"):
        raise Refusal(f"“{file.name}” cannot be read on this computer. Save it as .xlsx or CSV.")
    from python_calamine import CalamineError, PasswordError

    if archive:
        _require_bounded(file, archive, _REACH, limits.MOST_CELLS)
    try:
        return list(bare_sheets(data))
    except PasswordError as error:
        raise _locked(file) from error
    except (CalamineError, OSError) as error:
        raise Refusal(f"“{file.name}” is damaged, or is not a workbook.") from error


def _may_hide(file: File, archive: ZipFile | None) -> bool:
    """Only Excel's XML can be seen to hide nothing."""
    if archive is None or not any(map(_SHEET.fullmatch, archive.namelist())):
        return True
    return any(_HIDES.search(part) for e in (_SHEET, _STYLES) for part in _parts(file, archive, e))


def _is_locked(file: File, data: bytes, archive: ZipFile | None) -> bool:
    if archive is None:
        return _ENCRYPTED in data
    return any(b"encryption-data" in part for part in _parts(file, archive, _MANIFEST))


def _parts(file: File, archive: ZipFile, names: re.Pattern[str]) -> Iterator[bytes]:
    with readable(file.name):
        yield from map(archive.read, filter(names.fullmatch, archive.namelist()))


def _locked(file: File) -> Refusal:
    return Refusal(f"“{file.name}” is locked with a password. Save it without one.")


def _require_bounded(file: File, archive: ZipFile, areas: re.Pattern[bytes], most: int) -> None:
    """A library sets aside room for every cell of these areas, however few are filled."""
    count = 0
    for part in _parts(file, archive, _SHEET):
        for area in map(bytes.decode, areas.findall(part)):
            left, top, right, bottom = range_boundaries(area)
            count += abs((right - left + 1) * (bottom - top + 1))
            if count > most:
                raise Refusal(
                    f"A sheet of “{file.name}” reaches to cell {area.partition(':')[2]}, past "
                    f"the limit of {most:,} cells. Delete its unused rows and columns."
                )
