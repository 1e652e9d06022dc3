"""What an event says, and the turns of phrase that all events share."""

from collections.abc import Iterable
from dataclasses import dataclass

from paradox_desk.rules.events import Event, Jotted
from paradox_desk.rules.reasons import Ref
from paradox_desk.text import HIDDEN


@dataclass(frozen=True)
class EventText:
    """`won` is None for something that is neither won nor lost."""

    what: str
    outcome: str = ""
    detail: str = ""
    won: bool | None = None

    @property
    def text(self) -> str:
        return " · ".join(filter(None, (self.what, self.outcome, self.detail)))


def is_withheld(event: Event) -> bool:
    """A line with its subject hidden would tell players only that there is a secret."""
    if isinstance(event, Jotted):
        return event.text == HIDDEN
    return event.who == Ref(HIDDEN)


def who(event: Event) -> str:
    return event.who.name if event.who else "Someone"


def listed(names: Iterable[str]) -> str:
    *others, last = [*names] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def names(refs: Iterable[Ref]) -> str:
    return listed(ref.name for ref in refs)


def shortened(words: str, longest: int) -> str:
    return words if len(words) <= longest else f"{words[:longest].rstrip()}…"
