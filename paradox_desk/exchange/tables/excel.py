"""Excel's workbooks: .xlsx through openpyxl, .xls through xlrd, and the rest through calamine."""

import re
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO, StringIO

import openpyxl
import xlrd
from openpyxl.utils.escape import unescape

from paradox_desk.exchange.tables.sheet import WorkbookSheet

_THREAD_NOTICE = re.compile(r"\[Threaded comment\].*?Comment:", re.DOTALL)
_UNREAD_IN_XLS = {
    "its pictures and charts": re.compile(rb"\x5d\0..\x15\0\x12\0[\x05\x08]\0", re.DOTALL),
    "the addresses in its HYPERLINK formulas": re.compile(rb"[\x22\x42\x62][\x01\x02]\x67\x01"),
}
"""What xlrd passes over, by its bytes: an OBJ record of either type, and a call of function 359."""


def xlsx_sheets(data: bytes, *, with_formulas: bool) -> Iterator[WorkbookSheet]:
    """openpyxl gives values or formulas, so to have both takes twice as long."""
    typed = openpyxl.load_workbook(BytesIO(data), keep_links=False) if with_formulas else None
    book = openpyxl.load_workbook(BytesIO(data), data_only=True, keep_links=False)
    for read in book.worksheets:
        sheet = WorkbookSheet(read.title, read.sheet_state != "visible")
        # Its public ways make every cell up to the last, however few are filled.
        for at, cell in read._cells.items():
            value = unescape(cell.value) if isinstance(cell.value, str) else cell.value
            sheet.put(at, value, cell.number_format)
            if cell.comment:
                sheet.comment(at, _THREAD_NOTICE.sub("", cell.comment.text))
            if (link := cell.hyperlink) and link.target:
                sheet.link(at, f"{link.target}#{link.location}" if link.location else link.target)
        for at, cell in typed[read.title]._cells.items() if typed else ():
            if cell.data_type == "f":
                sheet.formula(at, str(getattr(cell.value, "text", cell.value)))
        for span in read.merged_cells.ranges:
            sheet.merge((span.min_row, span.min_col), span.size["rows"], span.size["columns"])
        sheet.hidden_rows = {n for n, row in read.row_dimensions.items() if row.hidden}
        for columns in read.column_dimensions.values():
            if columns.hidden:
                sheet.hidden_columns.update(range(columns.min, min(columns.max, 16_384) + 1))
        if read._images or read._charts:
            sheet.left_out.append("its pictures and charts")
        yield sheet


def xls_sheets(data: bytes) -> Iterator[WorkbookSheet]:
    book = xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        ragged_rows=True,
        on_demand=True,
        logfile=StringIO(),
    )
    left_out = [what for what, sign in _UNREAD_IN_XLS.items() if sign.search(book.mem)]
    for read in book.sheets():
        sheet = WorkbookSheet(read.name, bool(read.visibility), left_out=left_out)
        for row in range(read.nrows):
            for column, cell in enumerate(read.row(row)):
                if cell.value != "":
                    code = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
                    sheet.put((row + 1, column + 1), _value(cell, book.datemode), code or "General")
        for (row, column), note in read.cell_note_map.items():
            sheet.comment((row + 1, column + 1), note.text)
        for link in read.hyperlink_list:
            if isinstance(link.url_or_path, str):
                sheet.link((link.frowx + 1, link.fcolx + 1), link.url_or_path)
        for top, bottom, left, right in read.merged_cells:
            sheet.merge((top + 1, left + 1), bottom - top, right - left)
        sheet.hidden_rows = {n + 1 for n, row in read.rowinfo_map.items() if row.hidden}
        sheet.hidden_columns = {n + 1 for n, column in read.colinfo_map.items() if column.hidden}
        yield sheet


def bare_sheets(data: bytes) -> Iterator[WorkbookSheet]:
    """Only values and spans, but of any workbook: .xlsb, and those that the others cannot open."""
    from python_calamine import CalamineWorkbook, MergedCellsNotSupported, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(BytesIO(data))
    for about in book.sheets_metadata:
        sheet = WorkbookSheet(about.name, about.visible != SheetVisibleEnum.Visible)
        try:
            read = book.get_sheet_by_name(about.name, load_merged_cells=True)
        except MergedCellsNotSupported:
            read = book.get_sheet_by_name(about.name, load_merged_cells=False)
        first_row, first_column = read.start or (0, 0)
        for row, values in enumerate(read.to_python(), first_row + 1):
            for column, value in enumerate(values, first_column + 1):
                sheet.put((row, column), value)
        with suppress(MergedCellsNotSupported):
            for (top, left), (bottom, right) in read.merged_cell_ranges:
                sheet.merge((top + 1, left + 1), bottom - top + 1, right - left + 1)
        yield sheet


def _value(cell: xlrd.sheet.Cell, date_mode: int) -> object:
    match cell.ctype:
        case xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        case xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code.get(cell.value)
        case xlrd.XL_CELL_DATE if 1 <= cell.value < 2_900_000:
            return xlrd.xldate_as_datetime(cell.value, date_mode)
    return cell.value
