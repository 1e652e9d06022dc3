"""Keeping fewer of a series as it gets older."""

from collections.abc import Sequence
from datetime import datetime, timedelta

HOUR, DAY, WEEK = timedelta(hours=1), timedelta(days=1), timedelta(weeks=1)
Spacing = Sequence[tuple[timedelta, timedelta]]
"""Past each age, one is kept in each span of the length beside it. Oldest first."""


def period(at: datetime, now: datetime, spacing: Spacing) -> object:
    """Of those with equal periods, one is enough. A recent one has a period to itself.

    Periods are fixed on the calendar, so that thinning often keeps as much as thinning once.
    """
    local = at.replace(tzinfo=None)
    for age, span in spacing:
        if now.replace(tzinfo=None) - local > age:
            return span, (local - datetime.min) // span
    return object()
