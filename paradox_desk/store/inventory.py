"""Everything that a campaign holds, whatever classes of record and event there are."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import TypeVar

from paradox_desk.rules.events import Event, Rolled
from paradox_desk.store.log import subclasses
from paradox_desk.store.reader import NO_LIMIT, Audience, Reader
from paradox_desk.store.records import ENTRY_PARTS, Build, Entry, Picture, Record, TableRules

T = TypeVar("T")
_HOMES = ("paradox_desk.rules", "paradox_desk.store")
# The rest is the Narrator's bookkeeping, in which even an id can tell that a secret exists.
_FOR_PLAYERS = (Entry, Picture, TableRules, *ENTRY_PARTS)


@dataclass(frozen=True)
class Strike:
    """It takes a line of the log back, or restores one that the strike before it took back."""

    at: datetime
    edit: str


@dataclass(frozen=True)
class PastLine:
    at: datetime
    event: Event
    strikes: tuple[Strike, ...] = ()


def record_classes() -> tuple[type[Record], ...]:
    return _stored(Record)


def event_classes() -> tuple[type[Event], ...]:
    return _stored(Event)


def record_keys(reader: Reader) -> list[tuple[type[Record], str]]:
    """What to ask the reader for. Entries come oldest first, which is how links break a tie."""
    rows, classes = reader._rows, {kind.__name__: kind for kind in record_classes()}
    keys: list[tuple[type[Record], str]] = [
        *((Entry, id) for id in rows.column("SELECT id FROM entry ORDER BY number")),
        *((Picture, id) for id in rows.column("SELECT id FROM picture ORDER BY id")),
        *(
            (classes[name], id)
            for name, id in rows.all("SELECT type, id FROM record ORDER BY 1, 2")
        ),
    ]
    return [key for key in keys if reader.audience is Audience.NARRATOR or key[0] in _FOR_PLAYERS]


def whole_log(reader: Reader) -> dict[int, PastLine]:
    """By number. Players get the lines that stand: a strike is named for an edit, in any words."""
    lines = reader.log(NO_LIMIT)
    if reader.audience is Audience.PLAYERS:
        return {line.number: PastLine(line.at, line.event) for line in lines if not line.struck}
    strikes: dict[int, list[Strike]] = defaultdict(list)
    for number, at, edit in reader._rows.all("SELECT line, at, edit FROM strike ORDER BY number"):
        strikes[number].append(Strike(datetime.fromisoformat(at), edit))
    return {
        line.number: PastLine(line.at, line.event, tuple(strikes[line.number])) for line in lines
    }


def _stored(base: type[T]) -> tuple[type[T], ...]:
    _import_homes()
    found = {
        kind.__name__: kind
        for kind in subclasses(base)
        if kind.__module__.startswith(_HOMES) and kind not in (Build, Rolled)
    }
    return tuple(found[name] for name in sorted(found))


@cache
def _import_homes() -> None:
    """A class is not known as a subclass until its module has been imported."""
    for home in _HOMES:
        for module in walk_packages(import_module(home).__path__, f"{home}."):
            import_module(module.name)
