"""Reads whatever was chosen for import. Nothing here looks at the campaign."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from paradox_desk.base.numbers import counted
from paradox_desk.base.progress import Progress, unwatched
from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange import limits
from paradox_desk.exchange.encodings import Decoding
from paradox_desk.exchange.json_file.document import Document, read_document
from paradox_desk.exchange.note import Note, Remark
from paradox_desk.exchange.notes import formats
from paradox_desk.exchange.reading import NoteReader, skipped
from paradox_desk.exchange.tables.headings import HeadingAnswer, Headings
from paradox_desk.store.file.connection import explained

SUFFIXES = (*formats.READ, ".json", ".zip")


@dataclass
class Sources:
    """`encoding` is the one that text which is not Unicode was read in, if there was any."""

    name: str
    notes: list[Note] = field(default_factory=list)
    documents: list[Document] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    encoding: str = ""
    has_word_documents: bool = False
    headings: Headings = field(default_factory=Headings)


def read_sources(
    paths: Sequence[Path],
    progress: Progress = unwatched,
    *,
    encoding: str | None = None,
    split: int = 0,
    headings: Mapping[str, HeadingAnswer] | None = None,
) -> Sources:
    """A Word document is `split` at this many levels of heading.

    A file that is refused is a remark, unless all are.
    """
    paths = list({path.resolve(): path for path in paths}.values())
    one = limits.file_name(paths[0].resolve().name) if len(paths) == 1 else ""
    sources = Sources(one or counted(len(paths), "file"))
    sources.headings.answers.update(headings or {})
    decoding = Decoding(encoding, sources.remarks)
    reader = NoteReader(sources.remarks, progress, decoding, sources.headings, split)
    refusals = []
    for path in paths:
        with explained(path):
            if not (path.is_dir() or path.is_file()):
                raise Refusal(f"There is no file or folder at “{path}”.")
        try:
            _read_into(sources, path, reader)
        except Refusal as refusal:
            if len(paths) == 1:
                raise
            refusals.append(str(refusal))
            sources.remarks.append(skipped(limits.file_name(path.name), refusal))
        limits.require_count(sources.name, len(sources.notes), limits.MOST_ENTRIES, "entries")
    if refusals and len(refusals) == len(paths):
        raise Refusal("\n".join(refusals))
    sources.encoding, sources.has_word_documents = decoding.used, reader.met_word
    return sources


def _read_into(sources: Sources, path: Path, reader: NoteReader) -> None:
    suffix = path.suffix.lower()
    if path.is_dir():
        sources.notes += reader.folder(path)
    elif suffix not in SUFFIXES:
        advice = formats.ADVICE.get(suffix, formats.ANY_OTHER)
        raise Refusal(f"“{path.name}” cannot be imported as it is. {advice}")
    elif suffix == ".json":
        reader.progress("Reading", 0, 0)
        sources.documents.append(read_document(path, reader.progress, reader.decoding))
    else:
        sources.notes += reader.zip(path) if suffix == ".zip" else reader.file(path)
