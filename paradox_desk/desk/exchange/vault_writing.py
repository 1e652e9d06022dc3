"""Writes entries as a folder of Markdown notes that Obsidian can open."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pathvalidate import sanitize_filename

from paradox_desk.desk.exchange.front_matter import with_front_matter
from paradox_desk.desk.exchange.note_writing import Written
from paradox_desk.desk.exchange.pictures import SUFFIXES, base_name, embedded, suffix_of
from paradox_desk.desk.exchange.progress import Progress, watched
from paradox_desk.desk.exchange.vocabulary import Own
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, Picture
from paradox_desk.text import without_secrets

_LONGEST_NAME, _DEEPEST = 100, 8
_PICTURES = "Pictures"


def write_vault(root: Path, reader: Reader, entries: Sequence[Written], progress: Progress) -> None:
    names, pictures = _Names(), dict[str, str]()
    for each in watched(entries, "Writing", progress):
        entry = each.entry
        folders = names.folders(_folders(reader, entry))
        file = names.file(folders, _safe(entry.name), ".md")
        picture = reader.get(Picture, entry.picture) if entry.picture else None
        if picture and picture.id not in pictures:
            stem, suffix = _picture_name(reader, entry, picture)
            place = names.folders([_PICTURES])
            pictures[picture.id] = names.file(place, stem, suffix)
            _write(root.joinpath(*place, pictures[picture.id]), picture.data)
        properties: dict[str, object] = {
            "kind": entry.kind.value,
            "secret": entry.secret,
            "tags": each.tags,
            "aliases": each.aliases,
            "picture": picture and f"[[{pictures[picture.id]}]]",
            **each.keyed,
            "facts": each.facts(len(each.keyed)),
            "relationships": each.relationships,
            **each.own,
        }
        properties = {key: value for key, value in properties.items() if value}
        if file != f"{entry.name}.md":
            properties[Own.NAME.value] = entry.name
        if "/".join(folders) != entry.folder:
            properties[Own.FOLDER.value] = entry.folder
        _write(root.joinpath(*folders, file), with_front_matter(properties, entry.text).encode())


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


def _picture_name(reader: Reader, entry: Entry, picture: Picture) -> tuple[str, str]:
    """The name by which the entry's text shows it, if it does."""
    shown = [name for name in embedded(entry.text) if not reader.follow(name, entry.id)]
    name = base_name(shown[0]) if shown else entry.name
    stem, _, suffix = name.rpartition(".")
    if not name.lower().endswith(SUFFIXES):
        stem, suffix = name, suffix_of(picture)[1:]
    return _safe(stem.translate(dict.fromkeys(map(ord, "[]#%"), " "))), f".{suffix}"


def _safe(name: str) -> str:
    plain = unicodedata.normalize("NFC", " ".join(without_secrets(name).split()))
    # A leading dot would hide the file, from an import too.
    safe = sanitize_filename(plain.lstrip("._ "), "_", platform="universal", max_len=_LONGEST_NAME)
    return safe.strip(". ") or "Unnamed"


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(data)
