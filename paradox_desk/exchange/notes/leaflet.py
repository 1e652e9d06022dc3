"""The map that a block of Obsidian's Leaflet plug-in describes, with the pins that it lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from paradox_desk.exchange.note import Note, Remark
from paradox_desk.exchange.notes.mapping import tags_in
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import fences_in, link_key, links_in
from paradox_desk.text.secret_marks import marks_a_secret

_SETTING = re.compile(r"^(\w+):[ \t]*(.*(?:\n[ \t]*- .*)*)", re.MULTILINE)
_NUMBER = r"-?\d+(?:\.\d+)?"
_MARKER = re.compile(rf"\[?(?:([^,\[]*),)? *({_NUMBER}) *, *({_NUMBER}) *(?:,(.*?))?")
_USUAL_MOST_ZOOM, _DEEPEST_ZOOM = 10, 40
Point = tuple[float, float]


@dataclass(frozen=True)
class Marker:
    """`at` is across and down the picture. It leads to a note, or else to whatever has `name`."""

    at: Point
    name: str = ""
    note: Note | None = None
    words: str = ""
    secret: bool = False


@dataclass(frozen=True)
class Leaflet:
    picture: Picture
    markers: tuple[Marker, ...]


def leaflet_in(note: Note, notes: Sequence[Note], remarks: list[Remark]) -> Leaflet | None:
    """An entry has one map, so it is the first block that shows a picture."""
    if "leaflet" not in note.text:
        return None
    found = []
    for fence in (each for each in fences_in(note.text) if each.language == "leaflet"):
        settings = _settings(note.text[slice(*fence.span)])
        named = (link.path for each in settings.get("image", ()) for link in links_in(each))
        if picture := next(filter(None, map(note.pictures.get, named)), None):
            found.append((picture, settings))
    if not found:
        return None
    if len(found) > 1:
        remarks.append(Remark(note.where, "Only its first Leaflet block has become a map."))
    picture, settings = found[0]
    (south, west), (north, east) = _bounds(settings, picture)
    markers = list[Marker]()
    for marker in (*_listed(settings), *_of_notes(settings, notes)):
        latitude, longitude = marker.at
        at = (longitude - west) / (east - west), (north - latitude) / (north - south)
        name = marker.name or (marker.note and marker.note.name) or f"Pin {len(markers) + 1}"
        if not all(0 <= each <= 1 for each in at):
            remarks.append(Remark(note.where, f"The pin “{name}” is off the map, and left out."))
        else:
            markers.append(Marker(at, name, marker.note, marker.words, marker.secret))
    return Leaflet(picture, tuple(markers))


def _settings(block: str) -> dict[str, list[str]]:
    """A key may come many times, and each time with a list."""
    found: dict[str, list[str]] = {}
    for key, value in _SETTING.findall(block):
        items = (each.strip() for each in re.split(r"\n[ \t]*- ", value))
        found.setdefault(key.lower(), []).extend(filter(None, items))
    return found


def _numbers(values: Sequence[str]) -> list[float]:
    return [float(each) for value in values for each in re.findall(_NUMBER, value.split("#")[0])]


def _bounds(settings: dict[str, list[str]], picture: Picture) -> tuple[Point, Point]:
    """With none given, the plug-in has a pixel to a unit at one step short of its closest zoom."""
    given = _numbers(settings.get("bounds", ()))
    if len(given) == 4 and given[0] != given[2] and given[1] != given[3]:
        (south, north), (west, east) = sorted(given[::2]), sorted(given[1::2])
        return (south, west), (north, east)
    zoom = (*_numbers(settings.get("maxzoom", ())), _USUAL_MOST_ZOOM)[0]
    scale = 2 ** (max(min(zoom, _DEEPEST_ZOOM), -_DEEPEST_ZOOM) - 1)
    return (-picture.height / scale, 0), (0, picture.width / scale)


def _listed(settings: dict[str, list[str]]) -> Iterator[Marker]:
    """Each is `type, latitude, longitude, link, description`, and `at` is still those two."""
    for line in settings.get("marker", ()):
        if found := _MARKER.fullmatch(line.removesuffix("]") if line[0] == "[" else line):
            rest = (found[4] or "").strip()
            link = next(links_in(rest), None)
            name, _, words = (
                (link.target, "", rest[link.span[1] :]) if link else rest.partition(",")
            )
            words = re.sub(rf"(?:, *(?:{_NUMBER})? *){{1,2}}$", "", words).strip(" ,\"'")
            name = "" if "://" in name else name.strip(" \"'")
            at = float(found[2]), float(found[3])
            yield Marker(at, name or words[:60], None, words, marks_a_secret(found[1] or ""))


def _of_notes(settings: dict[str, list[str]], notes: Sequence[Note]) -> Iterator[Marker]:
    """Those with a `location`, in the files, the folders or the tags that the block names."""
    files = {link.key for each in settings.get("markerfile", ()) for link in links_in(each)}
    folders = tuple(f"{link_key(each).strip('./')}/" for each in settings.get("markerfolder", ()))
    tags = {link_key(tag) for each in settings.get("markertag", ()) for tag in each.split(",")}
    for note in notes if files or folders or tags else ():
        held = {each.key.lower(): each for each in note.properties if each.values}
        at = _numbers(held["location"].values) if "location" in held else []
        own = {
            link_key(tag) for key in ("tags", "tag") if key in held for tag in tags_in(held[key])
        }
        is_named = files & {link_key(note.name or ""), link_key(note.where)}
        if len(at) == 2 and (is_named or tags & own or link_key(note.where).startswith(folders)):
            yield Marker((at[0], at[1]), note=note)
