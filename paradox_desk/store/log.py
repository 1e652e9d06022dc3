"""The log of play. It is only ever added to: undo and corrections strike a line out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

import paradox_desk.rules.paradigm.events
import paradox_desk.rules.paradox.events  # noqa: F401  (An event must be defined to be read.)
from paradox_desk.rules.events import Event, FactChanged
from paradox_desk.store.edits import Edit
from paradox_desk.store.index import search
from paradox_desk.store.index.links import redaction_for
from paradox_desk.store.records.codec import to_json
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.fields import strings_in
from paradox_desk.store.rows import Rows
from paradox_desk.text import HIDDEN

T = TypeVar("T")
END = 2**62


@dataclass(frozen=True)
class LogLine:
    number: int
    at: datetime
    event: Event
    struck: bool


def append(rows: Rows, edit: Edit, now: datetime) -> tuple[int, ...]:
    """Returns the numbers of the new lines."""
    numbers, strikes = [], []
    for line in edit.lines(now):
        sql = "INSERT INTO log (at, type, body) VALUES (?, ?, ?)"
        number = rows.run(sql, line.at.isoformat(), type(line.event).__name__, to_json(line.event))
        words = search.indexed("\n".join(strings_in(line.event)))
        rows.run("INSERT INTO search_log (rowid, words) VALUES (?, ?)", number, words)
        numbers.append(number)
        strikes += [(number, each.at.isoformat(), each.edit) for each in line.strikes]
    strikes += [(number, now.isoformat(), edit.name) for number in edit.strikes]
    rows.run_for_each("INSERT INTO strike (line, at, edit) VALUES (?, ?, ?)", strikes)
    return tuple(numbers)


class LogReader:
    def __init__(self, rows: Rows, *, for_players: bool) -> None:
        self._rows, self._for_players = rows, for_players

    def __call__(
        self, limit: int, *, after: int = 0, before: int = END, kinds: Sequence[type[Event]] = ()
    ) -> list[LogLine]:
        """The last lines between two numbers, oldest first, of the kinds given or of any."""
        names = [each.__name__ for kind in kinds for each in (kind, *subclasses(kind))]
        of_kind = f" AND type IN ({', '.join('?' * len(names))})" if names else ""
        return self._lines(f"number > ? AND number < ?{of_kind}", [after, before, *names], limit)

    def last_number(self) -> int:
        return int(self._rows.value("SELECT max(number) FROM log") or 0)

    def search(self, typed: str, limit: int) -> list[LogLine]:
        """The last lines that hold these words, oldest first.

        The index has the Narrator's words, so for players each line is checked once it is redacted.
        """
        query = search.query(typed)
        found = "SELECT rowid FROM search_log WHERE search_log MATCH ? ORDER BY rowid DESC LIMIT ?"
        reach = limit * (10 if self._for_players else 1)
        lines = self._lines(f"number IN ({found})", [query, reach], reach) if query else []
        if self._for_players:
            lines = [
                each for each in lines if search.holds(" ".join(strings_in(each.event)), typed)
            ]
        return lines[-limit:]

    def _lines(self, where: str, values: list[Any], limit: int) -> list[LogLine]:
        found = self._rows.all(
            f"""SELECT number, at, type, body, (SELECT count(*) FROM strike WHERE line = log.number)
                FROM log WHERE {where} ORDER BY number DESC LIMIT ?""",
            *values,
            limit,
        )
        lines = [
            LogLine(
                number,
                datetime.fromisoformat(at),
                self._rows.decode(_event_type(name), body),
                bool(strikes % 2),
            )
            for number, at, name, body, strikes in reversed(found)
        ]
        if not self._for_players:
            return lines
        # The log cannot follow a rename, so a link that leads nowhere may be a secret's old name.
        redact = redaction_for(self._rows, hide_broken=True)
        return redact(
            [replace(line, event=self._without_secret_fact(line.event)) for line in lines]
        )

    def _without_secret_fact(self, event: Event) -> Event:
        """A fact is as secret as it is now, or as it was if it is no longer on the card."""
        if not (isinstance(event, FactChanged) and event.who):
            return event
        public = self._rows.value("SELECT public FROM entry WHERE id = ?", event.who.id)
        entry = self._rows.load(Entry, event.who.id) if public else None
        if entry:
            on_card = [fact.secret for fact in entry.facts if fact.text == event.fact]
            if not any(on_card or [event.secret]):
                return replace(event, secret=False)
        return replace(event, fact=HIDDEN, secret=False)


@cache
def _event_type(name: str) -> type[Event]:
    return next(kind for kind in subclasses(Event) if kind.__name__ == name)


def subclasses(base: type[T]) -> Iterator[type[T]]:
    for kind in base.__subclasses__():
        yield kind
        yield from subclasses(kind)
