"""Turns any stored value into what players may see of it.

It walks every field of every dataclass, so a new field is covered without anyone remembering to.
A type that it does not know is an error.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass, replace
from enum import Enum
from typing import Any, TypeVar, cast

from paradox_desk.rules.dice import Dice
from paradox_desk.rules.events import AmountRolled, DeedRecorded, SceneBegan, TestRolled
from paradox_desk.rules.paradox.events import StepDenied, StepTaken
from paradox_desk.rules.reasons import Line, Ref, Words, total
from paradox_desk.rules.rolls.tests import TestResult
from paradox_desk.rules.table.state import Scene
from paradox_desk.store.records.entries import Clues, Mention, SceneBuild
from paradox_desk.store.records.fields import WORDLESS, unreadable
from paradox_desk.store.records.play import TableState
from paradox_desk.text import HIDDEN, Link, for_players, replace_links

T = TypeVar("T")
UNKNOWN_SUM = (Line(HIDDEN, 0),)
"""What players get for a side of a test that a secret sheet adds to."""


@dataclass(frozen=True)
class Redaction:
    link_is_hidden: Callable[[Link], bool]
    public_name: Callable[[str], str | None]
    sheet_is_public: Callable[[str], bool]
    agenda_of: Callable[[str], str] = lambda _: ""
    announced_title: Callable[[str], str | None] = lambda _: None
    sheet_conceals: Callable[[str, str], bool] = lambda sheet, words: False

    def __call__(self, value: T) -> T:
        return cast("T", self._redact(value))

    def _redact(self, value: Any) -> Any:
        if type(value) in WORDLESS or isinstance(value, Enum):
            return value
        if isinstance(value, str):
            return replace_links(for_players(value), self._hide_link)
        if isinstance(value, tuple):
            return self._items(value)
        if isinstance(value, list | frozenset):
            return type(value)(self._items(tuple(value)))
        if isinstance(value, Ref) and value.id:
            # Today's name, since the one that it had while it was secret may give it away.
            name = self.public_name(value.id)
            return Ref(HIDDEN) if name is None else Ref(name, value.id)
        if self._is_hidden_line(value):
            return Line(HIDDEN, 0)
        if isinstance(value, Words) and self._is_off_a_secret_sheet(value):
            return Words(HIDDEN)
        if isinstance(value, Clues):
            return None
        if is_dataclass(value) and not isinstance(value, type):
            parts = self._given_away(value)
            for part in fields(value):
                if part.name not in parts:
                    parts[part.name] = self._redact(getattr(value, part.name))
            return replace(value, **parts)
        raise unreadable(value)

    def _given_away(self, event: Any) -> dict[str, Any]:
        """Stand-ins for the parts of an event from which a secret build could be read."""
        if isinstance(event, TableState):
            return {"table": self._redact(event.for_players(self.public_name))}
        if isinstance(event, SceneBuild) and event.secret_cast:
            seen = tuple(each for each in event.cast if each.entry_id not in event.secret_cast)
            return {"cast": self._items(seen), "secret_cast": ()}
        if isinstance(event, DeedRecorded) and self._is_hidden_line(event.score):
            return {"fate": ""}
        if isinstance(event, SceneBegan | Scene) and self.sheet_is_public(id := event.title.sheet):
            # Today's words, since those that it had while it was secret may give something away.
            title, agenda = self.public_name(id) or HIDDEN, self._redact(self.agenda_of(id))
            return {"title": Words(title, id), "agenda": Words(agenda, id)}
        if isinstance(event, SceneBegan | Scene) and (told := self.announced_title(id)):
            title, agenda = self._redact((told, self.agenda_of(id)))
            return {"title": Words(title or HIDDEN), "agenda": Words(agenda)}
        # What the Narrator typed about a secret character is as secret as they are.
        if isinstance(event, StepTaken) and self._is_unknown(event.who):
            return {"moment": ""}
        if isinstance(event, StepDenied) and self._is_unknown(event.who):
            return {"reason": ""}
        if isinstance(event, TestRolled):
            return {"result": self._redact(self._without_secret_sums(event))}
        if isinstance(event, AmountRolled) and self._has_a_secret_sheet(event.who):
            return {"dice": Dice(0, event.dice.sides, event.total), "faces": ()}
        return {}

    def _without_secret_sums(self, event: TestRolled) -> TestResult:
        """The dice are in the open, so a side's sum would give away what its sheet adds."""
        result, is_of_a_secret = event.result, self._has_a_secret_sheet(event.fx)
        test = replace(result.test, name="Test") if is_of_a_secret else result.test
        if is_of_a_secret or any(map(self._is_a_secret_figure, test.lines)):
            result, test = replace(result, total=0), replace(test, lines=UNKNOWN_SUM)
        if is_of_a_secret or any(map(self._is_a_secret_figure, test.against)):
            result, test = replace(result, needed=0), replace(test, against=UNKNOWN_SUM)
        return replace(result, test=test)

    def _has_a_secret_sheet(self, ref: Ref | None) -> bool:
        return bool(ref and ref.id and not self.sheet_is_public(ref.id))

    def _is_a_secret_figure(self, line: Line) -> bool:
        return bool(line.sheet) and not self.sheet_is_public(line.sheet)

    def _is_unknown(self, who: Ref | None) -> bool:
        return who is not None and bool(who.id) and self.public_name(who.id) is None

    def _hide_link(self, link: Link) -> str | None:
        return HIDDEN if self.link_is_hidden(link) else None

    def _is_hidden_line(self, value: Any) -> bool:
        return isinstance(value, Line) and self._is_off_a_secret_sheet(value)

    def _is_off_a_secret_sheet(self, value: Any) -> bool:
        sheet = getattr(value, "sheet", "")
        if not sheet:
            return False
        words = value.label if isinstance(value, Line) else getattr(value, "text", "")
        return not self.sheet_is_public(sheet) or self.sheet_conceals(sheet, words)

    def _is_left_out(self, item: Any) -> bool:
        if isinstance(item, Mention) and self.public_name(item.entry_id) is None:
            return True
        return bool(getattr(item, "secret", False)) or self._is_off_a_secret_sheet(item)

    def _items(self, items: tuple[Any, ...]) -> tuple[Any, ...]:
        shown, hidden_lines = [], []
        for item in items:
            if self._is_hidden_line(item):
                hidden_lines.append(item)
            elif not self._is_left_out(item):
                redacted = self._redact(item)
                if not _emptied(item, redacted):
                    shown.append(redacted)
        # Only their sum shows, so that the rest still add up.
        if hidden_lines:
            shown.append(Line(HIDDEN, total(hidden_lines)))
        return tuple(shown)


def _emptied(item: Any, redacted: Any) -> bool:
    """A fact, a Power or the like whose whole name is a secret passage goes altogether."""
    return any(
        getattr(item, part, "") and not getattr(redacted, part, "") for part in ("name", "text")
    )
