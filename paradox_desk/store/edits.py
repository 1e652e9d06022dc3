"""An edit: the only description of a change to a campaign."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from paradox_desk.rules.events import Event
from paradox_desk.store.records.entries import Record

Key = tuple[type[Record], str]


@dataclass(frozen=True)
class Change:
    """One record, before and after. None on either side creates or removes it."""

    before: Record | None
    after: Record | None

    @property
    def record(self) -> Record:
        record = self.after or self.before
        assert record is not None
        return record

    @property
    def key(self) -> Key:
        return type(self.record), self.record.id


@dataclass(frozen=True)
class Strike:
    """Takes a line of the log back, or restores one that the strike before it took back."""

    at: datetime
    edit: str


@dataclass(frozen=True)
class PastLine:
    """A line of the log that brings its own time and strikes."""

    at: datetime
    event: Event
    strikes: tuple[Strike, ...] = ()


@dataclass(frozen=True)
class Erased:
    """What went with an entry that was removed: its place by age, and its rows of history."""

    id: str
    number: int
    history: tuple[Mapping[str, object], ...]


@dataclass(frozen=True)
class Carried:
    """Says that an edit comes from elsewhere and is not made by hand, and of which entries.

    Nobody has accepted the changes to those that are `unseen`. New ones that come `as_sent` keep
    what they say. The same files hold those `beside`, and no longer hold those that are `lost`.
    An edit that `is_old` brings words that were written here, before later renames.
    """

    unseen: frozenset[str] = frozenset()
    as_sent: frozenset[str] = frozenset()
    beside: frozenset[str] = frozenset()
    lost: frozenset[str] = frozenset()
    is_old: bool = False


@dataclass(frozen=True)
class Edit:
    """One change to a campaign: its name, its records and its lines for the log.

    `past` and then `events` are appended to the log.

    `strikes` numbers lines to strike out, or to reinstate. `restored` is for entries that an undo
    brings back.
    """

    name: str
    changes: tuple[Change, ...] = ()
    events: tuple[Event, ...] = ()
    strikes: tuple[int, ...] = ()
    past: tuple[PastLine, ...] = ()
    restored: tuple[Erased, ...] = ()
    carried: Carried | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.changes or self.events or self.strikes or self.past)

    @property
    def trimmed(self) -> "Edit":
        """Without the changes that change nothing, such as from no record to none."""
        return replace(self, changes=tuple(c for c in self.changes if c.before != c.after))

    def as_logged(self, numbers: tuple[int, ...]) -> "Edit":
        """Once its lines have these numbers, the past ones are events and strikes like any."""
        numbered = zip(numbers, self.past, strict=False)
        struck = (number for number, line in numbered for _ in line.strikes)
        events = (*(line.event for line in self.past), *self.events)
        return Edit(self.name, self.changes, events, (*struck, *self.strikes))

    def lines(self, now: datetime) -> tuple[PastLine, ...]:
        return (*self.past, *(PastLine(now, event) for event in self.events))


@dataclass(frozen=True)
class Applied:
    """What an edit did, for the views.

    `logged` numbers the lines that its events became. `reindexed` holds every entry whose
    visibility or links may now differ, edited or not.
    """

    edit: Edit
    logged: tuple[int, ...]
    reindexed: frozenset[str]
    erased: tuple[Erased, ...] = ()

    @cached_property
    def ids(self) -> frozenset[str]:
        return self.reindexed | {change.record.id for change in self.edit.changes}

    @property
    def log_changed(self) -> bool:
        return bool(self.logged or self.edit.strikes)

    def touches(self, kind: type[Record]) -> bool:
        return any(isinstance(change.record, kind) for change in self.edit.changes)

    def then(self, later: "Applied") -> "Applied":
        """This edit and a later one, as if they had been one."""
        changes = {change.key: change for change in self.edit.changes}
        for change in later.edit.changes:
            changes[change.key] = Change(changes.get(change.key, change).before, change.after)
        edit = Edit(
            self.edit.name,
            tuple(change for change in changes.values() if change.before != change.after),
            self.edit.events + later.edit.events,
            self.edit.strikes + later.edit.strikes,
        )
        logged, reindexed = self.logged + later.logged, self.reindexed | later.reindexed
        return Applied(edit, logged, reindexed, self.erased + later.erased)

    def undoing(self) -> Edit:
        """The edit that takes this one back. The log is never erased, only struck."""
        swapped = (Change(change.after, change.before) for change in reversed(self.edit.changes))
        strikes = self.logged + self.edit.strikes
        return Edit(self.edit.name, tuple(swapped), strikes=strikes, restored=self.erased)


def creating(*records: Record) -> tuple[Change, ...]:
    return tuple(Change(None, record) for record in records)
