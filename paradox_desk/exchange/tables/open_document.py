"""LibreOffice's workbooks, which store each cell as it is shown."""

from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from paradox_desk.exchange import limits
from paradox_desk.exchange.tables.sheet import WorkbookSheet
from paradox_desk.text.grid import GridCell

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{each}:1.0}}"
    for each in ("office", "style", "table", "text")
)
_ADDRESS = "{http://www.w3.org/1999/xlink}href"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}
_LAST_ROW, _LAST_COLUMN = 1_048_576, 16_384


def ods_sheets(data: bytes, name: str) -> Iterator[WorkbookSheet]:
    content = fromstring(ZipFile(BytesIO(data)).read("content.xml"))
    hiding = {
        style.get(f"{_STYLE}name")
        for style in content.iter(f"{_STYLE}style")
        if any(each.get(f"{_TABLE}display") == "false" for each in style)
    }
    for table in content.iterfind(f".//{_OFFICE}spreadsheet/{_TABLE}table"):
        is_hidden = table.get(f"{_TABLE}style-name") in hiding
        sheet = WorkbookSheet(table.get(f"{_TABLE}name", ""), is_hidden)
        for columns, column in _runs(table.iter(f"{_TABLE}table-column"), "columns", _LAST_COLUMN):
            if _is_hidden(column):
                sheet.hidden_columns.update(columns)
        for rows, row in _runs(table.iter(f"{_TABLE}table-row"), "rows", _LAST_ROW):
            for columns, cell in _runs(iter(row), "columns", _LAST_COLUMN):
                if len(cell) or _stored(cell):
                    count = len(sheet.cells) + len(rows) * len(columns)
                    limits.require_count(name, count, limits.MOST_CELLS, "cells")
                    _put(sheet, [(each, column) for each in rows for column in columns], cell)
                    if _is_hidden(row):
                        sheet.hidden_rows.update(rows)
        if table.find(".//{*}frame") is not None:
            sheet.left_out.append("its pictures and charts")
        yield sheet


def _runs(parts: Iterator[Element], what: str, last: int) -> Iterator[tuple[range, Element]]:
    """Each row, column or cell, with the numbers of all those that it stands for."""
    first = 1
    for part in parts:
        after = min(first + int(part.get(f"{_TABLE}number-{what}-repeated", 1)), last + 1)
        yield range(first, after), part
        first = after


def _put(sheet: WorkbookSheet, places: list[tuple[int, int]], cell: Element) -> None:
    down, across = (int(cell.get(f"{_TABLE}number-{e}-spanned", 1)) for e in ("rows", "columns"))
    read = GridCell(
        _paragraphs(cell) or _stored(cell),
        down,
        across,
        hidden=cell.tag == f"{_TABLE}covered-table-cell",
        day=cell.get(f"{_OFFICE}date-value", "")[:10],
    )
    comments = [_paragraphs(each) for each in cell.iterfind(f"{_OFFICE}annotation")]
    links = [each.get(_ADDRESS, "") for each in cell.iterfind(f"{_TEXT}p//{_TEXT}a")]
    for at in places:
        sheet.cells[at] = read
        for words in (*comments, *links[1:]):
            sheet.comment(at, words)
        if links and not links[0].startswith("#"):
            sheet.link(at, links[0])
        sheet.formula(at, cell.get(f"{_TABLE}formula", "").removeprefix("of:"))


def _stored(cell: Element) -> str:
    """For a program that leaves it to the spreadsheet to show a value."""
    kinds = ("value", "string-value", "date-value", "time-value", "boolean-value")
    return next(filter(None, (cell.get(f"{_OFFICE}{kind}") for kind in kinds)), "")


def _is_hidden(part: Element) -> bool:
    return part.get(f"{_TABLE}visibility", "visible") != "visible"


def _paragraphs(holder: Element) -> str:
    return "\n".join(map(_words, holder.iterfind(f"{_TEXT}p"))).strip()


def _words(part: Element) -> str:
    within = (_SPACES.get(each.tag, "") + _words(each) + (each.tail or "") for each in part)
    return (part.text or "") + "".join(within)
