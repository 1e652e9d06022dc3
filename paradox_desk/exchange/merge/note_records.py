"""Gives each note or row its id, and the records that a JSON file would."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, groupby

from paradox_desk.base.progress import Progress, watched
from paradox_desk.desk.entries.scene_plan import last_in_plan
from paradox_desk.exchange.json_file.consistency import require_sound
from paradox_desk.exchange.json_file.document import read_sheet
from paradox_desk.exchange.merge.arrivals import IncomingEntry
from paradox_desk.exchange.merge.note_identity import Identifier
from paradox_desk.exchange.merge.stamps import stamps_in
from paradox_desk.exchange.notes.note_entries import ReadNote
from paradox_desk.store.index.links import names_of
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import (
    Build,
    Entry,
    FXBuild,
    Relationship,
    SceneBuild,
    StepBuild,
)
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import link_key

_BLANK: dict[Kind, type[Build]] = {Kind.STEP: StepBuild, Kind.FX: FXBuild}


def note_arrivals(
    reader: Reader, read: Sequence[ReadNote], identifier: Identifier, progress: Progress
) -> list[IncomingEntry]:
    found: dict[IncomingEntry, ReadNote] = {}
    for _, of_source in groupby(read, lambda each: each.note.root):
        found |= _identified(list(of_source), identifier)
    identifier.offer_matches(each.id for each in found)
    entries = {each.id: each.entry for each in found}
    here = reader.many(Entry, entries)
    targets = _targets(list(entries.values())) if any(each.ties for each in read) else {}
    places = count(last_in_plan(reader, "").place)
    for arrival, reading in watched(found.items(), "Matching", progress):
        entry = _with_ties(reader, arrival.entry, reading, targets)
        owner = entry.owner and (entries.get(entry.owner) or reader.entry(entry.owner))
        if entry.owner and not (owner and owner.kind is Kind.CHARACTER):
            entry = replace(entry, owner=None)
        arrival.entry = entry
        arrival.parts += [] if entry.id in here else _sheet(reading, entry, places)
        if reading.map_picture and (arrival.for_players or entry.id not in here):
            arrival.parts.append(reading.map.of(entry.id, reading.map_picture))
        require_sound(arrival.where, [entry, *arrival.parts], lone=True)
    return list(found)


def _identified(read: list[ReadNote], identifier: Identifier) -> dict[IncomingEntry, ReadNote]:
    """Of the notes of one source. A copy of an exported note or row is an outside one."""
    originals: dict[str, ReadNote] = {}
    for each in sorted(read, key=lambda each: len(each.note.file.name)):
        originals.setdefault(each.entry.id, each)
    found = {}
    for each in read:
        note, exported = each.note, each.exported and originals[each.entry.id] is each
        stamps = stamps_in(each.stamp) if exported else []
        arrival = IncomingEntry(
            each.entry if exported else replace(each.entry, id=""),
            note.where,
            f"{note.file}\n{note.where}",
            stamps=stamps,
            is_outside=not exported,
            for_players=stamps[0].for_players if stamps else exported,
            has_kind=each.has_kind,
            file=str(note.file),
            source=str(note.root),
        )
        found[arrival] = each
    if outside := {e: [tie.as_fact for tie in found[e].ties] for e in found if e.is_outside}:
        identifier.identify(outside, read[0].note.source, originals)
    return found


def _targets(entries: list[Entry]) -> dict[str, str]:
    named = [(rank, key, each.id) for each in entries for key, (rank, _) in names_of(each).items()]
    targets = {each.id: each.id for each in entries}
    for _, key, id in sorted(named, key=lambda found: found[0]):
        targets.setdefault(key, id)
    return targets


def _with_ties(
    reader: Reader, entry: Entry, reading: ReadNote, targets: Mapping[str, str]
) -> Entry:
    """A relationship with nobody at its other end stays as a fact, with its link."""
    for tie in reading.ties:
        id = targets.get(link_key(tie.target))
        if id is None and (here := reader.listed(tie.target) or reader.follow(tie.target, "")):
            id = here.id
        if id:
            found = Relationship(id, tie.label, tie.secret)
            entry = replace(entry, relationships=(*entry.relationships, found))
        else:
            entry = replace(entry, facts=(*entry.facts, tie.as_fact))
    return entry


def _sheet(reading: ReadNote, entry: Entry, places: Iterator[int]) -> Iterator[Build]:
    """For a new entry only: nobody edits a sheet in a note, so it is never the later one."""
    if reading.sheet:
        yield read_sheet(reading.note.where, reading.sheet, entry.id)
    elif entry.kind is Kind.SCENE and not reading.exported:
        yield SceneBuild(id=entry.id, place=next(places))
    elif entry.kind in _BLANK:
        yield _BLANK[entry.kind](id=entry.id)
