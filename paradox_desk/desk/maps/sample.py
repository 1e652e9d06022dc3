"""The sample campaign's maps."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from paradox_desk.pictures.covers import MapCover, Point
from paradox_desk.store.records.codec import adapter
from paradox_desk.store.records.entries import Map, Pin, Record
from paradox_desk.store.records.pictures import Covers, Picture


@dataclass(frozen=True)
class _Written:
    picture: str
    pins: dict[str, Point]
    covers: tuple[MapCover, ...] = ()


def sample_maps(folder: Path, ids: Mapping[str, str]) -> Iterator[Record]:
    """`ids` are the entries', by name."""
    for name, table in tomllib.loads((folder / "maps.toml").read_text(encoding="utf-8")).items():
        written = adapter(_Written).validate_python(table)
        yield (picture := Picture.at(folder / written.picture))
        pins = tuple(Pin(ids[pinned], at) for pinned, at in written.pins.items())
        yield Map(id=ids[name], picture=picture.id, pins=pins)
        if written.covers:
            yield Covers(id=picture.id, covers=written.covers)
