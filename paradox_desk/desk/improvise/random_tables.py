"""Finding random tables, in the campaign and the starter pack, and rolling on them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from random import Random

from paradox_desk.assets import RESOURCES
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import Link, parse, part_of, readable
from paradox_desk.text.dice_tables import DiceRow, DiceTable, dice_tables, may_have_tables
from paradox_desk.text.nodes import Run, Runs

MOST_ROLLS, DEEPEST = 200, 20
_STARTER = "starter.tables."


@dataclass(frozen=True)
class RandomTable:
    entry: Entry
    table: DiceTable

    @property
    def name(self) -> str:
        """Its heading. With none, its entry's name if it is the only table there."""
        is_alone = len(tables_in(self.entry)) == 1
        title = readable(self.entry.title)
        return self.table.heading or (title if is_alone else self.table.column or title)

    @property
    def key(self) -> tuple[str, int]:
        return self.entry.id, self.table.at

    @property
    def is_starter(self) -> bool:
        return self.entry.id.startswith(_STARTER)


@dataclass(frozen=True)
class TableResult:
    """What a roll on a random table came to.

    `throws` are each table's name, die and total, in the order that they were rolled.
    """

    words: str
    throws: tuple[tuple[str, str, int], ...]


def tables_in(entry: Entry) -> list[RandomTable]:
    return [RandomTable(entry, each) for each in _tables(entry.text)]


@lru_cache(maxsize=64)
def _tables(text: str, heading: str = "") -> tuple[DiceTable, ...]:
    return tuple(dice_tables(part_of(parse(text), heading))) if may_have_tables(text) else ()


@cache
def _starter_notes() -> dict[str, Entry]:
    files = sorted((RESOURCES / "packs" / "tables").glob("*.md"))
    notes = (
        Entry(
            id=f"{_STARTER}{file.stem}",
            kind=Kind.NOTE,
            name=f"{file.stem.title()} tables",
            text=file.read_text(encoding="utf-8"),
        )
        for file in files
    )
    return {note.id: note for note in notes}


def starter_notes() -> list[Entry]:
    """They are read where they lie, and are in no campaign."""
    return list(_starter_notes().values())


def copy_starter(desk: Desk, id: str) -> str:
    """Into the campaign, where it can be changed. Returns the copy's id."""
    note = _starter_notes()[id]
    copy = Entry(kind=note.kind, name=note.name, text=note.text, folder="Tables", secret=True)
    desk.apply(Edit(f"Add {note.name}", creating(copy)))
    return copy.id


def table_at(reader: Reader, id: str, text: str, at: int) -> RandomTable:
    """`text` is the part of the entry's notes that was being read, or nothing for all of them."""
    entry = _starter_notes().get(id) or reader.entry(id)
    for each in tables_in(replace(entry, text=text or entry.text)) if entry else ():
        if each.table.at == at:
            return each
    raise Refusal("That table has no rows to roll, or is no longer there.")


def roll_table(reader: Reader, table: RandomTable, random: Random) -> TableResult:
    """Every table that it could call is checked first, so a fault does not wait for its row."""
    rolling = _Rolling(reader, random)
    rolling.check(table, ())
    return TableResult(rolling.roll(table, "\n"), tuple(rolling.throws))


class _Rolling:
    def __init__(self, reader: Reader, random: Random) -> None:
        self._reader, self._random = reader, random
        self._rows: dict[tuple[str, int], dict[int, DiceRow]] = {}
        self._calls: dict[tuple[str, str, str], RandomTable | None] = {}
        self.throws: list[tuple[str, str, int]] = []

    def check(self, table: RandomTable, callers: tuple[RandomTable, ...]) -> None:
        if table.key in (keys := [each.key for each in callers]):
            loop = (*callers[keys.index(table.key) :], table)
            names = " → ".join(f"“{each.name}”" for each in loop)
            raise Refusal(f"These tables call each other without end: {names}.")
        if len(callers) > DEEPEST:
            raise Refusal(f"“{callers[0].name}” calls tables more than {DEEPEST} deep.")
        if table.key not in self._rows:
            rows = table.table.by_total(table.name)
            runs = (run for row in table.table.rows for _, cell in row.cells for run in cell)
            for called in filter(None, (self._called(table, run) for run in runs)):
                self.check(called, (*callers, table))
            self._rows[table.key] = rows

    def roll(self, table: RandomTable, between: str) -> str:
        """A row of several columns is read across."""
        if len(self.throws) >= MOST_ROLLS:
            raise Refusal(f"“{self.throws[0][0]}” would take more than {MOST_ROLLS} rolls.")
        total = table.table.die.roll(self._random)
        self.throws.append((table.name, str(table.table.die), total))
        cells = self._rows[table.key][total].cells
        said = ((column, "".join(self._words(table, cell)).strip()) for column, cell in cells)
        is_labelled = len(cells) > 1
        return between.join(
            f"{column}: {words}" if is_labelled and column else words
            for column, words in said
            if words
        )

    def _words(self, table: RandomTable, cell: Runs) -> Iterator[str]:
        last = None
        for run in cell:
            if not (called := self._called(table, run)):
                yield run.words
            elif run.to != last:  # A link whose label has emphasis is several runs.
                yield self.roll(called, ", ")
            last = run.to

    def _called(self, table: RandomTable, run: Run) -> RandomTable | None:
        """A link to a heading with a table under it, or to a note that holds just one."""
        if not isinstance(link := run.to, Link):
            return None
        key = table.entry.id, link.target, link.heading
        if key not in self._calls:
            entry: Entry | None = table.entry
            if link.target:
                listed = self._reader.follow(link.target, table.entry.id)
                entry = self._reader.entry(listed.id) if listed else None
            found = _tables(entry.text, link.heading) if entry else ()
            is_call = entry and (link.heading or (entry.kind is Kind.NOTE and len(found) == 1))
            self._calls[key] = RandomTable(entry, found[0]) if entry and found and is_call else None
        return self._calls[key]
