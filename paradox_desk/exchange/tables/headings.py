"""Which row of a spreadsheet holds its headings, and which column its names."""

from dataclasses import dataclass, field

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange.note import Remark
from paradox_desk.exchange.notes.vocabulary import Meaning, name_column, usual_role
from paradox_desk.text.grid import HEADINGS_WITHIN, Grid, GridRow
from paradox_desk.text.secret_marks import is_only_a_mark

EVERY_TABLE, NO_NAMES = "", -1


@dataclass(frozen=True)
class HeadingAnswer:
    """The headings' `row` by its number, or 0 for none. `names` is a column, or `NO_NAMES`."""

    row: int
    names: int | None = None


@dataclass(frozen=True)
class HeadingQuestion:
    """A table whose headings are in doubt, with its first rows and what was taken."""

    where: str
    rows: tuple[GridRow, ...]
    taken: HeadingAnswer

    @property
    def headings(self) -> list[str]:
        return next((row.texts for row in self.rows if row.number == self.taken.row), [])


@dataclass
class Headings:
    """The person's `answers`, by where each table is, and the `questions` that reading raised."""

    answers: dict[str, HeadingAnswer] = field(default_factory=dict)
    questions: list[HeadingQuestion] = field(default_factory=list)

    def of(self, grid: Grid, where: str, remarks: list[Remark]) -> tuple[int | None, int | None]:
        """The place of its headings, and its column of names."""
        answer = self.answers.get(where) or self.answers.get(EVERY_TABLE)
        place = _place_of(grid, answer.row, where) if answer else likely_heading(grid)
        row = None if place is None else grid.rows[place]
        names = None if row is None else name_column(row.texts)
        if row and answer and answer.names is not None:
            names = None if answer.names == NO_NAMES else answer.names
        if answer or place != 0 or names is None:
            taken = HeadingAnswer(row.number if row else 0, names)
            self.questions.append(HeadingQuestion(where, tuple(grid.rows[:HEADINGS_WITHIN]), taken))
            said = f"Row {row.number}, “{joined(row.values)}”," if row else "No row"
            remarks.append(Remark(where, f"{said} is taken for its headings."))
        return place, names


def likely_heading(grid: Grid) -> int | None:
    """The first row that can be the headings, unless it is a line over a row that heads names."""
    rows = grid.rows[:HEADINGS_WITHIN]
    able = [n for n, row in enumerate(rows) if grid.can_head(n) or _naming(row) == 2]
    if not able:
        return None
    first = next((n for n in able[1:] if _gives_way(rows[able[0]], rows[n])), able[0])
    is_plain = name_column(rows[first].values) is None and not _has_a_mark(rows[first])
    if is_plain and any(len(e.values) >= len(rows[first].values) for e in rows[:first]):
        return None  # It is one more row of a table that began with numbers.
    # Where headings take two rows, those of the lower one say more.
    lower = rows[first + 1 : first + 2]
    top = next(cell for cell in rows[first].cells if cell.text)
    if lower and top.down > 1 and top.text == "".join(lower[0].values[:1]):
        return first + 1
    return first


def says_name(heading: str) -> bool:
    return usual_role(heading, in_row=True) is Meaning.NAME


def joined(values: list[str]) -> str:
    return " ".join(", ".join(filter(None, values))[:80].split())


def _gives_way(first: GridRow, later: GridRow) -> bool:
    was, now = len(first.values), len(later.values)
    if was == 1 < now:
        return _naming(later) >= max(_naming(first), 1)
    is_nameless = name_column(first.values) is None
    if _naming(later) <= _naming(first):
        return is_nameless and now > was and _has_a_mark(later) and not _has_a_mark(first)
    return now > was or (is_nameless and (_naming(later) == 2 or now == was == 1))


def _has_a_mark(row: GridRow) -> bool:
    return any(is_only_a_mark(value[:80]) for value in row.values)


def _naming(row: GridRow) -> int:
    """2 if a cell says "Name", and 1 if the first is such as "Character"."""
    values = [value[:80] for value in row.values]
    return 2 if any(map(says_name, values)) else int(name_column(values) == 0)


def _place_of(grid: Grid, number: int, where: str) -> int | None:
    place = next((n for n, row in enumerate(grid.rows) if row.number == number), None)
    if number and place is None:
        raise Refusal(f"“{where}” has nothing in row {number}, so that cannot be its headings.")
    return place
