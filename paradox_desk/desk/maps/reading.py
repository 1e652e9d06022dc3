"""A map as one audience may see it: its picture, and its pins with their numbers."""

from dataclasses import dataclass, replace

from paradox_desk.desk.party import party
from paradox_desk.pictures.covers import Point, cover_at
from paradox_desk.rules.table.state import Scene, Table
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records.entries import CAMPAIGN, Entry, Map, Pin
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.store.records.play import TableState
from paradox_desk.store.records.tokens import Token


@dataclass(frozen=True)
class NumberedPin:
    """A line of the key. Players never get one that `is_hidden`.

    A token has a `face` in place of its number, and `is_ours` if it is one of the party.
    """

    number: int
    pin: Pin
    entry: Listed
    is_hidden: bool
    has_map: bool
    face: Picture | None = None
    is_ours: bool = False

    @property
    def is_token(self) -> bool:
        return isinstance(self.pin, Token)

    @property
    def at(self) -> Point:
        return self.pin.at


@dataclass(frozen=True)
class MapSheet:
    """The picture's `data` and thumbnails hold nothing covered, if it was read for players.

    The pins that players can see come first, so their numbers are the same in every copy.
    """

    entry: Listed
    picture: Picture
    pins: tuple[NumberedPin, ...]
    is_secret: bool


@dataclass(frozen=True)
class Scenery:
    """The picture that stands for a scene, and whose it is."""

    entry: Listed
    picture: Picture
    is_map: bool


def map_of(reader: Reader, id: str, *, with_tokens: bool = False) -> MapSheet | None:
    """None if the entry has no map, or the audience may not see it.

    Someone's token takes the place of their pin.
    """
    stored, entry = reader.get(Map, id), reader.listed(id)
    picture = reader.get(Picture, stored.picture) if stored else None
    if not (stored and entry and picture):
        return None
    tokens = reader.tokens(id) if with_tokens else ()
    listed = reader.browse.many(pin.entry_id for pin in (*stored.pins, *tokens))
    mapped = {each.id for each in reader.maps()}

    def line(pin: Pin) -> NumberedPin:
        to = listed[pin.entry_id]
        is_hidden = pin.secret or not to.public or bool(cover_at(picture.covers, pin.at))
        return NumberedPin(0, pin, to, is_hidden, to.id in mapped and to.id != id)

    pins = sorted((line(e) for e in stored.pins if e.entry_id in listed), key=lambda e: e.is_hidden)
    numbered = [replace(each, number=number) for number, each in enumerate(pins, 1)]
    standing = {each.entry_id for each in tokens}
    numbered = [each for each in numbered if each.entry.id not in standing]
    ours = party(reader) if tokens else []
    for token in tokens:
        face, is_ours = _portrait(reader, token.entry_id), token.entry_id in ours
        numbered.append(replace(line(token), has_map=False, face=face, is_ours=is_ours))
    build = reader.build(id)
    is_secret = stored.secret or not entry.public or bool(build and build.secret)
    return MapSheet(entry, picture, tuple(numbered), is_secret)


def scenery_of(reader: Reader, scene: Scene) -> Scenery | None:
    """The map of the scene or else of a place in it. With no map, the first of their pictures."""
    around = _around(reader, scene)
    for each in around:
        if (map := reader.get(Map, each.id)) and (picture := reader.get(Picture, map.picture)):
            return Scenery(each, picture, is_map=True)
    pictures = ((each, _portrait(reader, each.id)) for each in around)
    return next(
        (Scenery(each, picture, is_map=False) for each, picture in pictures if picture), None
    )


def cast_for(reader: Reader, id: str) -> list[Listed]:
    """Who can have a token on that entry's map: the cast, if it is a map of the scene in play."""
    scene = table_of(reader).scene
    if all(each.id != id for each in _around(reader, scene)):
        return []
    cast = filter(None, map(reader.listed, scene.present))
    return [each for each in cast if each.kind is not Kind.PLACE]


def table_of(reader: Reader) -> Table:
    return (reader.get(TableState, CAMPAIGN) or TableState()).table


def _around(reader: Reader, scene: Scene) -> list[Listed]:
    found = map(reader.listed, (scene.title.sheet, *(each.id for each in scene.things)))
    return [each for each in found if each and each.kind in (Kind.SCENE, Kind.PLACE)]


def _portrait(reader: Reader, id: str) -> Picture | None:
    entry = reader.get(Entry, id)
    return reader.get(Picture, entry.picture) if entry and entry.picture else None
