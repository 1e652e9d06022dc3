"""The pictures of a site that is one file. Each is there once, and all fit in an email."""

from base64 import b64encode
from collections.abc import Collection, Mapping
from math import prod

from paradox_desk.base.progress import Progress
from paradox_desk.pictures.thumbnails import Size
from paradox_desk.publish.site.album import FACE, GLIMPSE, MAP_SIDE, PICTURE_SIDE, Album
from paradox_desk.publish.site.as_needed import AsNeeded
from paradox_desk.publish.site.markup import Html, html, tag
from paradox_desk.store.records.pictures import Picture

MOST_BYTES = 17_000_000
"""Of the whole page. An email takes 25 MB, and a file grows by over a third in one."""
_LEAST_SHARE = 0.25
"""Of that, for the pictures, however long the text is."""
_CROPS_SHARE = 4
"""A crop may take one part in this many of its picture's bytes."""


class PackedAlbum(Album):
    def __init__(
        self,
        pictures: Mapping[str, Picture],
        portraits: Collection[str],
        maps: Collection[str],
        text_bytes: int,
        progress: Progress,
    ) -> None:
        self._numbers = {id: number for number, id in enumerate(pictures, 1)}
        self._files: dict[str, bytes] = {}
        self._crops: dict[str, bytes] = {}
        self._placed: set[str] = set()
        sides = {id: MAP_SIDE if id in maps else PICTURE_SIDE for id in pictures}
        sizes = {id: pictures[id].size_within(side, side) for id, side in sides.items()}
        self.sizes = AsNeeded(sizes.get)
        # Base64 takes four bytes for every three.
        room = max(MOST_BYTES - text_bytes, int(MOST_BYTES * _LEAST_SHARE)) * 3 // 4
        area = sum(map(prod, sizes.values()))
        # The small ones go first, so that what they do not need is left for the large.
        for done, (id, size) in enumerate(sorted(sizes.items(), key=lambda e: prod(e[1]))):
            progress("Scaling the pictures", done, len(pictures))
            crops = {self.face(id): FACE} if id in portraits else {}
            crops |= {self.glimpse(id): GLIMPSE} if id in maps else {}
            room -= self._take(pictures[id], crops, room * prod(size) // area)
            area -= prod(size)

    def face(self, id: str) -> str:
        return f"face-{self._numbers[id]}"

    def glimpse(self, id: str) -> str:
        return f"glimpse-{self._numbers[id]}"

    def picture(self, id: str, caption: str = "", size: Size | None = None) -> Html:
        """After its first place the script fills it in. With scripts off, a link leads there."""
        name, (width, height) = f"p{self._numbers[id]}", size or self.sizes[id]
        if id in self._placed:
            return html(
                tag("img", data_same=name, alt=caption, width=width, height=height),
                tag("a.unscripted", "See the picture", href=f"#{name}"),
            )
        self._placed.add(id)
        source = _address(self._files[id])
        return tag("img", id=name, alt=caption, width=width, height=height, src=source)

    def crops(self) -> dict[str, str]:
        return {name: _address(file) for name, file in self._crops.items()}

    def _take(self, picture: Picture, crops: Mapping[str, Size], share: int) -> int:
        """Returns the bytes that it used."""
        from paradox_desk.pictures.web_copies import web_copy

        pixels, used = picture.thumbnail(*self.sizes[picture.id]), 0
        for name, shape in crops.items():
            self._crops[name] = web_copy(pixels, share // _CROPS_SHARE, shape)
            used += len(self._crops[name])
        self._files[picture.id] = web_copy(pixels, share - used)
        return used + len(self._files[picture.id])


def _address(file: bytes) -> str:
    return f"data:image/webp;base64,{b64encode(file).decode()}"
