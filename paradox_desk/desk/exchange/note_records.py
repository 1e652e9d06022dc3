"""Decides which entry each note is, and gives it the records that a JSON file would."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from uuid import NAMESPACE_URL, uuid5

from paradox_desk.desk.entries.scene_plan import last_in_plan
from paradox_desk.desk.exchange.consistency import require_sound
from paradox_desk.desk.exchange.document import read_sheet
from paradox_desk.desk.exchange.mapping import Mapping
from paradox_desk.desk.exchange.note_entries import Reading, readings
from paradox_desk.desk.exchange.notes import Note, Remark
from paradox_desk.desk.exchange.progress import Progress, watched
from paradox_desk.store.index.links import names_of
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records.entries import (
    Build,
    Entry,
    Fact,
    FXBuild,
    Kind,
    Record,
    Relationship,
    SceneBuild,
    StepBuild,
)
from paradox_desk.text import link_key

_BLANK: dict[Kind, type[Build]] = {Kind.STEP: StepBuild, Kind.FX: FXBuild}


def note_records(
    reader: Reader,
    notes: Sequence[Note],
    mapping: Mapping,
    remarks: list[Remark],
    progress: Progress,
    *,
    by_name: bool,
) -> list[Record]:
    """With `by_name`, a note is the entry of its name and folder, wherever that came from."""
    read = _once_each(
        [
            reading
            for note in watched(notes, "Sorting", progress)
            for reading in readings(note, mapping, remarks)
        ]
    )
    _identify(reader, read, by_name)
    entries = {each.entry.id: each.entry for each in read}
    targets = _targets(list(entries.values())) if any(each.ties for each in read) else {}
    records: list[Record] = []
    places = count(last_in_plan(reader, "").place)
    for each in watched(read, "Sorting", progress):
        entry, here = _with_ties(reader, each, targets), reader.entry(each.entry.id)
        owner = entry.owner and (entries.get(entry.owner) or reader.entry(entry.owner))
        entry = replace(
            entry,
            kind=here.kind if here and not each.has_kind else entry.kind,
            owner=entry.owner if owner and owner.kind is Kind.CHARACTER else None,
            picture=each.picture.id if each.picture else None,
        )
        parts = [entry, *([] if here else _sheet(each, entry, places))]
        require_sound(each.note.where, parts, lone=True)
        records += [*parts, *([each.picture] if each.picture else [])]
    return records


def _once_each(read: list[Reading]) -> list[Reading]:
    """What two sources both hold is one entry, and so is a picture that many notes show."""
    first_of: dict[object, Reading] = {}
    kept = []
    for each in read:
        picture = each.picture.id if each.picture else ""
        key = (each.entry.name, picture) if each.is_picture else (each.entry, picture, *each.ties)
        first = first_of.setdefault(key, each)
        if first is each or (not each.is_picture and first.note.source == each.note.source):
            kept.append(each)
        else:
            first.entry = replace(first.entry, secret=first.entry.secret and each.entry.secret)
    return kept


def _identify(reader: Reader, read: list[Reading], by_name: bool) -> None:
    """A note's id follows from where it came from, so the same note is always the same entry."""
    seen: Counter[tuple[str, ...]] = Counter()
    taken: dict[str, str] = {}
    for each in read:
        entry = each.entry
        if not entry.id or taken.get(entry.id, each.note.where) != each.note.where:
            key = (each.note.source, entry.folder, entry.name)
            seen[key] += 1
            origin = "\n".join(("paradox-desk", *key, str(seen[key])))
            each.entry = replace(entry, id=str(uuid5(NAMESPACE_URL, origin)))
        taken[each.entry.id] = each.note.where
    namesakes: dict[str, list[Listed]] = {}
    for listed in reader.listing():
        if listed.id not in taken:
            namesakes.setdefault(link_key(listed.name), []).append(listed)
    for each in read:
        free = namesakes.get(link_key(each.entry.name), [])
        if free and reader.entry(each.entry.id) is None:
            same = next((one for one in free if _is_same(reader, one, each.entry, by_name)), None)
            if same:
                free.remove(same)
                each.entry = replace(each.entry, id=same.id)


def _is_same(reader: Reader, listed: Listed, entry: Entry, by_name: bool) -> bool:
    here = reader.entry(listed.id) if entry.folder in ("", listed.folder) else None
    if here is None:
        return False
    return by_name or (here.text.strip(), here.facts) == (entry.text.strip(), entry.facts)


def _targets(entries: list[Entry]) -> dict[str, str]:
    named = [(rank, key, each.id) for each in entries for key, (rank, _) in names_of(each).items()]
    targets = {each.id: each.id for each in entries}
    for _, key, id in sorted(named, key=lambda found: found[0]):
        targets.setdefault(key, id)
    return targets


def _with_ties(reader: Reader, reading: Reading, targets: dict[str, str]) -> Entry:
    """A relationship with nobody at its other end stays as a fact, with its link."""
    entry = reading.entry
    for tie in reading.ties:
        id = targets.get(link_key(tie.target))
        if id is None and (here := reader.listed(tie.target) or reader.follow(tie.target, "")):
            id = here.id
        if id:
            found = Relationship(id, tie.label, tie.secret)
            entry = replace(entry, relationships=(*entry.relationships, found))
        else:
            fact = Fact(f"{tie.label} [[{tie.target}]]".strip(), tie.secret)
            entry = replace(entry, facts=(*entry.facts, fact))
    return entry


def _sheet(reading: Reading, entry: Entry, places: Iterator[int]) -> Iterator[Build]:
    """For a new entry only: nobody edits a sheet in a note, so it is never the later one."""
    if reading.sheet:
        yield read_sheet(reading.note.where, reading.sheet, entry.id)
    elif entry.kind is Kind.SCENE and not reading.exported:
        yield SceneBuild(id=entry.id, place=next(places))
    elif entry.kind in _BLANK:
        yield _BLANK[entry.kind](id=entry.id)
