"""What the search offers beyond what is there: a roll on a table, and a new entry."""

from collections.abc import Iterable, Iterator
from itertools import islice

from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.entries.finding import MOST_ENTRIES, Found, FoundKind
from paradox_desk.desk.improvise.random_tables import RandomTable, starter_notes, tables_in
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.kinds import OWNED_KINDS, WORLD_KINDS, Kind
from paradox_desk.text.folding import matches, words_of

MOST_TABLES, LONGEST_NAME = 8, 120
CREATABLE: dict[str, Kind | Sheet] = {
    what.name.lower(): what for what in (*WORLD_KINDS, *Sheet, *OWNED_KINDS)
}
"""By the name of its icon."""
_ASIDES = ("roll", "random", "table", "tables")


def table_rolls(reader: Reader, typed: str, found: Iterable[Found]) -> list[Found]:
    """`found` is what the search gave for the same words."""
    words = " ".join(word for word in words_of(typed) if word not in _ASIDES)
    ids = [each.key for each in found if each.sort is FoundKind.ENTRY]
    if words != " ".join(words_of(typed)):
        ids += [each.id for each in reader.search(words or "table", MOST_ENTRIES)]
    if not (words or set(words_of(typed)) - {"roll"}):
        return []
    return [
        Found(
            FoundKind.TABLE_ROLL,
            f"Roll {each.name}",
            f"{each.table.die} · {each.entry.title}" + " · Starter pack" * each.is_starter,
            key=str(each.table.at),
            who=each.entry.id,
        )
        for each in islice(_tables(reader, ids, words), MOST_TABLES * (1 if words else 5))
    ]


def _tables(reader: Reader, ids: list[str], words: str) -> Iterator[RandomTable]:
    """A copy of a starter note in the campaign takes its place."""
    ours = filter(None, map(reader.entry, dict.fromkeys(ids)))
    for entry in (*ours, *starter_notes()):
        for each in tables_in(entry):
            if matches(words, f"{each.name} {entry.title}") and not (
                each.is_starter and reader.names_taken(entry.name)
            ):
                yield each


def name_to_create(reader: Reader, typed: str) -> str:
    """Nothing if an entry has that name or alias already."""
    name = " ".join(typed.split())
    is_new = words_of(name) and len(name) <= LONGEST_NAME and not reader.names_taken(name)
    return name if is_new else ""


def creations(name: str) -> list[Found]:
    return [
        Found(
            FoundKind.CREATE, what.value if isinstance(what, Sheet) else what.label, label, key=key
        )
        for key, what in CREATABLE.items()
        for label in [f"Create “{name}”" + ", with a sheet" * isinstance(what, Sheet)]
    ]
