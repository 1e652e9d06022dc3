"""Reading and writing the JSON format. Run as a module, it prints the schema."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from paradox_desk.base.progress import Progress, unwatched
from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange import limits
from paradox_desk.exchange.encodings import Decoding
from paradox_desk.exchange.json_file import version_1 as json_version_1
from paradox_desk.exchange.json_file import version_2 as json_version_2
from paradox_desk.exchange.json_file.consistency import require_sound
from paradox_desk.exchange.json_file.pictures import picture_from, without_pictures, write_pictures
from paradox_desk.exchange.json_file.shape import (
    OTHER_JSON,
    Addressee,
    Scope,
    file_model,
    line_models,
    records_model,
)
from paradox_desk.pictures.formats import BadPicture
from paradox_desk.store.edits import PastLine
from paradox_desk.store.file.connection import explained
from paradox_desk.store.file.whole_file import whole_file
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.codec import adapter
from paradox_desk.store.records.entries import BUILDS, Build, Entry, Record
from paradox_desk.store.records.pictures import Picture, pictures_named
from paradox_desk.store.to_version_2.equipment import with_weapons

FORMAT, VERSION = "paradox-desk", 3
_HUGE = 200_000_000


@dataclass(frozen=True)
class Document:
    """`prices` holds what each Step, FX and Actor cost by the sender's rulebook, by id."""

    scope: Scope
    audience: Audience
    records: Sequence[Record]
    prices: dict[str, int] = field(default_factory=dict)
    log: Sequence[PastLine] = ()
    name: str = ""
    stamps: dict[str, str] = field(default_factory=dict)
    """By id, fingerprints of what each entry said when it was exported."""
    to: Addressee | None = None


def schema() -> dict[str, Any]:
    return file_model().model_json_schema()


def with_their_pictures(reader: Reader, records: Sequence[Record]) -> list[Record]:
    """The records, and after them every picture that they show."""
    others = [each for each in records if not isinstance(each, Picture)]
    pictures = (reader.get(Picture, id) for id in pictures_named(tuple(others)))
    return [*others, *filter(None, pictures)]


def write_document(document: Document, path: Path, progress: Progress = unwatched) -> None:
    """It appears whole or not at all. A copy for someone else has clean pictures."""
    records: dict[str, list[Any]] = {}
    for record in document.records:
        records.setdefault(type(record).__name__, []).append(record)
    clean = document.audience is Audience.PLAYERS or document.to is not None
    pictures = [replace(each, for_players=clean) for each in records.pop(Picture.__name__, ())]
    lines = line_models()
    held = file_model().model_construct(
        format=FORMAT,
        version=VERSION,
        scope=document.scope,
        audience=document.audience,
        to=document.to,
        records=records_model().model_construct(None, **records),
        prices=document.prices,
        stamps=document.stamps,
        log=[
            lines[name := type(line.event).__name__].model_construct(type=name, **vars(line))
            for line in document.log
        ],
    )
    unsaid = None if document.to else {"to"}
    text = held.model_dump_json(indent=1, exclude_unset=True, exclude=unsaid).removesuffix("\n}")
    with whole_file(path) as partial, partial.open("wb") as file:
        file.write(f'{text},\n "pictures": ['.encode())
        write_pictures(file, pictures, progress)
        file.write(b"\n ]\n}\n")


def read_document(
    path: Path, progress: Progress = unwatched, decoding: Decoding | None = None
) -> Document:
    """No size is too large, or a campaign could outgrow its own export."""
    name = limits.file_name(path.name)
    raw = None
    if _may_be_ours(path):
        text = (decoding or Decoding()).decoded(without_pictures(path, progress), name)
        raw = _parsed(name, text or "")
    if not isinstance(raw, dict) or raw.get("format") != FORMAT:
        raise Refusal(f"“{name}” was not exported by Paradox Desk. {OTHER_JSON}")
    version = raw.get("version")
    if isinstance(version, int) and version > VERSION:
        raise Refusal(f"“{name}” is from a newer release of Paradox Desk. Update to import it.")
    if version == 1:
        raw = json_version_1.reshaped(raw)
    if version in (1, 2):
        raw = json_version_2.reshaped(raw)
    try:
        read: Any = file_model().model_validate(raw, extra="forbid")
    except ValidationError as error:
        raise Refusal(f"“{name}”: {_subject(raw, error)}{_fault(error, 3)}") from error
    records = [record for _, held in read.records for record in held]
    log = [PastLine(line.at, line.event, line.strikes) for line in read.log]
    if version == 1:
        records = with_weapons(json_version_1.with_pictures_placed(records))
    if version in (1, 2):
        records, log = json_version_2.with_ids(records, log)
    for done, given in enumerate(read.pictures):
        progress("Checking pictures", done, len(read.pictures))
        try:
            records.append(picture_from(given, path.absolute()))
        except BadPicture as refusal:
            raise Refusal(f"“{name}”{_showing(given.id, records)}: {refusal}") from refusal
    require_sound(f"“{name}”", records)
    to = read.to if read.scope is Scope.ENTRIES else None
    return Document(read.scope, read.audience, records, read.prices, log, name, read.stamps, to)


def sheet_text(build: Build) -> str:
    """A build as one line, for a key of a note or a cell of a row."""
    held = adapter(type(build)).dump_python(build, mode="json", exclude={"id"})
    return json.dumps({type(build).__name__: held}, ensure_ascii=False)


def read_sheet(where: str, text: str, id: str) -> Build:
    raw = _parsed(f"{where}, desk-sheet", text)
    for kind in BUILDS:
        if isinstance(raw, dict) and isinstance(held := raw.get(kind.__name__), dict):
            try:
                return adapter(kind).validate_python(held | {"id": id}, extra="forbid")
            except ValidationError as error:
                raise Refusal(f"{where}, desk-sheet: {_fault(error, 0)}") from error
            except Refusal as refusal:
                raise Refusal(f"{where}, desk-sheet: {refusal}") from refusal
    raise Refusal(f"{where}: “desk-sheet” does not hold a sheet. Remove it, or export again.")


def _may_be_ours(path: Path) -> bool:
    """A huge file that is some other program's is refused before it is read."""
    with explained(path), path.open("rb") as file:
        return path.stat().st_size < _HUGE or FORMAT.encode() in file.read(4096).replace(b"\0", b"")


def _showing(picture_id: str, records: Sequence[Record]) -> str:
    entries = (each for each in records if isinstance(each, Entry))
    entry = next((each for each in entries if picture_id in pictures_named(each)), None)
    return f", in “{entry.title[:80]}”" if entry else ""


def _parsed(name: str, text: str) -> Any:
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        cause = str(error).replace("recursion limit exceeded", "it nests more than 200 deep")
        raise Refusal(f"“{name}” is not sound JSON: {cause}.") from error


def _raw_entries(raw: dict[str, Any]) -> list[Any]:
    records = raw.get("records")
    entries = records.get("Entry") if isinstance(records, dict) else None
    return entries if isinstance(entries, list) else []


def _subject(raw: dict[str, Any], error: ValidationError) -> str:
    """The entry at fault, by its name if it has one."""
    path = error.errors()[0]["loc"][:3]
    if len(path) == 3 and path[0] == "records" and isinstance(path[2], int):
        record = raw["records"][path[1]][path[2]]
        id = record.get("id") if isinstance(record, dict) else None
        for entry in _raw_entries(raw):
            if isinstance(entry, dict) and id and entry.get("id") == id and entry.get("name"):
                return f"in “{str(entry['name'])[:80]}” ({path[1]}), "
    return f"at “{'.'.join(map(str, path))}”, "


def _fault(error: ValidationError, skipped: int) -> str:
    first = error.errors()[0]
    path = ".".join(map(str, first["loc"][skipped:]))
    said = first["msg"].removeprefix("Value error, ").rstrip(".")
    if first["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        said = "this release of Paradox Desk has no such field"
    return (f"field “{path}”: " if path else "") + f"{said[0].lower()}{said[1:]}."


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
