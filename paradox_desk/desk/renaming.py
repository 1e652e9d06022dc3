"""Renaming an entry, so that the links to it follow."""

from dataclasses import replace
from functools import partial

from paradox_desk.desk.desk import Desk, Draft, existing
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.links import Rank, names_of
from paradox_desk.store.markup import Link, link_key, linkable, replace_links, without_secrets
from paradox_desk.store.reader import Reader
from paradox_desk.store.records import ActorPlay, Entry, Label, Record, title_of
from paradox_desk.store.texts import with_strings


class Renaming:
    """One spell of typing a new name. It begins again if another edit touches its records.

    The links are those that led here when it began. Finding them afresh at each letter would
    lose some and steal others whenever a half-typed name matched another entry's.
    """

    def __init__(self, reader: Reader, id: str) -> None:
        self._begin(reader, id)

    def _begin(self, reader: Reader, id: str) -> None:
        self._entry = existing(reader, Entry, id)
        aliases = {link_key(alias.text) for alias in self._entry.aliases}
        names = names_of(self._entry)
        by_alias = {key for key in aliases if key in names and names[key][0] is Rank.ALIAS}
        self._linking: list[tuple[Record, set[str]]] = [
            (record, keys - by_alias)
            for source, keys in ({id: set[str]()} | reader.link_sources(id)).items()
            for record in (
                reader.entry(source),
                reader.build(source),
                reader.get(ActorPlay, source),
            )
            if record
        ]
        self._own_work = {record for record, _ in self._linking}

    def draft(self, name: str) -> Draft:
        return Draft(f"Rename {self._entry.title}", self, partial(self.edit, name=name))

    def edit(self, reader: Reader, name: str) -> Edit:
        stored = [reader.get(type(record), record.id) for record, _ in self._linking]
        if not self._own_work.issuperset(stored):
            self._begin(reader, self._entry.id)
            return self.edit(reader, name)
        plain = linkable(title_of(without_secrets(name)))
        folder = without_secrets(self._entry.folder)
        path = f"{folder}/{plain}" if folder else plain
        target = next((each for each in (plain, path) if plain and self._is_free(reader, each)), "")
        changes = []
        for before, (after, keys) in zip(stored, self._linking, strict=True):
            if target:
                after = with_strings(after, partial(_relinked, keys=keys, name=target, path=path))
            if isinstance(after, Entry) and after.id == self._entry.id:
                aliases = after.aliases if target else self._aliases_with_old_name(plain)
                after = replace(after, name=name, aliases=aliases)
            changes.append(Change(before, after))
        self._own_work = {
            each for change in changes for each in (change.before, change.after) if each
        }
        return Edit(f"Rename {self._entry.title}", tuple(changes))

    def _is_free(self, reader: Reader, target: str) -> bool:
        own = link_key(target) in names_of(existing(reader, Entry, self._entry.id))
        return reader.names_taken(target) <= own

    def _aliases_with_old_name(self, new: str) -> tuple[Label, ...]:
        """When no link could single out the new name, links keep the old one, as an alias."""
        old, aliases = without_secrets(self._entry.title), self._entry.aliases
        needed = link_key(old) != link_key(new) and any(keys for _, keys in self._linking)
        return (*aliases, Label(old)) if needed and Label(old) not in aliases else aliases


def rename(desk: Desk, id: str, name: str) -> None:
    reader = desk.current()
    desk.apply(Renaming(reader, id).edit(reader, name))


def _relinked(text: str, keys: set[str], name: str, path: str) -> str:
    def rewritten(link: Link) -> str | None:
        if link.key not in keys:
            return None
        new = path if "/" in link.target else name
        return text[slice(*link.span)].replace(link.target, new, 1)

    return replace_links(text, rewritten)
