"""Maps and covers in the files that go out and come in."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from paradox_desk.base.refusal import Refusal
from paradox_desk.store.edits import Change
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.codec import adapter
from paradox_desk.store.records.entries import Entry, Map, Pin, Record
from paradox_desk.store.records.pictures import Covers, Picture, pictures_named


@dataclass(frozen=True)
class MapInNote:
    """A note's `desk-map`. `covers` are those of any picture in the note, its map or another."""

    pins: tuple[Pin, ...] = ()
    secret: bool = False
    covers: tuple[Covers, ...] = ()

    def of(self, id: str, picture: Picture) -> Map:
        return Map(id=id, picture=picture.id, pins=self.pins, secret=self.secret)


def covers_of(reader: Reader, pictures: Iterable[str]) -> list[Covers]:
    """None for players, whose pictures are painted over instead."""
    return list(reader.many(Covers, pictures).values())


def map_text(reader: Reader, entry: Entry, map: Map | None) -> str:
    covers = tuple(covers_of(reader, pictures_named((entry, map, reader.build(entry.id)))))
    if not (map or covers):
        return ""
    held = MapInNote(map.pins, map.secret, covers) if map else MapInNote(covers=covers)
    return json.dumps(adapter(MapInNote).dump_python(held, mode="json"))


def read_map(where: str, text: str) -> MapInNote:
    """A spoiled one is refused: without its covers, a picture would give away what they hide."""
    try:
        return adapter(MapInNote).validate_json(text, extra="forbid") if text else MapInNote()
    except (ValidationError, Refusal) as error:
        raise Refusal(f"{where}: “desk-map” is damaged. Export the note again.") from error


def covers_to_store(
    reader: Reader, changes: Sequence[Change], sent: Iterable[Record]
) -> Iterator[Covers]:
    """Those of each picture that comes in. Covers that are here already stay as they are."""
    covers = {each.id: each for each in sent if isinstance(each, Covers)}
    if covers:
        changed = {each.record.id for each in changes if isinstance(each.record, Covers)}
        for id in pictures_named(tuple(each.after for each in changes)):
            if id in covers and id not in changed and not reader.get(Covers, id):
                yield covers[id]
