"""Reads whatever was chosen for import. Nothing here looks at the campaign."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from paradox_desk.desk.exchange import limits
from paradox_desk.desk.exchange.document import Document, read_document
from paradox_desk.desk.exchange.notes.encodings import Decoding
from paradox_desk.desk.exchange.notes.note import Note, Remark
from paradox_desk.desk.exchange.notes.spreadsheet import read_rows
from paradox_desk.desk.exchange.notes.vault_reading import NOTE_SUFFIXES, read_note, read_vault
from paradox_desk.desk.exchange.progress import Progress, unwatched
from paradox_desk.rules.numbers import counted
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.file.connection import explained

SUFFIXES = (".json", ".csv", ".tsv", *NOTE_SUFFIXES)


@dataclass
class Sources:
    """`encoding` is the one that text which is not Unicode was read in, if there was any."""

    name: str
    notes: list[Note] = field(default_factory=list)
    documents: list[Document] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    encoding: str = ""


def read_sources(
    paths: Sequence[Path],
    progress: Progress = unwatched,
    *,
    encoding: str | None = None,
) -> Sources:
    paths = list({path.resolve(): path for path in paths}.values())
    one = limits.file_name(paths[0].resolve().name) if len(paths) == 1 else ""
    sources = Sources(one or counted(len(paths), "file"))
    decoding = Decoding(encoding, sources.remarks)
    for path in paths:
        suffix = path.suffix.lower()
        with explained(path):
            is_folder, is_file = path.is_dir(), path.is_file()
        if is_folder:
            sources.notes += read_vault(path, sources.remarks, progress, decoding)
        elif not is_file:
            raise Refusal(f"There is no file or folder at “{path}”.")
        elif suffix not in SUFFIXES:
            raise Refusal(
                f"“{path.name}” cannot be imported. Choose a .json, .csv or .md file, or a folder "
                "of notes. A spreadsheet can be saved as CSV, and a campaign exported as JSON."
            )
        elif suffix == ".json":
            progress("Reading", 0, 0)
            sources.documents.append(read_document(path, progress, decoding))
        elif suffix in NOTE_SUFFIXES:
            sources.notes += read_note(path, sources.remarks, progress, decoding)
        else:
            sources.notes += read_rows(path, sources.remarks, progress, decoding)
        limits.require_count(sources.name, len(sources.notes), limits.MOST_ENTRIES, "entries")
    sources.encoding = decoding.used
    return sources
