"""Gives each note with a Leaflet block its map, once the entries that its pins name have ids."""

from collections.abc import Sequence

from paradox_desk.exchange.merge.arrivals import IncomingEntry
from paradox_desk.exchange.notes.note_entries import ReadNote
from paradox_desk.store.index.links import endings, names_of
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Map, Pin
from paradox_desk.text import link_key, pictures_in, without_secrets


def add_maps(reader: Reader, read: Sequence[ReadNote], arrivals: Sequence[IncomingEntry]) -> None:
    """Only a new entry gets one: from then on its pins are moved here, and not in the block."""
    if not any(each.leaflet for each in read):
        return
    pairs = list(zip(read, arrivals, strict=True))
    of_note = {id(reading.note): arrival.id for reading, arrival in pairs}
    named = {key: each.id for each in reversed(arrivals) for key in names_of(each.entry)}

    def entry_named(name: str) -> str | None:
        here = reader.follow(name, "")
        coming = (named[key] for key in endings(link_key(name)) if key in named)
        return next(coming, here.id if here else None)

    for reading, arrival in pairs:
        if reading.leaflet is None or reader.entry(arrival.id):
            continue
        ids = (of_note.get(id(e.note)) or entry_named(e.name) for e in reading.leaflet.markers)
        pinned = zip(ids, reading.leaflet.markers, strict=True)
        pins = tuple(Pin(to, marker.at, marker.secret) for to, marker in pinned if to)
        picture = reading.leaflet.picture.id
        is_secret = picture not in pictures_in(without_secrets(arrival.entry.text))
        arrival.parts.append(Map(id=arrival.id, picture=picture, pins=pins, secret=is_secret))
