"""The pictures that notes refer to, found without leaving the chosen folder."""

import posixpath
import re
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import unquote

from paradox_desk.base.progress import Progress
from paradox_desk.exchange import limits
from paradox_desk.exchange.note import Note
from paradox_desk.exchange.notes.files import File
from paradox_desk.pictures.formats import BadPicture, is_picture_name
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import fences_in, links_in
from paradox_desk.text.secret_marks import is_secret_path, names_a_secret
from paradox_desk.text.spans import span_at
from paradox_desk.text.stretches import Stretch, StretchShape

_BARE_IN_A_BLOCK = re.compile(
    r"""(?m)^([ \t]*(?:- +|\w+: +))["']?([^\[\]\n"':]+\.\w{3,4})["']? *$"""
)
_CHECKED_AT_ONCE = 2
"""Each may take hundreds of megabytes while it is decoded."""


def picture_named(value: str) -> str | None:
    """The file, if the value is only `map.png`, `[[map.png|200]]` or `![A map](map.png)`."""
    link = next(links_in(value), None)
    if link:
        return link.path if link.is_picture and link.span == (0, len(value)) else None
    return value if is_picture_name(value) and "://" not in value and "%%" not in value else None


def with_blocks_linked(text: str, is_found: Collection[str] | None = None) -> str:
    """A plug-in's block may name its picture bare, as `image: map.png`."""

    def linked(line: re.Match[str]) -> str:
        wanted = is_picture_name(line[2]) and (is_found is None or line[2] in is_found)
        return f"{line[1]}[[{line[2]}]]" if wanted else line[0]

    for fence in reversed(fences_in(text)) if "```" in text else ():
        start, end = fence.span
        if fence.language in ("leaflet", "statblock", "zoommap"):
            text = text[:start] + _BARE_IN_A_BLOCK.sub(linked, text[start:end]) + text[end:]
    return text


def is_marked(file: File, note: Note) -> bool:
    """Whether a picture's name or folder marks a secret. What the note's own path says is none."""
    own = {*posixpath.splitext(note.where)[0].split("/"), note.name}
    parts = (*file.folder.split("/"), file.stem)
    return any(is_secret_path(part) for part in parts if part not in own)


def marked_pictures(text: str, note: Note) -> Iterator[Stretch]:
    """Each that is secret by its file or its caption, with any plug-in's block that shows it."""
    for link in links_in(text):
        if link.path in note.secret_pictures or (link.is_picture and names_a_secret(link.label)):
            fences = [each.span for each in fences_in(text)] if link.in_code else []
            span = span_at(fences, link.span[0]) or link.span
            yield Stretch(StretchShape.BOX, posixpath.basename(link.path), (span,))


class PictureFiles:
    """Only the files given can be found, so no path in a note leads anywhere else."""

    def __init__(self, files: Iterable[File]) -> None:
        self._by_name: dict[str, dict[str, File]] = {}
        for file in files:
            self._by_name.setdefault(_key(file.name), {})[file.where] = file

    def find(self, written: str, folder: str, *, moved: bool = False) -> File | None:
        """As Obsidian does: from the note, from the top, or else the nearest that ends so.

        Only a picture that may have been `moved` is known by its name in spite of its path.
        """
        for spelling in dict.fromkeys((written, unquote(written))):
            path = _key(spelling.replace("\\", "/"))
            files = self._by_name.get(posixpath.basename(path), {})
            ranked = [(_rank(_key(where), path, _key(folder)), where) for where in files]
            for rank, where in sorted(ranked, reverse=True)[:1]:
                if moved or any(rank[:4]):
                    return files[where]
        return None


def checked(files: Collection[File], progress: Progress) -> dict[File, Picture | BadPicture]:
    def check(file: File) -> Picture | BadPicture:
        try:
            return file.picture()
        except BadPicture as refusal:
            return refusal

    found: dict[File, Picture | BadPicture] = {}
    pool = ThreadPoolExecutor(_CHECKED_AT_ONCE)
    try:
        coming = pool.map(check, files)
        for file in files:
            progress("Reading pictures", len(found), len(files))
            found[file] = next(coming)
    finally:
        pool.shutdown(cancel_futures=True)
    return found


def _rank(file: str, path: str, folder: str) -> tuple[int, ...]:
    plain = posixpath.normpath(f"/{path}").lstrip("/")
    return (
        file == posixpath.normpath(posixpath.join(folder, path)),
        file == plain,
        file.endswith(f"/{plain}"),
        plain.endswith(f"/{file}"),  # The chosen folder is part of a larger vault.
        len(posixpath.commonpath([posixpath.dirname(file), folder])),
        -file.count("/"),
    )


def _key(path: str) -> str:
    return limits.file_name(path).casefold()
