"""Renaming an entry, so that the links to it follow."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from paradox_desk.desk.desk import Desk, Typing
from paradox_desk.desk.links.relinking import FOLLOWING, Relinking
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry

_MANY_LINKS = 200


class Renaming:
    """One spell of typing a new name or alias. It begins again if other edits cross it."""

    def __init__(self, reader: Reader, id: str) -> None:
        self._begin(reader, id)
        self._is_long = reader.link_index.count_links_to(id) > _MANY_LINKS

    def _begin(self, reader: Reader, id: str) -> None:
        self._relinking = Relinking()
        self._entry = self._relinking.original(reader, id).entry
        self._own_work = [Change(self._entry, self._entry)]

    def draft(self, name: str) -> Typing:
        edit = partial(self.edit, name=name)
        return Typing(f"Rename {self._entry.title}", self, edit, is_long=self._is_long)

    def edit(self, reader: Reader, name: str) -> Edit:
        return self.revision(reader, f"Rename {self._entry.title}", partial(replace, name=name))

    def revision(self, reader: Reader, name: str, revise: Callable[[Entry], Entry]) -> Edit:
        """Any change to the entry's name or aliases."""
        if self._is_crossed(reader):
            self._begin(reader, self._entry.id)
        self._own_work = self._relinking.changes(reader, {self._entry.id: revise(self._entry)})
        return Edit(name, tuple(self._own_work))

    def _is_crossed(self, reader: Reader) -> bool:
        for batch in reader.steps(self._own_work, FOLLOWING):
            stored = reader.each(each.key for each in batch)
            if any(stored[each.key] not in (each.before, each.after) for each in batch):
                return True
        return False


def rename(desk: Desk, id: str, name: str) -> None:
    reader = desk.current()
    with desk.showing_progress():
        edit = Renaming(reader, id).edit(reader, name)
    desk.apply(edit)
