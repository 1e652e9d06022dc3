"""Reads a folder of Markdown notes in Obsidian's conventions, or one note."""

import posixpath
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from paradox_desk.desk.exchange import limits
from paradox_desk.desk.exchange.front_matter import split_note
from paradox_desk.desk.exchange.notes import Note, Remark
from paradox_desk.desk.exchange.pictures import SUFFIXES, Fit, PictureFiles, embedded, picture_named
from paradox_desk.desk.exchange.progress import Progress, watched
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.file.connection import explained
from paradox_desk.text import Link, replace_links

NOTE_SUFFIXES = (".md", ".markdown")
_CODE_OR_LINK = re.compile(
    r"^ {0,3}(```|~~~).*?(?:^ {0,3}\1|\Z)|`[^`\n]+`"
    r"|\[([^\[\]\n]*)\]\(<?([^()<>:#\[\n]+)\.md(#[^()<>\n]*)?>?\)",
    re.DOTALL | re.MULTILINE,
)
_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")


def read_vault(folder: Path, remarks: list[Remark], progress: Progress, fit: Fit) -> list[Note]:
    with explained(folder):
        root, files, size = folder.resolve(), [], 0
        for count, file in enumerate(_files(root, root, remarks), 1):
            progress("Looking for notes", 0, 0)
            limits.require_count(root.name, count, limits.MOST_FILES, "files")
            if _is(file, NOTE_SUFFIXES):
                size += file.stat().st_size
                limits.require_size(folder, size, limits.TOTAL_BYTES)
            files.append(file)
    notes = [file for file in files if _is(file, NOTE_SUFFIXES)]
    limits.require_count(root.name, len(notes), limits.MOST_ENTRIES, "notes")
    if not notes:
        raise Refusal(f"There are no Markdown notes (.md) in “{folder}”.")
    shelf = PictureFiles(root, (file for file in files if _is(file, SUFFIXES)), fit)
    read = [_note(root, file, shelf, remarks) for file in watched(notes, "Reading", progress)]
    remarks += [Remark(_where(root, file), "Skipped: no note uses it.") for file in shelf.unused()]
    remarks += [
        Remark(_where(root, file), "Skipped: it is neither a note nor a picture.")
        for file in files
        if not _is(file, NOTE_SUFFIXES + SUFFIXES)
    ]
    return [note for note in read if note]


def read_note(file: Path, remarks: list[Remark], fit: Fit) -> list[Note]:
    """It can use the pictures that lie beside it."""
    file = file.absolute()
    with explained(file):
        beside = [each for each in file.parent.iterdir() if _is(each, SUFFIXES)]
        shelf = PictureFiles(
            file, (each for each in beside if each.is_file() and not each.is_symlink()), fit
        )
    note = _note(file.parent, file, shelf, remarks)
    if note is None:
        raise Refusal(f"“{file.name}” does not hold text.")
    return [note]


def _files(root: Path, folder: Path, remarks: list[Remark]) -> Iterator[Path]:
    if len(folder.parts) - len(root.parts) > limits.DEEPEST_FOLDER:
        raise Refusal(f"“{root.name}” has folders more than {limits.DEEPEST_FOLDER} deep.")
    for path in sorted(folder.iterdir(), key=lambda each: each.name):
        if path.name.startswith(".") or path.name.lower() in _SYSTEM_FILES:
            continue
        # A Windows junction is no symlink, but it resolves elsewhere too.
        if path.is_symlink() or (path.is_dir() and path.resolve() != path):
            remarks.append(Remark(_where(root, path), "Skipped: it is a link to somewhere else."))
        elif path.is_dir():
            yield from _files(root, path, remarks)
        elif path.is_file():
            yield path


def _note(root: Path, file: Path, shelf: PictureFiles, remarks: list[Remark]) -> Note | None:
    where, source = _where(root, file), limits.read_text(file, limits.NOTE_BYTES)
    if source is None:
        remarks.append(Remark(where, "Skipped: it does not hold text."))
        return None
    properties, text, sound = split_note(source)
    if not sound:
        remarks.append(Remark(where, "Part of its front matter is broken. The words were kept."))
    named = (picture_named(value) for each in properties for value in each.values)
    pictures = {}
    for name in dict.fromkeys([*filter(None, named), *embedded(text)]):
        if picture := shelf.find(name, file):
            pictures[name] = picture
        else:
            remarks.append(Remark(where, f"There is no picture “{name}” in the folder."))
    folder, name = posixpath.dirname(where), limits.file_name(file.stem)
    text = _with_wiki_links(re.sub(r"\A\s*\n", "", text).rstrip(), folder)
    return Note(limits.file_name(root.name), where, properties, name, folder, text, pictures)


def _with_wiki_links(text: str, folder: str) -> str:
    """`[label](Note.md)` and `[[../Note]]` become links that follow renames and keep secrets."""
    if ".md" in text:
        text = _CODE_OR_LINK.sub(partial(_wiki_link, folder=folder), text)

    def rooted(link: Link) -> str | None:
        if not link.target.startswith(("./", "../")):
            return None
        return text[slice(*link.span)].replace(link.target, _from_root(link.target, folder), 1)

    return replace_links(text, rooted) if "./" in text else text


def _wiki_link(found: re.Match[str], folder: str) -> str:
    label, path, heading = found[2], found[3], found[4] or ""
    if path is None:
        return found[0]
    target = _from_root(limits.file_name(unquote(path)), folder) + unquote(heading)
    in_table = found.string.startswith("|", found.string.rfind("\n", 0, found.start()) + 1)
    bar = "\\|" if in_table else "|"
    return f"[[{target}]]" if label in ("", target) else f"[[{target}{bar}{label}]]"


def _from_root(path: str, folder: str) -> str:
    if path.startswith(("./", "../")):
        path = posixpath.normpath(posixpath.join(folder, path))
    return re.sub(r"^(\.\./|/)+", "", path)


def _is(file: Path, suffixes: tuple[str, ...]) -> bool:
    return file.name.lower().endswith(suffixes)


def _where(root: Path, path: Path) -> str:
    return limits.file_name("/".join(path.parts[len(root.parts) :]))
