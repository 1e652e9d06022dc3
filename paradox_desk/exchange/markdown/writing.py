"""Writes entries as a folder of Markdown notes that Obsidian can open."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pathvalidate import sanitize_filename

from paradox_desk.base.progress import Progress, watched
from paradox_desk.exchange.maps import map_text
from paradox_desk.exchange.markdown.front_matter import with_front_matter
from paradox_desk.exchange.notes.fact_marks import DATE_KEY
from paradox_desk.exchange.notes.note_writing import Written
from paradox_desk.exchange.notes.spelling import Spelling
from paradox_desk.exchange.notes.vocabulary import Own
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, Map
from paradox_desk.store.records.pictures import Picture, checksum
from paradox_desk.text import Link, pictures_in, retargeted, without_secrets

_LONGEST_NAME, _DEEPEST = 100, 8
_PICTURES = "Pictures"
_BREAKS_A_LINK = re.compile(r"[\[\]#^|`]|%(?=%|[0-9A-Fa-f]{2})")


def write_vault(root: Path, reader: Reader, entries: Sequence[Written], progress: Progress) -> None:
    vault = _Vault(root, reader, [each.entry for each in entries])
    for done, each in enumerate(watched(entries, "Writing", progress)):
        vault.write(each, partial(progress, "Writing", done, len(entries)))


class _Vault:
    """Every note has its file's name before any is written, so that links can lead to it."""

    def __init__(self, root: Path, reader: Reader, entries: Sequence[Entry]) -> None:
        self._root, self._reader, self._names = root, reader, _Names()
        self._paths: dict[str, list[str]] = {}
        for entry in entries:
            folders = self._names.folders(_folders(reader, entry))
            file = self._names.file(folders, _safe(entry.name), ".md")
            self._paths[entry.id] = [*folders, file.removesuffix(".md")]
        self._namesakes = Counter(path[-1].casefold() for path in self._paths.values())
        self._pictures: dict[str, tuple[str, str]] = {}
        """By id, the name of each one's file and the checksum of what is in it."""

    def write(self, each: Written, pulse: Callable[[], None]) -> None:
        entry, spelling = each.entry, Spelling()
        *folders, stem = self._paths[entry.id]

        def file_of(id: str) -> str | None:
            pulse()
            name, written = self._picture(id, entry)
            if name and written != id:
                spelling.typed[written] = id
            return name or None

        def spelled(text: str) -> str:
            linked = spelling.links(text, partial(self._link, text, entry.id))
            return spelling.pictures(linked, file_of)

        portrait, text = entry.picture and file_of(entry.picture), spelled(entry.text)
        on_the_sheet = map(file_of, pictures_in(each.own.get(Own.SHEET, "")))
        map_file = (held := self._reader.get(Map, entry.id)) and file_of(held.picture)
        properties: dict[str, object] = {
            "kind": entry.kind.value,
            "secret": entry.secret,
            "tags": list(map(spelling.tag, each.tags)),
            "aliases": each.aliases,
            DATE_KEY: entry.date,
            "picture": portrait and f"[[{portrait}]]",
            **{key: spelled(value) for key, value in each.keyed.items()},
            "facts": list(map(spelled, each.facts(len(each.keyed)))),
            "relationships": list(map(spelled, each.relationships)),
            **each.own,
            Own.SHEET_PICTURES.value: [f"[[{name}]]" for name in on_the_sheet if name],
            Own.MAP.value: map_text(self._reader, entry, held),
            Own.MAP_PICTURE.value: map_file and f"[[{map_file}]]",
            Own.SPELLING.value: spelling.listed,
        }
        properties = {key: value for key, value in properties.items() if value}
        if stem != entry.name:
            properties[Own.NAME.value] = entry.name
        if "/".join(folders) != entry.folder:
            properties[Own.FOLDER.value] = entry.folder
        note = with_front_matter(properties, text)
        _write(self._root.joinpath(*folders, f"{stem}.md"), note.encode())

    def _link(self, text: str, from_id: str, link: Link) -> str | None:
        """Obsidian knows a note by its file alone, and not by an alias."""
        found = self._reader.follow(link.target, from_id) or self._reader.listed(link.target)
        if found is None or found.id not in self._paths:
            return None
        path = self._paths[found.id]
        whole = "/".join(path)
        shortest = path[-1] if self._namesakes[path[-1].casefold()] == 1 else whole
        if link.path.casefold().removesuffix(".md") in (shortest.casefold(), whole.casefold()):
            return None
        return retargeted(text, link, shortest, link.label if link.embed else link.shown)

    def _picture(self, id: str, entry: Entry) -> tuple[str, str]:
        """It is named for the first entry that shows it."""
        if id not in self._pictures:
            picture = self._reader.get(Picture, id)
            if picture is None:
                return "", ""
            data, suffix = picture.file()
            place = self._names.folders([_PICTURES])
            name = self._names.file(place, _safe(entry.name), suffix)
            _write(self._root.joinpath(*place, name), data)
            self._pictures[id] = name, checksum(data)
        return self._pictures[id]


class _Names:
    """Hands out names that differ even on a disk that ignores case."""

    def __init__(self) -> None:
        self._folders: dict[tuple[str, ...], str] = {}
        self._used: Counter[tuple[str, ...]] = Counter()

    def folders(self, parts: list[str]) -> list[str]:
        found: list[str] = []
        for part in parts:
            key = (*found, part.casefold())
            if key not in self._folders:
                self._folders[key] = self.file(found, part, "")
            found.append(self._folders[key])
        return found

    def file(self, folders: list[str], stem: str, suffix: str) -> str:
        name = stem + suffix
        first = (*folders, name.casefold())
        while self._used[(*folders, name.casefold())]:
            self._used[first] += 1
            name = f"{stem} {self._used[first]}{suffix}"
        self._used[(*folders, name.casefold())] = 1
        return name


def _folders(reader: Reader, entry: Entry) -> list[str]:
    """A Step or an FX goes in a folder named for its owner."""
    owner = reader.listed(entry.owner) if entry.owner else None
    parts = without_secrets(owner.folder if owner else entry.folder).split("/")
    return [_safe(part) for part in (*parts, owner.name if owner else "") if part][:_DEEPEST]


def _safe(name: str) -> str:
    plain = unicodedata.normalize(
        "NFC", " ".join(_BREAKS_A_LINK.sub(" ", without_secrets(name)).split())
    )
    # A leading dot would hide the file, from an import too.
    safe = sanitize_filename(plain.lstrip("._ "), "_", platform="universal", max_len=_LONGEST_NAME)
    return safe.strip(". ") or "Unnamed"


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(data)
