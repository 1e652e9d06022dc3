"""An open campaign as a person works on it: edits, drafts, undo and redo."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from random import Random, SystemRandom
from typing import TypeVar

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.guard.remembering import with_secrets_remembered
from paradox_desk.desk.guard.reveals import with_reveals
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.edits import Applied, Change, Edit
from paradox_desk.store.file.connection import Unusable
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import Record
from paradox_desk.store.records.fields import strings_in

R = TypeVar("R", bound=Record)
UNDO_DEPTH = 500
"""Older steps lapse, but none from a deletion for good onwards: History cannot undo that."""
TYPING_BURST = timedelta(seconds=10)
"""Typing in one field undoes together for this long, so one undo never takes a whole page."""


@dataclass(frozen=True)
class Typing:
    """Typing that is not stored yet. `edit` makes the edit from the campaign as it then is.

    Its first change is to the record that is typed in. A paste, a cut or a replacement is `alone`:
    a step of its own, in Undo and in History.
    """

    name: str
    field: Hashable
    edit: Callable[[Reader], Edit]
    alone: bool = False
    is_long: bool = False
    """Storing it takes a while, so a short pause is not enough."""
    is_aside: bool = False
    """It is only kept until it is finished: it is no step of Undo, and no listener hears of it."""


@dataclass(frozen=True)
class _Done:
    applied: Applied
    group: Hashable
    began: datetime
    alone: bool = False


class Desk:
    """Every edit goes through here. `listeners` hear of each one once it is on the disk."""

    draft: Typing | None = None

    def __init__(self, campaign: Campaign, random: Random | None = None) -> None:
        self.campaign = campaign
        self.random = random or SystemRandom()
        self.listeners: list[Callable[[Applied], None]] = []
        self.progress: Callable[[str, int, int], None] | None = None
        """Told every few moments of an edit that changes hundreds of entries, and of no other."""
        self.stored = Counter[type[Record]]()
        """How many changes each kind of record has had, by which a cache can tell it is old."""
        self._held: list[Typing] = []
        """Typing in other fields that the file would not take. It goes in ahead of `draft`."""
        self._refused: Edit | None = None
        """The last edit that the file would not take, until anything else is stored."""
        self._narrator = campaign.read(Audience.NARRATOR)
        self._done: list[_Done] = []
        self._undone: list[Applied] = []

    @property
    def rulebook(self) -> Rulebook:
        return self._narrator.rulebook

    def current(self) -> Reader:
        """The whole campaign with the draft stored: what any new edit must be made from."""
        self.store_draft()
        return self._narrator

    def apply(self, edit: Edit, group: Hashable = None) -> None:
        """Store an edit. Edits that follow each other in one `group` undo together."""
        self.store_draft()
        self._apply_or_keep(edit, group)

    def revise(self, name: str, kind: type[R], id: str, revise: Callable[[R], R]) -> None:
        self.apply(revision(self.current(), name, kind, id, revise))

    def set_draft(self, draft: Typing) -> None:
        if self.draft is None:
            self._held.clear()
        elif self.draft.field != draft.field or self.draft.alone or draft.alone:
            try:
                self.store_draft()
            except Unusable:
                self._held.append(self.draft)  # The next try fails too, and says so.
        self.draft = draft

    def store_draft(self) -> None:
        """If storing fails the draft is kept, to be tried again."""
        draft, held = self.draft, self._held
        if draft is None:
            return
        self.draft, self._held = None, []
        try:
            self._store_refused()
            while held:
                self._store(held[0])
                del held[0]
            self._store(draft)
        except Refusal:
            self.draft, self._held = draft, held
            raise

    @property
    def unsaved(self) -> list[Typing]:
        """All the work that is not in the file, oldest first."""
        edit = self._refused
        refused = [Typing(edit.name, None, lambda _: edit)] if edit else []
        return refused + ([*self._held, self.draft] if self.draft else [])

    def store_unsaved(self) -> None:
        self._store_refused()
        self.store_draft()

    def discard_unsaved(self) -> None:
        self.draft = self._refused = None

    def rescue(self, destination: Path) -> list[str]:
        """Copy the campaign with its unsaved work. Returns the names of any that did not fit."""
        return self.campaign.rescue(destination, [(each.name, each.edit) for each in self.unsaved])

    def is_continuing(self, group: Hashable) -> bool:
        """Whether the last thing done, stored or not, was in this group."""
        if self._typing:
            return self._typing.field == group
        return bool(self._done) and group is not None and self._done[-1].group == group

    @property
    def _typing(self) -> Typing | None:
        return self.draft if self.draft and not self.draft.is_aside else None

    @property
    def undo_name(self) -> str | None:
        if self._typing:
            return self._typing.name
        return self._done[-1].applied.edit.name if self._done else None

    @property
    def redo_name(self) -> str | None:
        return self._undone[-1].edit.name if self._undone and not self._typing else None

    def undo(self) -> Applied | None:
        self.store_draft()
        if not self._done:
            return None
        applied = self._write(self._done[-1].applied.undoing())
        self._done.pop()
        self._undone.append(applied)
        if self._done:
            self._done[-1] = replace(self._done[-1], group=None)
        self._tell(applied)
        return applied

    def redo(self) -> Applied | None:
        self.store_draft()
        if not self._undone:
            return None
        applied = self._write(self._undone[-1].undoing())
        self._undone.pop()
        self._done.append(_Done(applied, None, self.campaign.clock()))
        self._tell(applied)
        return applied

    def showing_progress(self) -> AbstractContextManager[None]:
        """For making an edit that may reach many entries. Storing one shows progress by itself."""
        return self.campaign.pulsing(self._pulse, often=self.progress is not None)

    def _pulse(self) -> None:
        if self.progress and (reached := self.campaign.progress):
            self.progress(*reached)

    def _write(self, edit: Edit, *, keep_history: bool = True) -> Applied:
        with self.showing_progress():
            return self.campaign.apply(edit, keep_history=keep_history)

    def _store_refused(self) -> None:
        edit, self._refused = self._refused, None
        if edit:
            self._apply_or_keep(edit, None)

    def _apply_or_keep(self, edit: Edit, group: Hashable) -> None:
        edits = self.campaign.edits
        try:
            self._apply(edit, group)
        except Unusable:
            if self.campaign.edits == edits:  # Otherwise it was a listener that failed.
                self._refused = edit
            raise

    def _store(self, draft: Typing) -> None:
        self.campaign.require_ours(draft.name)
        with self.showing_progress():
            edit = draft.edit(self._narrator)
        if not draft.is_aside:
            self._apply(edit, draft.field, draft)
        elif not edit.trimmed.is_empty:
            self._write(edit)

    def _apply(self, edit: Edit, group: Hashable, typing: Typing | None = None) -> None:
        if edit.carried:
            from paradox_desk.desk.guard.carried import guarded  # It would slow the start.

            edit = replace(edit, changes=tuple(guarded(self._narrator, edit.changes, edit.carried)))
        with self.showing_progress():
            edit = with_secrets_remembered(self._narrator, edit.trimmed)
            edit = with_reveals(self._narrator, edit).trimmed
        if edit.is_empty:
            return
        continuing = self.is_continuing(group) and (not typing or self._joins(typing, edit))
        applied = self._write(edit, keep_history=not continuing)
        if continuing:
            last = self._done.pop()
            both = last.applied.then(applied)
            if not both.edit.is_empty:
                self._done.append(replace(last, applied=both))
        else:
            alone = bool(typing and typing.alone)
            self._done.append(_Done(applied, group, self.campaign.clock(), alone))
            while len(self._done) > UNDO_DEPTH and not self._done[0].applied.erased:
                del self._done[0]
        self._undone.clear()
        self._tell(applied)

    def _joins(self, typing: Typing, edit: Edit) -> bool:
        """Whether it can be one step with the last, and leave no stored words out of reach."""
        last = self._done[-1]
        if typing.alone or last.alone or self.campaign.clock() - last.began > TYPING_BURST:
            return False
        return all(
            _lies_within(change.before, change.after) or _lies_within(change.before, first.before)
            for change in edit.changes[:1]
            for first in last.applied.edit.changes
            if first.key == change.key
        )

    def _tell(self, applied: Applied) -> None:
        self._refused = None  # It was made from a campaign that has now moved on.
        self.stored.update(type(change.record) for change in applied.edit.changes)
        for listener in list(self.listeners):
            listener(applied)


def _lies_within(part: Record | None, whole: Record | None) -> bool:
    """Whether the whole has all of the part's text, with at most one stretch put in."""
    short, long = "\n".join(strings_in(part)), "\n".join(strings_in(whole))
    alike = bisect_left(range(len(short)), True, key=lambda at: short[: at + 1] != long[: at + 1])
    return len(short) <= len(long) and long.endswith(short[alike:])


def existing(reader: Reader, kind: type[R], id: str) -> R:
    record = reader.get(kind, id)
    if record is None:
        raise Refusal("That is no longer in the campaign.")
    return record


def revision(reader: Reader, name: str, kind: type[R], id: str, revise: Callable[[R], R]) -> Edit:
    before = existing(reader, kind, id)
    return Edit(name, (Change(before, revise(before)),))
