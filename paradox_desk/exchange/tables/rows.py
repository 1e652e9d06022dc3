"""Makes notes of a spreadsheet's grid: one for each row or, with no names, one with a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from paradox_desk.base.progress import Progress, watched
from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange.note import Note, Property, Remark
from paradox_desk.exchange.notes.files import File
from paradox_desk.exchange.notes.vocabulary import Meaning, Own, usual_role
from paradox_desk.exchange.tables.headings import Headings, joined, says_name
from paradox_desk.text.grid import Grid, GridCell, GridRow
from paradox_desk.text.secret_marks import marks_a_secret

HIDING = Property("hidden", ("yes",))
"""It makes an entry secret."""
_IS_A_TOTAL = re.compile(r"(?:grand )?(?:totals?|sum|summe|gesamt):?, [\W\d]+", re.IGNORECASE)
_PROSE = (Meaning.FACT, Meaning.SECRET_FACT, Meaning.TEXT)
_FILING = (Meaning.KIND, Meaning.TAGS, Meaning.FOLDER)


@dataclass
class TableReader:
    """Reads the tables of one file. `where` names a table in the report."""

    file: File
    remarks: list[Remark]
    progress: Progress
    headings: Headings

    def notes(self, grid: Grid, where: str, title: str) -> list[Note]:
        """`title` names the one note of a table that lists no entries, such as one to roll on."""
        place, names = self.headings.of(grid, where, self.remarks)
        if place is None or names is None:
            said = "It has no column of names, so it is one note, with a table."
            self.remarks.append(Remark(where, said))
            return [replace(self._note(where), name=title, text=grid.markdown(place))]
        rows, header = grid.guarded(place).rows, grid.rows[place]
        if place == len(rows) - 1:
            said = f"It has no rows under its headings, “{joined(header.values)}”."
            self.remarks.append(Remark(where, said))
        elif not says_name(heading := header.texts[names]):
            said = f"No column is headed “Name”, so “{heading}” is taken to hold the names."
            self.remarks.append(Remark(where, said))
        has_more = any(cell.comment or cell.link for cell in header.cells)
        above = rows[: place + 1] if has_more else rows[:place]
        total = rows[-1:] if _IS_A_TOTAL.fullmatch(joined(rows[-1].values)) else []
        return [
            *(self._stray(where, row) for row in above),
            *self.entries(Grid(rows[place : len(rows) - len(total)] or [header]), where, names),
            *(self._stray(where, row) for row in total),
        ]

    def entries(self, grid: Grid, where: str, names: int | None) -> Iterator[Note]:
        """One for each row under the first."""
        header = grid.rows[0].texts
        keys = [" ".join(key.split()) or f"Column {n}" for n, key in enumerate(header, 1)]
        roles = [usual_role(key, in_row=True) for key in keys]
        if names is not None:
            roles[names] = Meaning.NAME
        is_an_export = Own.ID in header  # It says for itself what is secret.
        for row in watched(grid.rows[1:], "Reading", self.progress):
            at = f"{where}, row {row.number}"
            if row.texts == header:
                self.remarks.append(Remark(at, "Skipped: it repeats the headings."))
                continue
            if extra := joined(row.texts[len(header) :]):
                raise Refusal(
                    f"{at} has more cells than there are headings: “{extra}” is left over. "
                    "Give its column a heading, or put quotes around text with commas."
                )
            cells = [*row.cells, *[GridCell()] * (len(header) - len(row.cells))]
            is_secret = names is not None and cells[names].hidden and not is_an_export
            if is_secret or (is_an_export and any(cell.hidden for cell in cells)):
                # A hidden row is a secret entry, read like any other.
                pairs = zip(cells, grid.rows[0].cells, strict=False)
                cells = [replace(e, hidden=is_secret and top.hidden) for e, top in pairs]
            properties: list[Property] = []
            for column, (key, role, cell) in enumerate(zip(keys, roles, cells, strict=False)):
                if cell.hidden and role in _FILING and marks_a_secret(cell.text):
                    is_secret = True
                if header[column] or cell.said or cell.comment:
                    properties += _properties(key, role, cell, naming=column == names)
            if is_secret:
                properties.append(HIDING)
            yield replace(self._note(at), properties=tuple(properties))

    def _stray(self, where: str, row: GridRow) -> Note:
        text = ", ".join(filter(None, (cell.markdown for cell in row.cells)))
        return replace(self._note(f"{where}, row {row.number}"), text=text, is_stray=True)

    def _note(self, where: str) -> Note:
        file = self.file
        return Note(file.stem, where, folder=file.folder, root=file.path, file=file.path)


def _properties(key: str, role: Meaning, cell: GridCell, *, naming: bool) -> Iterator[Property]:
    """Its value, and beside it a comment, or a link that the value has no place for."""
    value = cell.linked if role in _PROSE else cell.said
    if role is Meaning.DATE and cell.day and value:
        value = cell.day
    yield Property(key, (value,), naming=naming, hidden=cell.hidden)
    if cell.link and not cell.continues and role not in _PROSE:
        yield Property("Link", (cell.link,), hidden=cell.hidden or not naming)
    if cell.comment:
        yield Property(f"Comment on {key}", (cell.comment,), hidden=True)
