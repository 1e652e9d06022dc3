"""Makes the links in imported notes lead to their entries, however they were spelled.

A link that leads nowhere is plain words to players, and would give a secret's name away.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from urllib.parse import unquote

from paradox_desk.exchange.note import Note
from paradox_desk.exchange.notes.naming import names_given, spaced
from paradox_desk.store.index.links import endings, names_of
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry
from paradox_desk.text import Link, link_key, replace_links, retargeted, without_secrets

_DEFINITION = re.compile(r"(?m)^ {0,3}\[([^\[\]\n^]+)\]: *(\S[^\n]*)(?:\n|\Z)")
_A_FILE_HERE = re.compile(r"(?!.*://|<?data:).*(?:\.\w{2,8}|%20\S+?)(?:#[^\n]*)?>?(?: +\".*\")? *")
_REFERENCE = re.compile(r"(?<![\[\]])\[([^\[\]\n]*)\](?:\[([^\[\]\n]*)\])?(?![(:\]])")
_PAGE_SUFFIX = re.compile(r"\.(?:md|markdown|html?)$", re.IGNORECASE)
_BLOCK = re.compile(r"(?<=.)\^[\w-]+$")
_DEEPEST = 40


def with_references_inline(text: str) -> str:
    """`[the lair][1]` with `[1]: Lair.md` below it becomes `[the lair](Lair.md)`."""
    defined = {
        found[1].casefold(): found[2].strip()
        for found in (_DEFINITION.finditer(text) if "]:" in text else ())
        if len(found[2]) < 1000 and _A_FILE_HERE.fullmatch(found[2])
    }
    used = set()

    def inline(found: re.Match[str]) -> str:
        name = (found[2] or found[1]).casefold()
        if name not in defined:
            return found[0]
        used.add(name)
        return f"[{found[1]}]({defined[name]})"

    def undefined(found: re.Match[str]) -> str:
        if found[1].casefold() not in defined:
            return found[0]
        return "" if found[1].casefold() in used else f"[{found[1]}]({found[2].strip()})\n"

    return _DEFINITION.sub(undefined, _REFERENCE.sub(inline, text)).rstrip() if defined else text


class Destinations:
    """Where a link can lead: to one of the notes that are coming in, or into the campaign."""

    def __init__(self, reader: Reader, coming: Sequence[tuple[Note, Entry]]) -> None:
        self._reader = reader
        self._names = Counter(key for _, entry in coming for key in names_of(entry))
        self._files = {(note.root, _path_key(note.where)): entry for note, entry in coming}
        self._endings: dict[str, Entry] = {}
        for note, entry in sorted(coming, key=lambda pair: pair[0].where.count("/")):
            for ending in _endings(_path_key(note.where)) if note.name is not None else ():
                self._endings.setdefault(ending, entry)
        for note, entry in coming:
            for held in names_given(note.properties) if note.name is not None else ():
                self._endings.setdefault(link_key(held.values[0]), entry)

    def relinked(self, text: str, note: Note, *, exported: bool = False) -> str:
        """A link that leads to the right entry as it stands is left as it was typed."""

        def relinked(link: Link) -> str | None:
            target = None if link.is_file else self.target(link, note, exported=exported)
            if target and "^" not in target and (block := _BLOCK.search(link.path)):
                link = replace(link, heading=link.heading or block[0])
            return target and retargeted(text, link, target)

        return replace_links(text, relinked)

    def target(self, link: Link, note: Note, *, exported: bool = False) -> str | None:
        """What the link should name instead, if anything."""
        path = unquote(link.path).replace("\\", "/")
        if exported:  # Its links are as the campaign had them, unless one was added to a file.
            entry = None if link.key in self._names else self._endings.get(_path_key(path))
            return _path_to(entry) if entry else None
        if "/" in path or not link.wiki:
            near = posixpath.normpath(posixpath.join(posixpath.dirname(note.where), path))
            is_relative = not link.wiki or path.startswith(".")
            for place in (near, path) if is_relative else (path, near):
                if entry := self._files.get((note.root, _path_key(place))):
                    is_sure = self._names[link.key] == 1 or link.key == link_key(_path_to(entry))
                    return None if is_sure and link.key in names_of(entry) else _path_to(entry)
        if self._is_known(link.key):
            return None
        plain = _PAGE_SUFFIX.sub("", _BLOCK.sub("", path))
        spellings = [plain, spaced(plain) if link.wiki else re.sub(r"[-_+]", " ", plain)]
        for ending in (each for spelling in spellings for each in _endings(spelling)):
            if self._is_known(link_key(ending)):
                return ending
            if entry := self._endings.get(link_key(ending)):
                return _path_to(entry)
        return None

    def _is_known(self, key: str) -> bool:
        is_coming = any(each in self._names for each in endings(key))
        return is_coming or not self._reader.is_unresolved(key)


def _path_key(path: str) -> str:
    return link_key(_PAGE_SUFFIX.sub("", path)).lstrip("/")


def _endings(path: str) -> Iterator[str]:
    """The longest first."""
    parts = [part for part in path.split("/") if part not in ("", ".", "..")][-_DEEPEST:]
    return ("/".join(parts[start:]) for start in range(len(parts)))


def _path_to(entry: Entry) -> str:
    return "/".join(filter(None, map(without_secrets, (entry.folder, entry.title))))
