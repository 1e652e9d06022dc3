"""Renaming an entry, so that the links to it follow."""

from dataclasses import replace
from functools import partial

from paradox_desk.desk.desk import Desk, Draft, existing
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.links import Rank, names_of
from paradox_desk.store.markup import Link, link_key, linkable, replace_links, without_secrets
from paradox_desk.store.reader import Reader
from paradox_desk.store.records import Entry, Record, title_of
from paradox_desk.store.texts import with_strings


class Renaming:
    """One spell of typing a new name. It holds until any other edit is made.

    The links are those that led here when it began. Finding them afresh at each letter would
    lose some and steal others whenever a half-typed name matched another entry's.
    """

    def __init__(self, reader: Reader, id: str) -> None:
        self._entry = existing(reader, Entry, id)
        aliases = {link_key(alias.text) for alias in self._entry.aliases}
        names = names_of(self._entry)
        by_alias = {key for key in aliases if key in names and names[key][0] is Rank.ALIAS}
        self._linking: list[tuple[Record, set[str]]] = [
            (record, keys - by_alias)
            for source, keys in ({id: set[str]()} | reader.link_sources(id)).items()
            for record in (reader.entry(source), reader.build(source))
            if record
        ]

    def draft(self, name: str) -> Draft:
        return Draft(f"Rename {self._entry.title}", self, partial(self.edit, name=name))

    def edit(self, reader: Reader, name: str) -> Edit:
        plain = linkable(title_of(without_secrets(name)))
        folder = without_secrets(self._entry.folder)
        path = f"{folder}/{plain}" if folder else plain
        own = link_key(plain) in names_of(existing(reader, Entry, self._entry.id))
        shared = reader.names_taken(plain) > own
        changes = []
        for original, keys in self._linking:
            relink = partial(_relinked, keys=keys, name=path if shared else plain, path=path)
            after = with_strings(original, relink)
            if isinstance(after, Entry) and after.id == self._entry.id:
                after = replace(after, name=name)
            changes.append(Change(existing(reader, type(original), original.id), after))
        return Edit(f"Rename {self._entry.title}", tuple(changes))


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
