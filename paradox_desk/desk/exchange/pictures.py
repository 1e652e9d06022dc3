"""The pictures that notes refer to, found without leaving the chosen folder."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from filetype import image_match  # type: ignore[import-untyped]

from paradox_desk.desk.exchange import limits
from paradox_desk.store.records.entries import Picture

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")
Fit = Callable[[bytes], bytes]
"""Makes a picture the size that a campaign keeps. That takes Qt, so the caller brings it."""
_EMBED = re.compile(r"!\[\[([^\[\]\n]+)\]\]|!\[[^\[\]\n]*\]\((<[^<>\n]+>|[^()\n]+)\)")


def picture_named(value: str) -> str | None:
    """The file in `map.png`, `[[map.png|200]]` or `<map.png> "A map"`, if it is a picture here."""
    name = re.split(r'\\?\||\s"', value.strip().lstrip("!").strip("[]"))[0].strip("<> \t\n")
    return name if name.lower().endswith(SUFFIXES) and "://" not in name else None


def embedded(text: str) -> list[str]:
    named = (picture_named(wiki or plain) for wiki, plain in _EMBED.findall(text))
    return [name for name in named if name]


def base_name(name: str) -> str:
    return limits.file_name(PurePosixPath(unquote(name).replace("\\", "/")).name)


def suffix_of(picture: Picture) -> str:
    found = image_match(picture.data)
    return f".{found.extension}" if found else ".png"


class PictureFiles:
    """Only the files given can be found on it, so no path in a note leads anywhere else."""

    def __init__(self, root: Path, files: Iterable[Path], fit: Fit) -> None:
        self._root, self._fit, self._size = root, fit, 0
        self._by_name: dict[str, list[Path]] = {}
        self._read: dict[Path, Picture | None] = {}
        for file in files:
            self._by_name.setdefault(limits.file_name(file.name).casefold(), []).append(file)

    def find(self, name: str, note: Path) -> Picture | None:
        """As Obsidian does: the file with that path, or else the nearest with that name."""
        files = self._by_name.get(base_name(name).casefold())
        if not files:
            return None
        path = "/" + limits.file_name(unquote(name)).replace("\\", "/").lstrip("./").casefold()
        file = max(
            files,
            key=lambda each: (
                limits.file_name(each.as_posix()).casefold().endswith(path),
                each.is_relative_to(note.parent),
                -len(each.parts),
            ),
        )
        if file not in self._read:
            self._read[file] = self._picture(file)
        return self._read[file]

    def unused(self) -> list[Path]:
        return [
            file for files in self._by_name.values() for file in files if file not in self._read
        ]

    def _picture(self, file: Path) -> Picture | None:
        data = limits.read_bytes(file, limits.PICTURE_BYTES)
        limits.require_size(self._root, self._size + len(data), limits.TOTAL_BYTES)
        self._size += len(data)
        return Picture.of(self._fit(data)) if data and image_match(data) else None
