"""Renaming an entry, so that the links to it follow."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from paradox_desk.desk.desk import Desk, Draft
from paradox_desk.desk.links.relinking import Relinking
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry


class Renaming:
    """One spell of typing a new name or alias. It begins again if other edits cross it."""

    def __init__(self, reader: Reader, id: str) -> None:
        self._begin(reader, id)

    def _begin(self, reader: Reader, id: str) -> None:
        self._relinking = Relinking()
        self._entry = self._relinking.original(reader, id).entry
        self._own_work = [Change(self._entry, self._entry)]

    def draft(self, name: str) -> Draft:
        return Draft(f"Rename {self._entry.title}", self, partial(self.edit, name=name))

    def edit(self, reader: Reader, name: str) -> Edit:
        return self.revision(reader, f"Rename {self._entry.title}", partial(replace, name=name))

    def revision(self, reader: Reader, name: str, revise: Callable[[Entry], Entry]) -> Edit:
        """Any change to the entry's name or aliases."""
        if any(reader.get(*each.key) not in (each.before, each.after) for each in self._own_work):
            self._begin(reader, self._entry.id)
        self._own_work = self._relinking.changes(reader, {self._entry.id: revise(self._entry)})
        return Edit(name, tuple(self._own_work))


def rename(desk: Desk, id: str, name: str) -> None:
    reader = desk.current()
    desk.apply(Renaming(reader, id).edit(reader, name))
