"""A sheet of a workbook, as each format's reader gives it."""

import re
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta

from xlfmt import format_value

from paradox_desk.text.grid import GridCell

_OF_THE_COMPUTER = ("General", "@", "mm-dd-yy", "m/d/yy", "m/d/yy h:mm")
"""Formats that Excel shows as the column's width or the computer's language has it."""
_WEB = ("http://", "https://", "mailto:")
_HYPERLINK = re.compile(r'HYPERLINK\(\s*(?:"((?:[^"]|"")*)"\s*[,;)])?', re.IGNORECASE)


@dataclass
class WorkbookSheet:
    """Rows and columns are counted from 1. `left_out` names what it has besides its cells."""

    title: str
    is_hidden: bool
    cells: dict[tuple[int, int], GridCell] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    left_out: list[str] = field(default_factory=list)

    def put(self, at: tuple[int, int], value: object, code: str = "General") -> None:
        """A value as Excel shows it in that number format. One that the format blanks is hidden."""
        if value is None or value == "":
            return
        plain = shown = _plain(value)
        if isinstance(value, timedelta):
            value /= timedelta(days=1)
        if code not in _OF_THE_COMPUTER and not isinstance(value, bool):
            try:
                shown = str(format_value(value, code)).strip()
            except (ValueError, TypeError, ArithmeticError):
                shown = plain
        if not shown.strip("#") and shown:  # As for a date before 1900.
            shown = plain
        day = plain[:10] if isinstance(value, date) else ""
        self.cells[at] = GridCell(shown or plain, hidden=bool(plain and not shown), day=day)

    def merge(self, at: tuple[int, int], down: int, across: int) -> None:
        if at in self.cells:
            self.cells[at] = replace(self.cells[at], down=down, across=across)

    def comment(self, at: tuple[int, int], words: str) -> None:
        cell = self.cells.get(at, GridCell())
        self.cells[at] = replace(cell, comment=" ".join(f"{cell.comment} {words}".split()))

    def link(self, at: tuple[int, int], address: str) -> None:
        """A file's path is not for players, and so is kept as a comment is."""
        if address.lower().startswith(_WEB):
            self.cells[at] = replace(self.cells.get(at, GridCell()), link=address)
        elif address:
            self.comment(at, f"Links to {address}")

    def formula(self, at: tuple[int, int], formula: str) -> None:
        """Keeps where a HYPERLINK() leads. If that is worked out, the formula is a comment."""
        found = _HYPERLINK.findall(formula)
        if len(found) == 1 and found[0]:
            self.link(at, found[0].replace('""', '"'))
        elif found:
            self.comment(at, f"Links by the formula {formula}")


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    return str(value).replace("\r\n", "\n").strip()
