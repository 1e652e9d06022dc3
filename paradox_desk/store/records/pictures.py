"""A picture: its id, its upright size, and a way to its bytes, which it never holds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from hashlib import sha256
from os import SEEK_END
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock
from typing import IO, Any, TypeVar

from paradox_desk.base.refusal import require_range
from paradox_desk.pictures.covers import MapCover, cover_at
from paradox_desk.pictures.formats import BadPicture, require_bytes_within_limit
from paradox_desk.pictures.thumbnails import Pixels, Size, fitted, thumbnails
from paradox_desk.store.records.entries import Entry, Map, Pin, Record
from paradox_desk.store.records.fields import found_in, strings_in
from paradox_desk.text import pictures_in

MOST_COVERS = 1000

P = TypeVar("P", bound=Pin)


@dataclass(frozen=True, kw_only=True)
class Picture(Record):
    """A picture in a campaign.

    Its id is the SHA-256 of the file as it first came, so a picture used twice is stored once.

    One that an earlier release stored, and that cannot be decoded, has a size of 0 by 0.
    """

    width: int
    height: int
    read: Callable[[], bytes] = field(compare=False, repr=False)
    """Fetches the bytes as they were given, uncovered, on any thread. For an output, use `data`."""
    for_players: bool = field(default=False, compare=False)
    covers: tuple[MapCover, ...] = field(default=(), compare=False, repr=False)
    held: str = field(default="", compare=False, repr=False)
    """The checksum of its bytes, which are not the first ones if it came in a players' copy."""
    hidden: tuple[MapCover, ...] = field(init=False, repr=False)
    """The covers that are laid on its `data` and its thumbnails: all for players, or else none."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "hidden", self.covers if self.for_players else ())

    @cached_property
    def key(self) -> str:
        """For a cache. It differs wherever the pixels may."""
        covering = checksum(repr(self.hidden).encode()) if self.hidden else ""
        return (self.held or self.id) + covering

    @classmethod
    def of(cls, data: bytes, name: str = "") -> "Picture":
        """Raises BadPicture, with the name, if it is damaged or too large."""
        width, height = checked_size(data, name)
        return cls(id=checksum(data), width=width, height=height, read=_waiting.put(data))

    @classmethod
    def at(cls, path: Path) -> "Picture":
        """As `of`. The file is read again when the picture is stored."""
        data = _contents(path)
        width, height = checked_size(data, path.name)
        id = checksum(data)
        return cls(id=id, width=width, height=height, read=partial(_unchanged, path, id))

    @property
    def data(self) -> bytes:
        """Fetched each time. Players get a clean copy, which takes a moment to make."""
        if not self.for_players:
            return self.read()
        from paradox_desk.pictures.clean_copies import blank, clean_copy

        return clean_copy(self.read(), self.hidden) if self.width else blank()

    def file(self) -> tuple[bytes, str]:
        """Its `data`, and the suffix that a file of it should have."""
        from paradox_desk.pictures.decoding import suffix_of

        data = self.data
        return data, suffix_of(data) if self.width else ".png"

    def size_within(self, width: int, height: int) -> Size:
        return fitted((self.width, self.height), (width, height))

    def thumbnail(self, width: int, height: int) -> Pixels:
        """Upright, as large as fits in this room, and never enlarged."""
        return thumbnails.make(self.key, self.size_within(width, height), self.read, self.hidden)


@dataclass(frozen=True, kw_only=True)
class Covers(Record):
    """A map's covers, kept under the id of a picture, so that they hide it wherever it is shown.

    `versions` are the other pictures that the map has had or been sent, which have the same covers.
    """

    covers: tuple[MapCover, ...] = ()
    versions: tuple[str, ...] = ()

    @property
    def pictures(self) -> tuple[str, ...]:
        return (self.id, *self.versions)

    def shared_by(self, *more: str) -> list["Covers"]:
        """These covers, for each of the map's pictures and for these as well."""
        every = sorted({*self.pictures, *more})
        return [replace(self, id=id, versions=tuple(e for e in every if e != id)) for id in every]

    def __post_init__(self) -> None:
        require_range("The number of covers on a map", len(self.covers), 0, MOST_COVERS)


def open_map(load: Callable[[Any, str], Any], id: str) -> Map | None:
    """Less its secret pins and those under a cover. `load` gives a record by its class and id."""
    map: Map | None = load(Map, id)
    if map is None or map.secret:
        return None
    return replace(map, pins=open_pins(load, map, map.pins))


def open_pins(load: Callable[[Any, str], Any], map: Map, pins: Iterable[P]) -> tuple[P, ...]:
    """Those that are neither secret nor under a cover of that map."""
    covers = (load(Covers, map.picture) or Covers(id="")).covers
    return tuple(each for each in pins if not (each.secret or cover_at(covers, each.at)))


def checksum(data: bytes) -> str:
    return sha256(data).hexdigest()


def pictures_named(value: object) -> list[str]:
    """The ids of the portraits, maps and pictures in text, anywhere in a record or a tuple."""
    portraits = (entry.picture for entry in found_in(value, Entry) if entry.picture)
    placed = (id for text in strings_in(value) for id in pictures_in(text))
    mapped = (each.picture for each in found_in(value, Map))
    return list(dict.fromkeys((*portraits, *placed, *mapped)))


def checked_size(data: bytes, name: str = "") -> Size:
    from paradox_desk.pictures import decoding

    require_bytes_within_limit(name, len(data))
    return decoding.checked_size(data, name)


def size_if_readable(data: bytes) -> Size:
    try:
        return checked_size(data)
    except BadPicture:
        return 0, 0


def _contents(path: Path) -> bytes:
    try:
        require_bytes_within_limit(path.name, path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise BadPicture(path.name, f"cannot be read: {error.strerror or error}") from error


def _unchanged(path: Path, id: str) -> bytes:
    data = _contents(path)
    if checksum(data) != id:
        raise BadPicture(path.name, "has changed since it was chosen. Choose it again")
    return data


class _Waiting:
    """Pictures that came with no file of their own, in one nameless temporary file."""

    def __init__(self) -> None:
        self._file: IO[bytes] | None = None
        self._lock = Lock()

    def put(self, data: bytes) -> Callable[[], bytes]:
        with self._lock:
            try:
                self._file = self._file or TemporaryFile()  # noqa: SIM115
                start = self._file.seek(0, SEEK_END)
                self._file.write(data)
                self._file.flush()
            except OSError as error:
                raise BadPicture("", f"cannot be taken: {error.strerror or error}") from error
            return partial(self._get, self._file, start, len(data))

    def _get(self, file: IO[bytes], start: int, size: int) -> bytes:
        with self._lock:
            file.seek(start)
            return file.read(size)


_waiting = _Waiting()
