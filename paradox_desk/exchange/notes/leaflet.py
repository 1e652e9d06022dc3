"""The map that a block of Obsidian's Leaflet plug-in describes, with the pins that it lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from paradox_desk.exchange.note import Note, Property, Remark
from paradox_desk.exchange.notes.mapping import INLINE_TAG, tags_in
from paradox_desk.store.index.links import endings
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import fences_in, link_key, links_in
from paradox_desk.text.secret_marks import marks_a_secret

_SETTING = re.compile(r"^(\w+):[ \t]*(.*(?:\n[ \t]*- .*)*)", re.MULTILINE)
_NUMBER = r"-?\d+(?:\.\d+)?"
_MARKER = re.compile(rf"\[?(?:([^,\[]*),)? *({_NUMBER}) *, *({_NUMBER}) *(?:,(.*?))?")
_USUAL_MOST_ZOOM, _DEEPEST_ZOOM = 10, 40
_NOT_READ = ("linksTo", "linksFrom", "commandMarker", "overlay", "imageOverlay", "geojson", "gpx")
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
    if unread := [f"“{key}”" for key in _NOT_READ if settings.get(key.lower())]:
        said = f"Left off its map: what comes from Leaflet's {', '.join(unread)}."
        remarks.append(Remark(note.where, said))
    by_file = {key: e for e in reversed(notes) if e.name for key in endings(link_key(e.where))}
    listed = (replace(each, note=by_file.get(link_key(each.name))) for each in _listed(settings))
    files = []
    for name in _marker_files(settings):
        if (filed := by_file.get(link_key(name))) and _location(filed):
            files.append(filed)
        else:
            said = f"The pin “{name}” is left out: there is no such note with a “location”."
            remarks.append(Remark(note.where, said))
    chosen = list(_chosen(settings, notes, files))
    remarks += (
        Remark(each.where, f"Its “mapmarkers” are left off the map of “{note.name}”.")
        for each in chosen
        if _held(each, "mapmarkers")
    )
    located = (Marker(spot, note=each) for each in chosen if (spot := _location(each)))
    markers = list[Marker]()
    for marker in (*listed, *located):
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


def _marker_files(settings: dict[str, list[str]]) -> Iterator[str]:
    """Each is a link, or a bare path."""
    for value in settings.get("markerfile", ()):
        yield from [link.target for link in links_in(value)] or [value.strip("\"'").lstrip("./")]


def _chosen(
    settings: dict[str, list[str]], notes: Sequence[Note], files: Sequence[Note]
) -> Iterator[Note]:
    """Those in the files, the folders or the tags that the block names, if they pass its filter."""
    folders = tuple(
        link_key(each).strip("./\"'") + "/" for each in settings.get("markerfolder", ())
    )
    wanted, required = (_tag_sets(settings.get(key, ())) for key in ("markertag", "filtertag"))
    named = {each.where for each in files}
    for note in notes if named or folders or wanted else ():
        if _held(note, "location", "mapmarkers"):
            tags = _tags_of(note)
            is_filed = note.where in named or link_key(note.where).startswith(folders)
            is_chosen = is_filed or any(each <= tags for each in wanted)
            if is_chosen and (not required or any(each <= tags for each in required)):
                yield note


def _tag_sets(values: Sequence[str]) -> list[set[str]]:
    """A note must have all the tags of one line or item."""
    sets = ({link_key(tag) for tag in re.findall(r"[\w/-]+", each)} for each in values)
    return list(filter(None, sets))


def _tags_of(note: Note) -> set[str]:
    """In its keys and its text. With `town/inn` it has `town` too."""
    tags = [tag for held in _held(note, "tags", "tag") for tag in tags_in(held)]
    paths = (link_key(tag).split("/") for tag in (*tags, *INLINE_TAG.findall(note.text)))
    return {"/".join(parts[: end + 1]) for parts in paths for end in range(len(parts))}


def _held(note: Note, *keys: str) -> list[Property]:
    return [each for each in note.properties if each.key.lower() in keys and each.values]


def _location(note: Note) -> Point | None:
    at = _numbers([value for held in _held(note, "location") for value in held.values])
    return (at[0], at[1]) if len(at) == 2 else None
