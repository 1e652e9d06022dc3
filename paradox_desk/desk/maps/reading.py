"""A map as one audience may see it: its picture, and its pins with their numbers."""

from dataclasses import dataclass

from paradox_desk.pictures.covers import Point, cover_at
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records.entries import Map, Pin
from paradox_desk.store.records.pictures import Picture


@dataclass(frozen=True)
class NumberedPin:
    """A line of the key. Players never get one that `is_hidden`."""

    number: int
    pin: Pin
    entry: Listed
    is_hidden: bool
    has_map: bool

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


def map_of(reader: Reader, id: str) -> MapSheet | None:
    """None if the entry has no map, or the audience may not see it."""
    stored, entry = reader.get(Map, id), reader.listed(id)
    picture = reader.get(Picture, stored.picture) if stored else None
    if not (stored and entry and picture):
        return None
    listed = reader.browse.many(pin.entry_id for pin in stored.pins)
    mapped = {each.id for each in reader.maps()}
    pins = [
        (pin.secret or not to.public or bool(cover_at(picture.covers, pin.at)), pin, to)
        for pin in stored.pins
        if (to := listed.get(pin.entry_id))
    ]
    numbered = (
        NumberedPin(number, pin, to, is_hidden, to.id in mapped and to.id != id)
        for number, (is_hidden, pin, to) in enumerate(sorted(pins, key=lambda each: each[0]), 1)
    )
    build = reader.build(id)
    is_secret = stored.secret or not entry.public or bool(build and build.secret)
    return MapSheet(entry, picture, tuple(numbered), is_secret)
