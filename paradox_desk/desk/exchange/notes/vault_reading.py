"""Reads a folder of Markdown notes in Obsidian's conventions, or one note."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from paradox_desk.desk.exchange import limits
from paradox_desk.desk.exchange.notes.encodings import Decoding
from paradox_desk.desk.exchange.notes.front_matter import split_note
from paradox_desk.desk.exchange.notes.note import Note, Remark
from paradox_desk.desk.exchange.notes.note_links import with_references_inline
from paradox_desk.desk.exchange.notes.pictures import (
    PictureFiles,
    checked,
    picture_named,
    with_blocks_linked,
)
from paradox_desk.desk.exchange.notes.vocabulary import Own
from paradox_desk.desk.exchange.progress import Progress, watched
from paradox_desk.pictures.formats import NAMES, BadPicture, is_picture_name
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.file.connection import explained
from paradox_desk.text import links_in

NOTE_SUFFIXES = (".md", ".markdown")
_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")


def read_vault(
    folder: Path, remarks: list[Remark], progress: Progress, decoding: Decoding
) -> list[Note]:
    with explained(folder):
        root, files, size = folder.resolve(), [], 0
        for count, file in enumerate(_files(root, root, remarks), 1):
            progress("Looking for notes", 0, 0)
            limits.require_count(root.name, count, limits.MOST_FILES, "files")
            if _is_note(file):
                size += file.stat().st_size
                limits.require_size(folder, size, limits.TOTAL_BYTES)
            files.append(file)
    texts = list(filter(_is_note, files))
    limits.require_count(root.name, len(texts), limits.MOST_ENTRIES, "notes")
    if not texts:
        raise Refusal(f"There are no Markdown notes (.md) in “{folder}”.")
    read = [_note(root, file, remarks, decoding) for file in watched(texts, "Reading", progress)]
    notes, used = _with_pictures(root, list(filter(None, read)), files, remarks, progress)
    for file in files:
        if not _is_note(file) and file not in used:
            why = (
                "no note uses it" if is_picture_name(file) else "it is neither a note nor a picture"
            )
            remarks.append(Remark(_where(root, file), f"Skipped: {why}."))
    return notes


def read_note(
    file: Path, remarks: list[Remark], progress: Progress, decoding: Decoding
) -> list[Note]:
    """It can use the pictures that lie beside it, and those below it that it gives the path to."""
    root = file.absolute().parent.resolve()
    note = _note(root, root / file.name, remarks, decoding)
    if note is None:
        raise Refusal(f"“{file.name}” does not hold text.")
    with explained(file):
        files = [each for each in root.iterdir() if each.is_file() and not each.is_symlink()]
        paths = (posixpath.normpath(f"/{unquote(name)}") for name in _pictures_named(note))
        below = {path.split("/")[1] for path in paths if path.count("/") > 1}
        for folder in root.iterdir():
            if limits.file_name(folder.name) in below and folder.is_dir() and not _is_link(folder):
                files += _files(root, folder, [])
    return _with_pictures(root, [replace(note, root=note.file)], files, remarks, progress)[0]


def _files(root: Path, folder: Path, remarks: list[Remark]) -> Iterator[Path]:
    if len(folder.parts) - len(root.parts) > limits.DEEPEST_FOLDER:
        raise Refusal(f"“{root.name}” has folders more than {limits.DEEPEST_FOLDER} deep.")
    for path in sorted(folder.iterdir(), key=lambda each: each.name):
        if path.name.startswith(".") or path.name.lower() in _SYSTEM_FILES:
            continue
        if _is_link(path):
            remarks.append(Remark(_where(root, path), "Skipped: it is a link to somewhere else."))
        elif path.is_dir():
            yield from _files(root, path, remarks)
        elif path.is_file():
            yield path


def _note(root: Path, file: Path, remarks: list[Remark], decoding: Decoding) -> Note | None:
    where = _where(root, file)
    source = decoding.read(file, limits.NOTE_BYTES, where)
    if source is None:
        remarks.append(Remark(where, "Skipped: it does not hold text."))
        return None
    properties, text, sound = split_note(source)
    if not sound:
        remarks.append(Remark(where, "Part of its front matter is broken. The words were kept."))
    folder, name = posixpath.dirname(where), limits.file_name(file.stem)
    text = re.sub(r"\A\s*\n", "", text).rstrip()
    if not any(each.key == Own.ID for each in properties):
        text = with_references_inline(text)
    return Note(
        limits.file_name(root.name), where, properties, name, folder, text, root=root, file=file
    )


def _with_pictures(
    root: Path, notes: list[Note], files: Sequence[Path], remarks: list[Remark], progress: Progress
) -> tuple[list[Note], set[Path]]:
    """The notes with the pictures that they name, and the files of those."""
    shelf = PictureFiles((_where(root, file), file) for file in filter(is_picture_name, files))
    wanted = []
    for note in watched(notes, "Looking for pictures", progress):
        # Earlier releases gathered an export's pictures in one folder, whatever the notes said.
        moved = any(each.key == Own.ID for each in note.properties)
        wanted.append({n: shelf.find(n, note.folder, moved=moved) for n in _pictures_named(note)})
    used = dict.fromkeys(file for named in wanted for file in named.values() if file)
    found, whole = checked(used, progress), []
    for note, named in zip(notes, wanted, strict=True):
        pictures = {}
        for name, file in named.items():
            if file is None:
                remarks.append(Remark(note.where, _why_missing(name)))
            elif isinstance(picture := found[file], BadPicture):
                remarks.append(Remark(note.where, f"Left out: {picture}"))
            else:
                pictures[name] = picture
        whole.append(replace(note, text=with_blocks_linked(note.text, pictures), pictures=pictures))
    return whole, set(used)


def _pictures_named(note: Note) -> list[str]:
    values = [
        value for each in note.properties if each.key != Own.SPELLING for value in each.values
    ]
    links = (link for text in (*values, with_blocks_linked(note.text)) for link in links_in(text))
    names = [*map(picture_named, values), *(link.path for link in links if link.is_picture)]
    return list(dict.fromkeys(filter(None, names)))


def _why_missing(name: str) -> str:
    if is_picture_name(name):
        return f"There is no picture “{name}” in the folder."
    return f"Left out: “{name}” is not a {NAMES} picture."


def _is_note(file: Path) -> bool:
    return file.name.lower().endswith(NOTE_SUFFIXES)


def _is_link(path: Path) -> bool:
    """A Windows junction is no symlink, but it resolves elsewhere too."""
    return path.is_symlink() or (path.is_dir() and path.resolve() != path)


def _where(root: Path, path: Path) -> str:
    return limits.file_name("/".join(path.parts[len(root.parts) :]))
