"""The log of play. It is only ever added to: undo and corrections strike a line out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

from sqlmodel import Boolean, bindparam, col, func, insert, select

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.advancement import Awarded
from paradox_desk.rules.events import Event
from paradox_desk.store.edits import Edit, PastLine, Strike
from paradox_desk.store.file.connection import Damaged
from paradox_desk.store.file.models import LogRow, StrikeRow
from paradox_desk.store.index import search
from paradox_desk.store.index.full_text import LOG_WORDS
from paradox_desk.store.index.links import redaction_for
from paradox_desk.store.pictures import mentioned_in
from paradox_desk.store.records.classes import subclasses
from paradox_desk.store.records.codec import to_json
from paradox_desk.store.records.fields import strings_in
from paradox_desk.store.records.recaps import Retold
from paradox_desk.store.records.secret_parts import gist
from paradox_desk.store.rows import Rows
from paradox_desk.store.secrecy.log_lines import WITHHELD, as_it_now_reads, concealed_on_sheets
from paradox_desk.text.folding import matches

T = TypeVar("T")
END = 2**62

_NUMBER = col(LogRow.number)
_STRIKES = select(func.count()).where(StrikeRow.line == _NUMBER).scalar_subquery()
_LINES = select(_NUMBER, LogRow.at, LogRow.type, LogRow.body).add_columns(_STRIKES)
_WANTED = (_STRIKES % 2 == 0) | bindparam("struck_too", type_=Boolean)
_LAST_LINES = _LINES.where(_WANTED).order_by(_NUMBER.desc()).limit(bindparam("limit"))
_BETWEEN = _LAST_LINES.where(bindparam("after") < _NUMBER, bindparam("before") > _NUMBER)
_OF_KINDS = _BETWEEN.where(col(LogRow.type).in_(bindparam("kinds", expanding=True)))
ABOUT_FACTS = ("FactChanged", "CardMarked", "SecretRevealed")
_NAMING = select(_NUMBER).where(LogRow.fact_of == bindparam("id")).limit(1)
_BODIES = select(_NUMBER, LogRow.type, LogRow.body).order_by(_NUMBER)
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
    words = (search.indexed(_words_of(line.event)) for line in new)
    LOG_WORDS.replace(rows, ((n, "", each) for n, each in zip(lines, words, strict=True)))
    strikes = [(number, each) for number, line in lines.items() for each in line.strikes]
    strikes += [(number, Strike(now, edit.name)) for number in edit.strikes]
    rows.write(
        _ADD_STRIKE,
        ({"line": n, "at": each.at.isoformat(), "edit": each.edit} for n, each in strikes),
    )
    return tuple(lines)


def index_afresh(rows: Rows) -> None:
    """Give the search table every line's words again. A line that cannot be read has none."""

    def texts() -> Iterator[tuple[int, str, str]]:
        for number, name, body in rows.all(_BODIES):
            with suppress(Damaged, StopIteration):
                yield number, "", search.indexed(_words_of(rows.decode(_event_type(name), body)))

    LOG_WORDS.clear(rows)
    LOG_WORDS.replace(rows, texts())


def _words_of(event: Event) -> str:
    ids = event.key, getattr(event, "fact_id", "")
    return "\n".join(each for each in strings_in(event) if each not in ids)


def _line_row(number: int, line: PastLine) -> dict[str, object]:
    event = line.event
    kind, body = type(event).__name__, to_json(event)
    return {
        "number": number,
        "at": line.at.isoformat(),
        "type": kind,
        "body": body,
        "key": event.key,
        "fact_of": event.who.id if event.who and kind in ABOUT_FACTS else None,
        "pictures": mentioned_in(body),
    }


class LogReader:
    def __init__(self, rows: Rows, *, for_players: bool) -> None:
        self._rows, self._for_players = rows, for_players

    def __call__(
        self, limit: int, *, after: int = 0, before: int = END, kinds: Sequence[type[Event]] = ()
    ) -> list[LogLine]:
        """The last lines between two numbers, oldest first, of the kinds given or of any.

        Players get none that is struck out.
        """
        return self._as_read(self._between(limit, after, before, kinds))

    def as_stored(self, after: int = 0) -> list[LogLine]:
        """The Narrator's lines in the words that they were written with, to be written again."""
        if self._for_players:
            raise Refusal("Only the Narrator can change the campaign.")
        return self._between(END, after, END, ())

    @property
    def for_players(self) -> "LogReader":
        return LogReader(self._rows, for_players=True)

    def may_name_a_fact_of(self, id: str) -> bool:
        return self._rows.first(_NAMING, id=id) is not None

    def concealed_facts(self) -> set[str]:
        """The ids of the facts whose lines are kept from this audience, wherever else they show."""
        return {e.fact_id for e in self._retold() if e.concealed and self._for_players}

    def last_number(self) -> int:
        return int(self._rows.first(_LAST_NUMBER) or 0)

    def search(self, typed: str, limit: int) -> list[LogLine]:
        """The last lines that hold these words, oldest first.

        The index has the Narrator's words, so for players each line is checked once it is redacted.
        """
        if not (query := search.query(typed)):
            return []
        reach = limit * (10 if self._for_players else 1)
        matching: Any = _NUMBER.in_(LOG_WORDS.matching(query).limit(reach))
        if keys := [each.id for each in self._retold() if matches(typed, each.words)]:
            matching |= col(LogRow.key).in_(keys)
        lines = self._as_read(self._stored(_LAST_LINES.where(matching), limit=reach))
        if self._for_players:
            lines = [each for each in lines if matches(typed, _words_of(each.event))]
        return lines[-limit:]

    def _retold(self) -> list[Retold]:
        return [self._rows.decode(Retold, body) for _, body in self._rows.bodies(Retold)]

    def _between(
        self, limit: int, after: int, before: int, kinds: Sequence[type[Event]]
    ) -> list[LogLine]:
        names = [each.__name__ for kind in kinds for each in (kind, *_kinds_of(kind))]
        query = _OF_KINDS if names else _BETWEEN
        return self._stored(query, after=after, before=before, kinds=names, limit=limit)

    def _stored(self, query: Any, **values: Any) -> list[LogLine]:
        found = self._rows.all(query, struck_too=not self._for_players, **values)
        return [
            LogLine(
                number,
                datetime.fromisoformat(at),
                self._rows.decode(_event_type(name), body),
                bool(strikes % 2),
            )
            for number, at, name, body, strikes in reversed(found)
        ]

    def _as_read(self, stored: list[LogLine]) -> list[LogLine]:
        rows, lines = self._rows, []
        retold = rows.load_many(Retold, {each.event.key for each in stored})
        for line in stored:
            own = retold.get(line.event.key)
            event = as_it_now_reads(rows, line.event, own, for_players=self._for_players)
            lines.append(line if event is line.event else replace(line, event=event))
        if not self._for_players:
            return lines
        if any(isinstance(each.event, Awarded) for each in lines):
            gone = withdrawn_awards(self._between(END, 0, END, [Awarded]))
            lines = [replace(e, event=WITHHELD) if e.number in gone else e for e in lines]
        # The log cannot follow a rename, so a link that leads nowhere may be a secret's old name.
        redact = redaction_for(self._rows, hide_broken=True)
        return replace(redact, sheet_conceals=concealed_on_sheets(rows))(lines)


def withdrawn_awards(lines: Sequence[LogLine]) -> set[int]:
    """The numbers of the lines that took an award back, and of those that gave it."""
    given: dict[object, list[int]] = {}
    gone: set[int] = set()
    for line in lines:
        if isinstance(event := line.event, Awarded) and not line.struck:
            reason = gist(event.award.label)  # Its links may have been renamed since.
            alike = given.setdefault((event.who and event.who.id, event.award.amount, reason), [])
            if event.withdrawn:
                gone.update([line.number, alike.pop()] if alike else [line.number])
            else:
                alike.append(line.number)
    return gone


@cache
def _event_type(name: str) -> type[Event]:
    return next(kind for kind in _kinds_of(Event) if kind.__name__ == name)


def _kinds_of(base: type[Event]) -> Iterator[type[Event]]:
    """An event must be defined to be read. There are many, so that waits until one is."""
    import paradox_desk.rules.paradigm.basics.events
    import paradox_desk.rules.paradigm.basics.magic_events
    import paradox_desk.rules.paradox.events  # noqa: F401

    return subclasses(base)
