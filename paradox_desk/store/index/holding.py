"""Finds the entries that hold a date, a clock, a contested fact or a secret."""

from collections.abc import Sequence
from enum import Enum
from functools import cache

from sqlmodel import col, select

from paradox_desk.store.file.database import Query
from paradox_desk.store.file.models import EntryRow
from paradox_desk.store.records.entries import Entry, Fact, Label, Relationship
from paradox_desk.store.rows import Rows

_SECRET_MARKS = ("%%", "<!--", "[!")


class Containing(Enum):
    """What an entry can be found by holding. Each is a column of the entry table."""

    DATE = "has_date"
    CLOCK = "has_clock"
    CONTESTED = "has_contested"
    SECRET = "has_secret"


def held_by(entry: Entry, texts: Sequence[str]) -> dict[str, bool]:
    """The values of those columns. `texts` are all of the entry's words."""
    facts = entry.facts
    parts: tuple[Label | Fact | Relationship, ...] = (
        *entry.aliases,
        *entry.tags,
        *facts,
        *entry.relationships,
    )
    is_marked = any(mark in text for text in texts for mark in _SECRET_MARKS)
    return {
        "has_date": entry.date is not None or any(each.date is not None for each in facts),
        "has_clock": any(each.boxes > 0 for each in facts),
        "has_contested": any(each.contested for each in facts),
        "has_secret": entry.secret or is_marked or any(each.secret for each in parts),
    }


def holding(rows: Rows, what: Containing, *, for_players: bool) -> list[str]:
    """Their ids, oldest first, remembered until an entry changes. What they hold may be secret."""
    return rows.about("", _query(what, for_players))


@cache
def _query(what: Containing, for_players: bool) -> Query:
    # Asked in a form that no index serves, or SQLite would prefer that index to the narrow one.
    is_shown = col(EntryRow.public if for_players else EntryRow.live).is_not(False)
    holds = getattr(EntryRow, what.value)
    return select(EntryRow.id).where(is_shown, holds).order_by(col(EntryRow.number))
