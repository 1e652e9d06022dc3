"""An open campaign as a person works on it: edits, drafts, undo and redo."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from random import Random, SystemRandom
from typing import TypeVar

from paradox_desk.rules.refusal import Refusal
from paradox_desk.rules.rulebook import Rulebook
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.edits import Applied, Change, Edit
from paradox_desk.store.file.connection import Unusable
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import Record

R = TypeVar("R", bound=Record)
UNDO_DEPTH = 500
TYPING_BURST = timedelta(seconds=10)
"""Typing in one field undoes together for this long, so one undo never takes a whole page."""


@dataclass(frozen=True)
class Draft:
    """Typing that is not stored yet. `edit` makes the edit from the campaign as it then is."""

    name: str
    field: Hashable
    edit: Callable[[Reader], Edit]


@dataclass(frozen=True)
class _Done:
    applied: Applied
    group: Hashable
    began: datetime


class Desk:
    """Every edit goes through here. `listeners` hear of each one once it is on the disk."""

    def __init__(self, campaign: Campaign, random: Random | None = None) -> None:
        self.campaign = campaign
        self.random = random or SystemRandom()
        self.listeners: list[Callable[[Applied], None]] = []
        self.draft: Draft | None = None
        self.stored = Counter[type[Record]]()
        """How many changes each kind of record has had, by which a cache can tell it is old."""
        self._held: list[Draft] = []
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

    def set_draft(self, draft: Draft) -> None:
        if self.draft is None:
            self._held.clear()
        elif self.draft.field != draft.field:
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
    def unsaved(self) -> list[Draft]:
        """All the work that is not in the file, oldest first."""
        edit = self._refused
        refused = [Draft(edit.name, None, lambda _: edit)] if edit else []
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
        if self.draft:
            return self.draft.field == group
        return bool(self._done) and group is not None and self._done[-1].group == group

    @property
    def undo_name(self) -> str | None:
        if self.draft:
            return self.draft.name
        return self._done[-1].applied.edit.name if self._done else None

    @property
    def redo_name(self) -> str | None:
        return self._undone[-1].edit.name if self._undone and not self.draft else None

    def undo(self) -> Applied | None:
        self.store_draft()
        if not self._done:
            return None
        applied = self.campaign.apply(self._done[-1].applied.undoing())
        self._done.pop()
        self._undone.append(applied)
        if self._done:
            self._end_group(self._done[-1].group)
        self._tell(applied)
        return applied

    def redo(self) -> Applied | None:
        self.store_draft()
        if not self._undone:
            return None
        applied = self.campaign.apply(self._undone[-1].undoing())
        self._undone.pop()
        self._done.append(_Done(applied, None, self.campaign.clock()))
        self._tell(applied)
        return applied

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

    def _store(self, draft: Draft) -> None:
        self.campaign.require_ours(draft.name)
        if self._done and self.campaign.clock() - self._done[-1].began > TYPING_BURST:
            self._end_group(draft.field)
        self._apply(draft.edit(self._narrator), draft.field)

    def _apply(self, edit: Edit, group: Hashable) -> None:
        edit = replace(edit, changes=tuple(c for c in edit.changes if c.before != c.after))
        if edit.is_empty:
            return
        continuing = self.is_continuing(group)
        applied = self.campaign.apply(edit, keep_history=not continuing)
        if continuing:
            last = self._done.pop()
            both = last.applied.then(applied)
            if not both.edit.is_empty:
                self._done.append(replace(last, applied=both))
        else:
            self._done.append(_Done(applied, group, self.campaign.clock()))
            del self._done[:-UNDO_DEPTH]
        self._undone.clear()
        self._tell(applied)

    def _end_group(self, group: Hashable) -> None:
        if self._done[-1].group == group:
            self._done[-1] = replace(self._done[-1], group=None)

    def _tell(self, applied: Applied) -> None:
        self._refused = None  # It was made from a campaign that has now moved on.
        self.stored.update(type(change.record) for change in applied.edit.changes)
        for listener in list(self.listeners):
            listener(applied)


def existing(reader: Reader, kind: type[R], id: str) -> R:
    record = reader.get(kind, id)
    if record is None:
        raise Refusal("That is no longer in the campaign.")
    return record


def revision(reader: Reader, name: str, kind: type[R], id: str, revise: Callable[[R], R]) -> Edit:
    before = existing(reader, kind, id)
    return Edit(name, (Change(before, revise(before)),))
