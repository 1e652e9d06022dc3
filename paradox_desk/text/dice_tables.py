"""A random table: a Markdown table whose first heading is a die."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random

from paradox_desk.base.refusal import Refusal
from paradox_desk.text.links import links_in
from paradox_desk.text.nodes import Block, Heading, NoteTable, Run, Runs, TextStyle, walk, words_of

_DIE = r"(\d{0,2}) ?[dw](\d{1,4}|%)(?: ?([+−-]) ?(\d{1,3}))?"
_ASIDE = r"(?:rolls?|dice|die|results?|[\s:()\[\]])*"
_HEAD = re.compile(f"{_ASIDE}{_DIE}{_ASIDE}", re.IGNORECASE)
_MAY_HAVE_ONE = re.compile(r"^[^|\n]{0,12}\|?[^|\n]{0,20}[dw](?:\d|%)[^|\n]{0,20}\|", re.I | re.M)
_NUMBER = r"(-?\d{1,5})"
_RANGE = re.compile(rf"{_NUMBER}(?: ?(?:-+|to|\.\.+) ?{_NUMBER})?\.?")
_UPWARDS = re.compile(rf"{_NUMBER} ?(?:\+|or (?:more|higher))|(?:≥|>=) ?{_NUMBER}")
_DOWNWARDS = re.compile(rf"{_NUMBER} ?(?:-|or (?:less|lower))|(?:≤|<=) ?{_NUMBER}")
_DICE_ROLLER = re.compile(r"dice[\w+-]{0,4}: *")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_MOST_DICE, _MOST_SIDES, _TWO_DIGITS = 20, 1000, 66


@dataclass(frozen=True)
class TableDie:
    """A d66 is two d6, read as tens and units."""

    count: int
    sides: int
    offset: int = 0

    def __str__(self) -> str:
        added = f"{self.offset:+}".replace("-", "−") if self.offset else ""
        return f"{self.count if self.count > 1 else ''}d{self.sides}{added}"

    @property
    def totals(self) -> list[int]:
        if (self.count, self.sides) == (1, _TWO_DIGITS):
            return [10 * ten + unit + self.offset for ten in range(1, 7) for unit in range(1, 7)]
        return list(range(self.count + self.offset, self.count * self.sides + self.offset + 1))

    def roll(self, random: Random) -> int:
        if self.count == 1:
            return random.choice(self.totals)
        return sum(random.randint(1, self.sides) for _ in range(self.count)) + self.offset


@dataclass(frozen=True)
class DiceRow:
    """One row of a random table.

    `numbers` is its first cell, and each of `cells` comes with its column's heading.
    """

    numbers: str
    cells: tuple[tuple[str, Runs], ...]


@dataclass(frozen=True)
class DiceTable:
    """`at` is where it was typed, and `heading` the one that it stands under."""

    at: int
    heading: str
    die: TableDie
    rows: tuple[DiceRow, ...]

    @property
    def column(self) -> str:
        return self.rows[0].cells[0][0]

    def by_total(self, name: str) -> dict[int, DiceRow]:
        """Refused unless every total has just one row. Rows with no numbers count up."""
        totals, found = self.die.totals, dict[int, DiceRow]()
        if not any(row.numbers for row in self.rows):
            if len(self.rows) != len(totals):
                rows, die = len(self.rows), self.die
                raise Refusal(
                    f"“{name}” has {rows} rows with no numbers, and {die} needs {len(totals)}."
                )
            return dict(zip(totals, self.rows, strict=True))
        for row in (each for each in self.rows if each.numbers):
            for total in _totals_in(row.numbers, totals, name):
                if found.setdefault(total, row) is not row:
                    raise Refusal(f"“{name}” has two rows for {total}.")
        if missing := [str(total) for total in totals if total not in found]:
            some = ", ".join(missing[:6]) + "…" * (len(missing) > 6)
            raise Refusal(f"“{name}” has no row for {some}, which {self.die} can roll.")
        return found


def die_of(table: NoteTable) -> TableDie | None:
    return _die(table.rows[0][0]) if len(table.rows) > 1 and len(table.aligns) > 1 else None


def may_have_tables(text: str) -> bool:
    """Far quicker than a parse."""
    return "|" in text and bool(_MAY_HAVE_ONE.search(text))


def dice_tables(blocks: Iterable[Block]) -> Iterator[DiceTable]:
    heading = ""
    for block in walk(blocks):
        if isinstance(block, Heading):
            heading = block.words
        elif isinstance(block, NoteTable) and (die := die_of(block)):
            rows = tuple(_rows(block, die))
            if rows:
                yield DiceTable(block.span[0], heading, die, rows)


def _die(cell: Runs) -> TableDie | None:
    found = _HEAD.fullmatch(words_of(cell)[:60])
    if found is None:
        return None
    count, sides = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
    offset = int(found[4] or 0) * (1 if found[3] == "+" else -1)
    is_a_die = 1 <= count <= _MOST_DICE and 2 <= sides <= _MOST_SIDES
    return TableDie(count, sides, offset) if is_a_die else None


def _rows(table: NoteTable, die: TableDie) -> Iterator[DiceRow]:
    """A long table is often set in halves side by side, each headed by the die."""
    head = table.rows[0]
    starts = [place for place, cell in enumerate(head) if _die(cell) == die]
    for start, end in zip(starts, [*starts[1:], len(head)], strict=True):
        for row in table.rows[1:] if end > start + 1 else ():
            cells = tuple(
                (words_of(head[at]).strip(), _with_calls(row[at])) for at in range(start + 1, end)
            )
            if any(row[start:end]):
                yield DiceRow(words_of(row[start]).strip(), cells)


def _with_calls(cell: Runs) -> Runs:
    """Obsidian's Dice Roller calls a table in code, as `dice: [[Treasure^gems]]`."""
    runs: list[Run] = []
    for run in cell:
        is_call = runs and TextStyle.CODE in run.look and _DICE_ROLLER.fullmatch(runs[-1].words)
        if is_call and (link := next(links_in(f"`dice: {run.words}`"), None)):
            runs[-1] = replace(run, words=link.shown, to=link)
        else:
            runs.append(run)
    return tuple(runs)


def _totals_in(numbers: str, totals: list[int], name: str) -> Iterator[int]:
    def number(digits: str) -> int:
        """The highest face of a d10 or a d100 is printed as noughts."""
        return totals[-1] if not int(digits) and 10 ** len(digits) == totals[-1] else int(digits)

    for part in re.split(r"[,/]| or (?=\d)", _DASHES.sub("-", numbers.lower())):
        if found := _RANGE.fullmatch(part.strip()):
            low, high = number(found[1]), number(found[2] or found[1])
            low = int(found[1]) if low > high else low
        elif found := _UPWARDS.fullmatch(part.strip()):
            low, high = number(found[1] or found[2]), totals[-1]
        elif found := _DOWNWARDS.fullmatch(part.strip()):
            low, high = totals[0], int(found[1] or found[2])
        else:
            raise Refusal(f"In “{name}”, “{numbers[:40]}” is not a number or a range such as 3–5.")
        yield from (total for total in totals if low <= total <= high)
