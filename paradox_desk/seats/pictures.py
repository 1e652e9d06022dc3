"""Pictures for phones: their addresses, and their files."""

from collections.abc import Callable, Collection

from paradox_desk.pictures.thumbnails import Size
from paradox_desk.pictures.web_copies import web_copy
from paradox_desk.publish.site.album import FACE, GLIMPSE, MAP_SIDE, PICTURE_SIDE, Album
from paradox_desk.publish.site.as_needed import AsNeeded
from paradox_desk.publish.site.hex_keys import hex_key
from paradox_desk.publish.site.markup import Html, tag
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.pictures import Picture, checksum

SHAPES: dict[str, tuple[int, int, Size | None]] = {
    "face": (480, 30_000, FACE),
    "glimpse": (960, 80_000, GLIMPSE),
    "whole": (PICTURE_SIDE, 300_000, None),
    "map": (MAP_SIDE, 2_000_000, None),
}
"""Each one's longest side, most bytes, and crop."""


def shown_picture(reader: Reader, id: str | None) -> Picture | None:
    picture = reader.pictures([id]).get(id) if id else None
    return picture if picture and picture.width else None


def address_of(picture: Picture, shape: str) -> str:
    """From a seat's own address. It changes with the picture's covers."""
    return f"picture/{shape}/{hex_key(picture.id)}?{checksum(picture.key.encode())[:12]}"


def file_of(picture: Picture, shape: str) -> bytes:
    """On any thread."""
    side, most_bytes, crop = SHAPES[shape]
    return web_copy(picture.thumbnail(side, side), most_bytes, crop)


class ServedAlbum(Album):
    """For one page of the World. `maps` gives the ids of the pictures that are maps."""

    def __init__(self, reader: Reader, maps: Callable[[], Collection[str]]) -> None:
        self._pictures, self._maps = AsNeeded(lambda id: shown_picture(reader, id)), maps
        self._crops: dict[str, str] = {}
        self.sizes = AsNeeded(self._size)

    def face(self, id: str) -> str:
        return self._crop(id, "face")

    def glimpse(self, id: str) -> str:
        return self._crop(id, "glimpse")

    def picture(self, id: str, caption: str = "", size: Size | None = None) -> Html:
        (width, height), source = size or self.sizes[id], self._address(id, self._shape(id))
        return tag("img", alt=caption, width=width, height=height, src=source, loading="lazy")

    def crops(self) -> dict[str, str]:
        return self._crops

    def _shape(self, id: str) -> str:
        return "map" if id in self._maps() else "whole"

    def _size(self, id: str) -> Size | None:
        if id not in self._pictures:
            return None
        side, _, _ = SHAPES[self._shape(id)]
        return self._pictures[id].size_within(side, side)

    def _crop(self, id: str, shape: str) -> str:
        name = f"{shape}-{hex_key(id)}"
        self._crops[name] = self._address(id, shape)
        return name

    def _address(self, id: str, shape: str) -> str:
        return f"../{address_of(self._pictures[id], shape)}"
