"""The fresh copy of a ready-made opponent that a scene gets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.library.catalogue import is_ready_made, other_tags
from paradox_desk.desk.library.copying import found, opponents_sheet
from paradox_desk.store.edits import Change
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, Record
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import concealed, link_key

OPPONENTS = "Opponents"
"""The folder of the copies."""


def fresh_opponents(
    reader: Reader, ids: Sequence[str], *, secret: bool, of_anyone: bool = False
) -> tuple[list[str], list[Record]]:
    """The ids, with a new copy's in place of each ready-made opponent's, and what to store.

    With `of_anyone`, every one of them is copied.
    """
    cast, records, taken = [], list[Record](), set[str]()
    for item in (found(reader, id) for id in ids):
        if not (of_anyone or is_ready_made(item.entry)):
            cast.append(item.id)
            continue
        name = next(each for each in _numbered(item.entry.title) if _is_free(reader, each, taken))
        taken.add(name)
        entry = Entry(kind=Kind.CHARACTER, name=name, folder=OPPONENTS, secret=secret)
        records += (_with_notes(entry, item), *opponents_sheet(entry.id, item))
        cast.append(entry.id)
    return cast, records


def no_longer_opponents(reader: Reader, ids: Sequence[str]) -> Iterator[Change]:
    """A player's character is not filed with the opponents, nor copied afresh for each scene."""
    for entry in reader.many(Entry, ids).values():
        folder = "" if entry.folder.rpartition("/")[2] == OPPONENTS else entry.folder
        if folder != entry.folder or is_ready_made(entry):
            yield Change(entry, replace(entry, folder=folder, tags=tuple(other_tags(entry))))


def _with_notes(entry: Entry, item: Dossier) -> Entry:
    """Players will meet the copy, so what was secret with the original stays so, line by line."""
    original, hide = item.entry, item.entry.secret
    return replace(
        entry,
        text=concealed(original.text) if hide and original.text.strip() else original.text,
        tags=tuple(replace(each, secret=hide or each.secret) for each in other_tags(original)),
        facts=tuple(replace(each, secret=hide or each.secret) for each in original.facts),
        picture=original.picture,
    )


def _numbered(name: str) -> Iterator[str]:
    return (f"{name} {number}" if number > 1 else name for number in count(1))


def _is_free(reader: Reader, name: str, taken: set[str]) -> bool:
    namesakes = (
        reader.entry(each.id)
        for each in reader.listing([Kind.CHARACTER])
        if link_key(each.name) == link_key(name)
    )
    return name not in taken and all(each and is_ready_made(each) for each in namesakes)
