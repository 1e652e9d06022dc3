"""Reads a folder, a zip or one file of notes, documents and spreadsheets.

Notes are taken in Obsidian's conventions, unless they are seen to be Notion's or Logseq's.
"""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import unquote

from paradox_desk.base.progress import Progress, unwatched, watched
from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange import limits
from paradox_desk.exchange.encodings import Decoding
from paradox_desk.exchange.markdown import logseq, notion
from paradox_desk.exchange.markdown.front_matter import split_note
from paradox_desk.exchange.note import Note, Remark
from paradox_desk.exchange.notes import formats
from paradox_desk.exchange.notes.files import File, in_folder, in_zip, is_link
from paradox_desk.exchange.notes.naming import with_naming
from paradox_desk.exchange.notes.note_links import with_references_inline
from paradox_desk.exchange.notes.pictures import (
    PictureFiles,
    checked,
    is_marked,
    picture_named,
    with_blocks_linked,
)
from paradox_desk.exchange.notes.vocabulary import Own
from paradox_desk.exchange.tables.headings import Headings
from paradox_desk.exchange.tables.rows import TableReader
from paradox_desk.exchange.tables.spreadsheet import read_rows
from paradox_desk.pictures.formats import NAMES, BadPicture, is_picture_name
from paradox_desk.store.file.connection import explained
from paradox_desk.text import links_in


@dataclass
class NoteReader:
    """A Word document is `split` at this many levels of heading. `met_word` says if one came."""

    remarks: list[Remark]
    progress: Progress
    decoding: Decoding
    headings: Headings
    split: int = 0
    met_word: bool = False

    def folder(self, folder: Path) -> list[Note]:
        with explained(folder):
            root, files = folder.resolve(), list[File]()
            for file in in_folder(root, root, self.remarks):
                self.progress("Looking for notes", 0, 0)
                files.append(file)
                limits.require_count(root.name, len(files), limits.MOST_FILES, "files")
        return self._all_of(files, root, limits.file_name(root.name))

    def zip(self, path: Path) -> list[Note]:
        root = path.resolve()
        with in_zip(root, self.decoding) as files:
            return self._all_of(files, root, limits.file_name(root.stem))

    def file(self, path: Path) -> list[Note]:
        """A note can use the pictures beside it, and those below it that it gives the path to."""
        folder = path.absolute().parent.resolve()
        file = File.at(folder / path.name, folder)
        notes = self._read(file, alone=True)
        if notion.is_from_notion(file):
            notes = notion.tidied(notes, self.remarks)
        if file.suffix in formats.NOTES:
            with explained(path):
                near = _near(folder, notes[0])
            notes = [replace(notes[0], source=limits.file_name(folder.name))]
            notes = _with_pictures(notes, near, self.remarks, self.progress)[0]
        return notes

    def _all_of(self, files: Sequence[File], root: Path, source: str) -> list[Note]:
        wheres = {each.where for each in files}
        wanted = [e for e in files if not (logseq.is_a_copy(e) or notion.is_superseded(e, wheres))]
        texts = [each for each in wanted if each.suffix in formats.READ]
        size = sum(each.size for each in texts if each.suffix not in formats.WORD)
        limits.require_size(root, size, limits.TOTAL_BYTES)
        limits.require_count(root.name, len(texts), limits.MOST_ENTRIES, "notes")
        if not texts:
            advice = next(
                (formats.ADVICE[e.suffix] for e in wanted if e.suffix in formats.ADVICE), ""
            )
            nothing = f"There are no notes, documents or spreadsheets that can be read in “{root}”."
            raise Refusal(f"{nothing} {advice}".strip())
        notes, notions = list[Note](), {each.path for each in texts if notion.is_from_notion(each)}
        for file in watched(texts, "Reading", self.progress):
            notes += (replace(each, source=source, root=root) for each in self._read_or_skip(file))
            limits.require_count(root.name, len(notes), limits.MOST_ENTRIES, "entries")
        if notions:
            others = [each for each in notes if each.file not in notions]
            notes = notion.tidied([e for e in notes if e.file in notions], self.remarks) + others
        elif logseq.is_a_graph(files, notes):
            notes = logseq.tidied(notes, self.remarks)
        notes, used = _with_pictures(notes, wanted, self.remarks, self.progress)
        self.remarks += (
            Remark(each.where, f"Skipped: {_why_skipped(each)}")
            for each in wanted
            if each.suffix not in formats.READ and each not in used
        )
        return notes

    def _read_or_skip(self, file: File) -> list[Note]:
        """A file that cannot be read spoils no other."""
        try:
            return self._read(file, alone=False)
        except Refusal as refusal:
            self.remarks.append(skipped(file.where, refusal))
            return []

    def _read(self, file: File, *, alone: bool) -> list[Note]:
        """The readers of documents and workbooks are slow to load, and so wait until wanted."""
        progress = self.progress if alone else unwatched
        if file.suffix in formats.WORD:
            from paradox_desk.exchange.word.document import read_word

            self.met_word = True
            return read_word(file, self.remarks, self.split)
        tables = TableReader(file, self.remarks, progress, self.headings)
        if file.suffix in formats.WORKBOOKS:
            from paradox_desk.exchange.tables.workbook import read_workbook

            return read_workbook(tables)
        if file.suffix in formats.CSV:
            return read_rows(tables, self.decoding)
        return [self._note(file)]

    def _note(self, file: File) -> Note:
        source = self.decoding.decoded(file.read(limits.NOTE_BYTES), file.where)
        if source is None or source.startswith("{\\rtf"):
            advice = " Save it as plain text, or as a Word document (.docx)." * bool(source)
            raise Refusal(f"“{file.where}” does not hold {'plain ' * bool(source)}text.{advice}")
        properties, text, sound = split_note(source)
        if not sound:
            said = "Part of its front matter is broken. The words were kept."
            self.remarks.append(Remark(file.where, said))
        text = re.sub(r"\A\s*\n", "", text).rstrip()
        if not any(each.key == Own.ID for each in properties):
            text, properties = with_references_inline(text), with_naming(properties, file.stem)
        return Note(
            "", file.where, properties, file.stem, file.folder, text, root=file.path, file=file.path
        )


def skipped(where: str, refusal: Refusal) -> Remark:
    """The report's line for a file that was refused."""
    why = str(refusal)
    if why.startswith(f"“{where}” "):
        why = why.replace(f"“{where}”", "it", 1)
    return Remark(where, f"Skipped: {why}")


def _near(folder: Path, note: Note) -> list[File]:
    files = []
    paths = (posixpath.normpath(f"/{unquote(name)}") for name in _pictures_named(note))
    below = {path.split("/")[1] for path in paths if path.count("/") > 1}
    for each in folder.iterdir():
        if is_picture_name(each) and each.is_file() and not is_link(each):
            files.append(File.at(each, folder))
        elif limits.file_name(each.name) in below and each.is_dir() and not is_link(each):
            files += in_folder(folder, each, [])
    return files


def _why_skipped(file: File) -> str:
    if is_picture_name(file.name):
        return "no note uses it."
    return f"it is neither a note nor a picture. {formats.ADVICE.get(file.suffix, '')}".strip()


def _with_pictures(
    notes: list[Note], files: Sequence[File], remarks: list[Remark], progress: Progress
) -> tuple[list[Note], set[File]]:
    """The notes with the pictures that they name, and the files of those."""
    shelf = PictureFiles(each for each in files if is_picture_name(each.name))
    wanted = []
    for note in watched(notes, "Looking for pictures", progress):
        # Earlier releases gathered an export's pictures in one folder, whatever the notes said.
        moved = any(each.key == Own.ID for each in note.properties)
        names = (each for each in _pictures_named(note) if each not in note.pictures)
        folder = posixpath.dirname(note.where)
        wanted.append({each: shelf.find(each, folder, moved=moved) for each in names})
    used = dict.fromkeys(file for named in wanted for file in named.values() if file)
    found, whole = checked(used, progress), []
    for note, named in zip(notes, wanted, strict=True):
        pictures = dict(note.pictures)
        for name, file in named.items():
            if file is None:
                remarks.append(Remark(note.where, _why_missing(name)))
            elif isinstance(picture := found[file], BadPicture):
                remarks.append(Remark(note.where, f"Left out: {picture}"))
            else:
                pictures[name] = picture
        secret = frozenset(name for name, file in named.items() if file and is_marked(file, note))
        text = with_blocks_linked(note.text, pictures)
        whole.append(replace(note, text=text, pictures=pictures, secret_pictures=secret))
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
