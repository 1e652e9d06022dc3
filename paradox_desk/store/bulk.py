"""What a large edit from outside needs of the store: its own dates, and a way to be stopped."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from math import inf
from time import monotonic
from typing import Any, cast

from paradox_desk.store.campaign import Campaign
from paradox_desk.store.edits import Edit
from paradox_desk.store.inventory import PastLine

_PULSE_SECONDS = 0.03
# Triggers, so that the dates are right within the edit's own transaction.
_BACKDATING = (
    "CREATE TEMP TABLE past_line (number INTEGER PRIMARY KEY, at)",
    "CREATE TEMP TABLE past_strike (number INTEGER PRIMARY KEY, at, edit)",
    """CREATE TEMP TRIGGER backdate_line AFTER INSERT ON log BEGIN
           UPDATE log SET at = (SELECT at FROM past_line WHERE number = new.number)
           WHERE number = new.number AND new.number IN (SELECT number FROM past_line);
       END""",
    """CREATE TEMP TRIGGER backdate_strike AFTER INSERT ON strike BEGIN
           UPDATE strike
           SET (at, edit) = (SELECT at, edit FROM past_strike WHERE number = new.number)
           WHERE number = new.number AND new.number IN (SELECT number FROM past_strike);
       END""",
)


@contextmanager
def with_past(campaign: Campaign, edit: Edit, lines: Sequence[PastLine]) -> Iterator[Edit]:
    """Yield an edit that also logs these lines, with their times and strikes. Apply it inside."""
    if not lines:
        yield edit
        return
    rows = campaign._rows
    first_line, first_strike = (
        rows.value(f"SELECT coalesce(max(number), 0) + 1 FROM {table}")
        for table in ("log", "strike")
    )
    numbered = list(enumerate(lines, first_line))
    strikes = [(number, strike) for number, line in numbered for strike in line.strikes]
    try:
        for sql in _BACKDATING:
            rows.run(sql)
        rows.run_for_each(
            "INSERT INTO past_line VALUES (?, ?)",
            [(number, line.at.isoformat()) for number, line in numbered],
        )
        rows.run_for_each(
            "INSERT INTO past_strike VALUES (?, ?, ?)",
            [
                (number, strike.at.isoformat(), strike.edit)
                for number, (_, strike) in enumerate(strikes, first_strike)
            ],
        )
        yield replace(
            edit,
            events=(*(line.event for line in lines), *edit.events),
            strikes=(*(number for number, _ in strikes), *edit.strikes),
        )
    finally:
        for what in ("line", "strike"):
            rows.run(f"DROP TRIGGER IF EXISTS backdate_{what}")
            rows.run(f"DROP TABLE IF EXISTS past_{what}")


@contextmanager
def pulsing(campaign: Campaign, pulse: Callable[[], None]) -> Iterator[None]:
    """Call `pulse` now and then while an edit is being stored. If it raises, nothing is stored."""
    rows = campaign._rows
    driver = rows._driver
    rows._driver = cast("sqlite3.Connection", _Pulsed(driver, pulse))
    try:
        yield
    finally:
        rows._driver = driver


class _Pulsed:
    """Pulses between statements. SQLite's own handler runs within one, where nothing may read."""

    def __init__(self, driver: sqlite3.Connection, pulse: Callable[[], None]) -> None:
        self._driver, self._pulse, self._due = driver, pulse, 0.0

    def __getattr__(self, name: str) -> Any:
        if self._driver.in_transaction and monotonic() >= self._due:
            self._due = inf  # A pulse may repaint a view, which reads.
            self._pulse()
            self._due = monotonic() + _PULSE_SECONDS
        return getattr(self._driver, name)
