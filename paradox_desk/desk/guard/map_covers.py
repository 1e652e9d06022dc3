"""Keeps a map's covers on it, whichever picture a carried edit puts under them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from paradox_desk.pictures.covers import uncovers
from paradox_desk.store.edits import Change
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, Map, Record
from paradox_desk.store.records.pictures import Covers, pictures_named
from paradox_desk.text import pictures_in


def covers_following(
    reader: Reader, wanted: Sequence[Change], made: list[Change], *, moves_maps: bool
) -> list[Change]:
    """The changes that are `made`, with the covers of each picture on the one that replaces it.

    The replacements are read from what was `wanted`, since the guard may have kept both pictures.
    """
    changes = {each.key: each for each in made if not _uncovers(each)}
    swaps = [(old, new) for each in wanted for old, new in _swaps(each)]
    if not swaps:
        return list(changes.values())
    maps = reader.every(Map).values()

    def held(id: str) -> Covers | None:
        change = changes.get((Covers, id))
        return (
            change.after if change and isinstance(change.after, Covers) else reader.get(Covers, id)
        )

    def put(record: Record) -> None:
        changes[type(record), record.id] = Change(reader.get(type(record), record.id), record)

    mapped = {each.picture for each in maps}
    for old, new in swaps:
        covers = held(old) or Covers(id=old)
        pictures = [each for each in new if each not in mapped or each in covers.pictures]
        if pictures and (old in mapped or held(old)):
            for each in covers.shared_by(*pictures):
                put(each)
    kept = {id for e in made if e.key in changes for id in pictures_named(e.after)}
    for old, new in swaps if moves_maps else ():
        for map in (e for e in maps if e.picture == old and (Map, e.id) not in changes):
            if (
                len(new) == 1
                and old not in kept
                and new[0] in (held(old) or Covers(id="")).pictures
            ):
                put(replace(map, picture=new[0]))
    return list(changes.values())


def _uncovers(change: Change) -> bool:
    before, after = change.before, change.after
    now = after.covers if isinstance(after, Covers) else ()
    return isinstance(before, Covers) and before.covers != now and uncovers(before.covers, now)


def _swaps(change: Change) -> Iterator[tuple[str, list[str]]]:
    """Each picture that goes, with the one that takes its place, or all that may have."""
    before, after = change.before, change.after
    places: list[tuple[list[str], list[str]]] = []
    if isinstance(before, Entry | Map) and isinstance(after, Entry | Map):
        places.append((list(filter(None, [before.picture])), list(filter(None, [after.picture]))))
    if isinstance(before, Entry) and isinstance(after, Entry):
        places.append((pictures_in(before.text), pictures_in(after.text)))
    for was, now in places:
        gone, come = [e for e in was if e not in now], [e for e in now if e not in was]
        if len(gone) == len(come):
            yield from ((old, [new]) for old, new in zip(gone, come, strict=True))
        elif come:
            yield from ((old, come) for old in gone)
