"""Making a map, pinning entries on it, and covering parts of it."""

from collections.abc import Sequence
from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk, existing
from paradox_desk.desk.entries.editing import described
from paradox_desk.desk.maps.tokens import change_token
from paradox_desk.pictures.covers import EVERYTHING, MapCover, Point, cover_at, uncovers
from paradox_desk.store.edits import Change, Edit, creating
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import Entry, Map, Pin
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Covers, Picture
from paradox_desk.store.records.tokens import Token
from paradox_desk.text.secret_marks import is_secret_path

MOST_PINS = 2000
_APART = 0.025
"""Pins that are dropped together are set this far apart, so that each can be seen."""


def add_map(desk: Desk, picture: Picture, name: str) -> str:
    """A new place with this map. It is secret, since a file's name may tell what it should not."""
    place = Entry(kind=Kind.PLACE, name=name or "New Map", secret=True)
    desk.apply(Edit("Add Map", creating(picture, place, Map(id=place.id, picture=picture.id))))
    return place.id


def set_picture(desk: Desk, id: str, picture: Picture) -> None:
    """Pins and covers keep their places. It is secret unless players have the picture already."""
    reader = desk.current()
    before, entry = reader.get(Map, id), existing(reader, Entry, id)
    if not picture.width:
        raise Refusal("That picture cannot be read, so it cannot be a map.")
    if before and before.picture == picture.id:
        return
    is_known = desk.campaign.read(Audience.PLAYERS).get(Picture, picture.id) is not None
    after = replace(before or Map(id=id, picture=""), picture=picture.id)
    changes = [Change(before, replace(after, secret=after.secret or not is_known))]
    covers = reader.get(Covers, before.picture) if before else None
    if covers and picture.id not in covers.pictures:
        its_own = reader.get(Covers, picture.id) or Covers(id=picture.id)
        if not its_own.covers or uncovers(covers.covers, its_own.covers):
            # What either hid stays hidden, so over other covers none of these may open.
            ours = (e for e in covers.covers if not (e.opens and its_own.covers))
            changes += _laying(reader, replace(its_own, covers=(*its_own.covers, *ours)))
    name = f"{'Change' if before else 'Add'} Map of {entry.title}"
    desk.apply(Edit(name, (*creating(picture), *changes)))


def remove_map(desk: Desk, id: str) -> None:
    """Its covers stay with its picture, which may stand somewhere else too."""
    desk.apply(Edit("Remove Map", (Change(existing(desk.current(), Map, id), None),)))


def set_map_secret(desk: Desk, id: str, secret: bool) -> None:
    desk.revise(
        "Conceal Map" if secret else "Reveal Map", Map, id, lambda map: replace(map, secret=secret)
    )


def before_revealing(desk: Desk, id: str) -> str:
    """What the Narrator should know before `reveal_map`."""
    entry = existing(desk.current(), Entry, id)
    told = "This map is secret. If you reveal it, players can see all that is not covered."
    if entry.secret:
        told += f" They can then read “{entry.title}” too, except its secret passages and facts."
    return told


def reveal_map(desk: Desk, id: str) -> None:
    """With its entry, if that is secret."""
    reader = desk.current()
    map, entry, build = existing(reader, Map, id), existing(reader, Entry, id), reader.build(id)
    if entry.owner or (build and build.secret):
        raise Refusal(f"This map stays secret while the sheet of “{entry.title}” does.")
    changes = (Change(each, replace(each, secret=False)) for each in (entry, map))
    desk.apply(Edit(f"Reveal Map of {entry.title}", tuple(changes)))


def pin_entries(desk: Desk, id: str, ids: Sequence[str], at: Point) -> None:
    reader = desk.current()
    entries = [existing(reader, Entry, each) for each in ids]
    across = _APART if at[0] < 0.5 else -_APART
    down = _APART if at[1] < 0.5 else -_APART
    pins = (
        Pin(each.id, _on_picture((at[0] + place % 8 * across, at[1] + place // 8 * down)))
        for place, each in enumerate(entries)
    )
    desk.apply(Edit(f"Pin {described(entries)}", (_pinning(desk, id, *pins),)))


def pin_by_name(desk: Desk, id: str, name: str, at: Point) -> None:
    """The entry of that name, or else a new place, which is secret if players cannot see there."""
    reader, name = desk.current(), " ".join(name.split())
    if not name:
        raise Refusal("Give the place a name.")
    if found := reader.follow(name, id):
        pin_entries(desk, id, [found.id], at)
        return
    folder, seen = existing(reader, Entry, id).folder, desk.campaign.read(Audience.PLAYERS).maps()
    is_open = any(each.id == id for each in seen) and not cover_at(_covers(desk, id).covers, at)
    secret = not is_open or is_secret_path(folder)
    place = Entry(kind=Kind.PLACE, name=name, folder=folder, secret=secret)
    desk.apply(Edit("Add Place", (*creating(place), _pinning(desk, id, Pin(place.id, at)))))


def move_pin(desk: Desk, id: str, pin: Pin, to: Point) -> None:
    _change_pin(desk, "Move", id, pin, replace(pin, at=_on_picture(to)))


def set_pin_secret(desk: Desk, id: str, pin: Pin, secret: bool) -> None:
    name = "Conceal" if secret else "Reveal"
    _change_pin(desk, name, id, pin, replace(pin, secret=secret))


def remove_pin(desk: Desk, id: str, pin: Pin) -> None:
    _change_pin(desk, "Remove", id, pin)


def lay_cover(desk: Desk, id: str, cover: MapCover) -> None:
    """One over the whole picture takes the place of all before it."""
    laid = () if cover.corners == EVERYTHING.corners else _covers(desk, id).covers
    if laid or not cover.opens:
        laid += (cover,)
    _set_covers(desk, "Uncover Map" if cover.opens else "Cover Map", id, laid)


def lift_cover(desk: Desk, id: str, at: Point) -> None:
    """The top one at that point. That over everything is never lifted by a stray click."""
    laid = _covers(desk, id).covers
    top = cover_at(laid, at)
    if top == EVERYTHING:
        raise Refusal("All of the map is under this cover. Drag over the part to uncover.")
    _set_covers(desk, "Uncover Map", id, tuple(each for each in laid if each is not top))


def _on_picture(point: Point) -> Point:
    return min(max(point[0], 0.0), 1.0), min(max(point[1], 0.0), 1.0)


def _pinning(desk: Desk, id: str, *pins: Pin) -> Change:
    map = existing(desk.current(), Map, id)
    if len(map.pins) + len(pins) > MOST_PINS:
        raise Refusal(f"A map can have up to {MOST_PINS:,} pins. Put some on a map inside it.")
    return Change(map, replace(map, pins=(*map.pins, *pins)))


def _change_pin(desk: Desk, verb: str, id: str, old: Pin, *new: Pin) -> None:
    if isinstance(old, Token):
        tokens = (Token(each.entry_id, each.at, each.secret) for each in new)
        change_token(desk, f"{verb} Token", id, old.entry_id, *tokens)
        return
    map = existing(desk.current(), Map, id)
    if old not in map.pins:
        raise Refusal("That pin is no longer on the map.")
    place = map.pins.index(old)
    after = replace(map, pins=(*map.pins[:place], *new, *map.pins[place + 1 :]))
    desk.apply(Edit(f"{verb} Pin", (Change(map, after),)))


def _covers(desk: Desk, id: str) -> Covers:
    picture = existing(desk.current(), Map, id).picture
    return desk.current().get(Covers, picture) or Covers(id=picture)


def _set_covers(desk: Desk, name: str, id: str, laid: tuple[MapCover, ...]) -> None:
    desk.apply(Edit(name, _laying(desk.current(), replace(_covers(desk, id), covers=laid))))


def _laying(reader: Reader, covers: Covers) -> tuple[Change, ...]:
    """Lays them on every picture that the map has had."""
    before = reader.many(Covers, covers.pictures)
    is_needed = covers.covers or covers.versions
    return tuple(Change(before.get(e.id), e if is_needed else None) for e in covers.shared_by())
