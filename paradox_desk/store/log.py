"""The log of play. It is only ever added to: undo and corrections strike a line out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

from sqlmodel import bindparam, col, func, insert, select

import paradox_desk.rules.paradigm.events
import paradox_desk.rules.paradox.events  # noqa: F401  (An event must be defined to be read.)
from paradox_desk.rules.events import Event
from paradox_desk.store.edits import Edit, PastLine, Strike
from paradox_desk.store.file.models import LogRow, StrikeRow
from paradox_desk.store.index import search
from paradox_desk.store.index.full_text import LOG_WORDS
from paradox_desk.store.index.links import redaction_for
from paradox_desk.store.log_secrecy import as_it_now_reads, without_its_words
from paradox_desk.store.records.codec import to_json
from paradox_desk.store.records.fields import strings_in
from paradox_desk.store.rows import Rows

T = TypeVar("T")
END = 2**62

_NUMBER = col(LogRow.number)
_STRIKES = select(func.count()).where(StrikeRow.line == _NUMBER).scalar_subquery()
_LINES = select(_NUMBER, LogRow.at, LogRow.type, LogRow.body).add_columns(_STRIKES)
_LAST_LINES = _LINES.order_by(_NUMBER.desc()).limit(bindparam("limit"))
_BETWEEN = _LAST_LINES.where(bindparam("after") < _NUMBER, bindparam("before") > _NUMBER)
_OF_KINDS = _BETWEEN.where(col(LogRow.type).in_(bindparam("kinds", expanding=True)))
_LAST_NUMBER = select(func.max(_NUMBER))
_ADD_LINE, _ADD_STRIKE = insert(LogRow), insert(StrikeRow)


@dataclass(frozen=True)
class LogLine:
    number: int
    at: datetime
    event: Event
    struck: bool


def append(rows: Rows, edit: Edit, now: datetime) -> tuple[int, ...]:
    """Returns the numbers of the new lines."""
    new = edit.lines(now)
    lines = dict(enumerate(new, (rows.first(_LAST_NUMBER) or 0) + 1)) if new else {}
    rows.write(_ADD_LINE, (_line_row(number, line) for number, line in lines.items()))
    words = (search.indexed("\n".join(strings_in(line.event))) for line in new)
    LOG_WORDS.replace(rows, ((n, "", each) for n, each in zip(lines, words, strict=True)))
    strikes = [(number, each) for number, line in lines.items() for each in line.strikes]
    strikes += [(number, Strike(now, edit.name)) for number in edit.strikes]
    rows.write(
        _ADD_STRIKE,
        ({"line": n, "at": each.at.isoformat(), "edit": each.edit} for n, each in strikes),
    )
    return tuple(lines)


def _line_row(number: int, line: PastLine) -> dict[str, object]:
    kind, body = type(line.event).__name__, to_json(line.event)
    return {"number": number, "at": line.at.isoformat(), "type": kind, "body": body}


class LogReader:
    def __init__(self, rows: Rows, *, for_players: bool) -> None:
        self._rows, self._for_players = rows, for_players

    def __call__(
        self, limit: int, *, after: int = 0, before: int = END, kinds: Sequence[type[Event]] = ()
    ) -> list[LogLine]:
        """The last lines between two numbers, oldest first, of the kinds given or of any."""
        names = [each.__name__ for kind in kinds for each in (kind, *subclasses(kind))]
        query = _OF_KINDS if names else _BETWEEN
        return self._lines(
            self._rows.all(query, after=after, before=before, kinds=names, limit=limit)
        )

    def last_number(self) -> int:
        return int(self._rows.first(_LAST_NUMBER) or 0)

    def search(self, typed: str, limit: int) -> list[LogLine]:
        """The last lines that hold these words, oldest first.

        The index has the Narrator's words, so for players each line is checked once it is redacted.
        """
        if not (query := search.query(typed)):
            return []
        reach = limit * (10 if self._for_players else 1)
        found = _LAST_LINES.where(_NUMBER.in_(LOG_WORDS.matching(query).limit(reach)))
        lines = self._lines(self._rows.all(found, limit=reach))
        if self._for_players:
            lines = [
                each for each in lines if search.holds(" ".join(strings_in(each.event)), typed)
            ]
        return lines[-limit:]

    def _lines(self, found: list[Any]) -> list[LogLine]:
        lines = [
            LogLine(
                number,
                datetime.fromisoformat(at),
                as_it_now_reads(
                    self._rows,
                    self._rows.decode(_event_type(name), body),
                    for_players=self._for_players,
                ),
                bool(strikes % 2),
            )
            for number, at, name, body, strikes in reversed(found)
        ]
        if not self._for_players:
            return lines
        lines = [replace(e, event=without_its_words(e.event)) if e.struck else e for e in lines]
        # The log cannot follow a rename, so a link that leads nowhere may be a secret's old name.
        redact = redaction_for(self._rows, hide_broken=True)
        return redact(lines)


@cache
def _event_type(name: str) -> type[Event]:
    return next(kind for kind in subclasses(Event) if kind.__name__ == name)


def subclasses(base: type[T]) -> Iterator[type[T]]:
    for kind in base.__subclasses__():
        yield kind
        yield from subclasses(kind)
