"""Writes the tables of an HTML page as Markdown, through a grid."""

import re
from collections.abc import Callable

from bs4 import Tag

from paradox_desk.text.grid import Grid, GridCell

_WIDEST = 1000
"""HTML's own limit on the columns that a cell spans."""
_BULLET = re.compile(r"^( *)- ")
_HEADING = re.compile(r"^#+ +(.*)")
_QUOTED = re.compile(r"^(?:> ?)+")


def write_tables(page: Tag, convert: Callable[[Tag], str]) -> None:
    """Each becomes a `<written>` with its `markdown`, around any caption. `convert` does a cell."""
    for table in reversed(page.find_all("table")):  # So the innermost are first.
        grid = _grid(table, convert)
        heading = grid.heading_under_titles()
        is_inner = table.find_parent(("td", "th")) is not None
        table["markdown"] = grid.lines(heading) if is_inner else grid.markdown(heading)
        for row in table.find_all("tr"):
            row.name = "span"
            row.clear()
        table.name = "written"


def _grid(table: Tag, convert: Callable[[Tag], str]) -> Grid:
    cells: dict[tuple[int, int], GridCell] = {}
    hidden_rows, hidden_columns, column = set[int](), set[int](), 1
    for each in table.find_all("col"):
        across = min(_count(each, "span"), _WIDEST)
        if _is_hidden(each):
            hidden_columns.update(range(column, column + across))
        column += across
    rows = table.find_all("tr")
    taken_until: dict[int, int] = {}
    for number, row in enumerate(rows, 1):
        if _is_hidden(row) or _is_hidden(table) or (row.parent and _is_hidden(row.parent)):
            hidden_rows.add(number)
        column = 1
        for cell in row.find_all(("td", "th")):
            while taken_until.get(column, 0) > number:
                column += 1
            down = len(rows) if cell.get("rowspan") == "0" else _count(cell, "rowspan")
            across = min(_count(cell, "colspan"), _WIDEST)
            if down > 1:
                taken_until |= dict.fromkeys(range(column, column + across), number + down)
            cell.name = "div"  # Or its blocks would be run together.
            cells[number, column] = GridCell(_lines(convert(cell)), down, across, _is_hidden(cell))
            column += across
    return Grid.of_cells(cells, hidden_rows, hidden_columns)


def _count(part: Tag, attribute: str) -> int:
    digits = re.match(r"\s*([1-9]\d{0,6})", str(part.get(attribute, "")))
    return int(digits[1]) if digits else 1


def _is_hidden(part: Tag) -> bool:
    return part.has_attr("hidden")


def _lines(markdown: str) -> str:
    """A cell can hold no blocks, so each paragraph, heading and item becomes a line."""
    lines = (_QUOTED.sub("", line).rstrip() for line in markdown.splitlines())
    lines = (_HEADING.sub(r"**\1**", _BULLET.sub(r"\1• ", line)) for line in lines)
    return "\n".join(filter(None, lines)).strip()
