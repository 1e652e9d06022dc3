"""Finds the entries that hold a date, a clock, a contested fact or a secret, in one scan."""

from enum import Enum
from functools import cache

from sqlmodel import col, or_, select

from paradox_desk.store.file.database import Query
from paradox_desk.store.file.models import EntryRow
from paradox_desk.store.rows import Rows


class Containing(Enum):
    """Patterns in an entry's stored JSON, where users' own quotation marks are escaped."""

    DATE = ('"date":"',)
    CLOCK = ('"boxes":[1-9]',)
    CONTESTED = ('"contested":true',)
    SECRET = ('"secret":true', "%%", "<!--", "[[]!")


def holding(rows: Rows, what: Containing, *, for_players: bool) -> list[str]:
    """Their ids, oldest first, remembered until an entry changes. What they hold may be secret."""
    return rows.about("", _query(what, for_players))


@cache
def _query(what: Containing, for_players: bool) -> Query:
    is_shown = col(EntryRow.public if for_players else EntryRow.live)
    matches = or_(*(col(EntryRow.body).op("GLOB")(f"*{each}*") for each in what.value))
    return select(EntryRow.id).where(is_shown, matches).order_by(col(EntryRow.number))
