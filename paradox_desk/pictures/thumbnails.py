"""Pictures at the size that they are shown. The latest are kept, and any thread may ask."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from threading import Lock
from typing import TYPE_CHECKING

from paradox_desk.pictures.covers import MapCover

if TYPE_CHECKING:
    from PIL.Image import Image

Size = tuple[int, int]
CACHE_BYTES = 96_000_000


@dataclass(frozen=True)
class Pixels:
    """Rows of red, green, blue and alpha, a byte for each."""

    width: int
    height: int
    is_opaque: bool
    rgba: bytes = field(repr=False)

    @classmethod
    def of(cls, image: "Image") -> "Pixels":
        is_opaque = image.mode == "RGB"
        return cls(*image.size, is_opaque, image.convert("RGBA").tobytes())


def fitted(size: Size, room: Size) -> Size:
    """The same shape within the room, and never larger than it was."""
    width, height = max(size[0], 1), max(size[1], 1)
    scale = min(1, room[0] / width, room[1] / height)
    return max(1, round(width * scale)), max(1, round(height * scale))


class Thumbnails:
    def __init__(self, most_bytes: int = CACHE_BYTES) -> None:
        self._kept: OrderedDict[tuple[str, Size], Pixels] = OrderedDict()
        self._room, self._lock = most_bytes, Lock()

    def clear(self) -> None:
        with self._lock:
            self._room += sum(len(each.rgba) for each in self._kept.values())
            self._kept.clear()

    def ready(self, id: str, size: Size) -> Pixels | None:
        with self._lock:
            if found := self._kept.get((id, size)):
                self._kept.move_to_end((id, size))
            return found

    def make(
        self, id: str, size: Size, read: Callable[[], bytes], covers: Sequence[MapCover] = ()
    ) -> Pixels:
        """`id` must differ wherever the bytes or the covers do."""
        from paradox_desk.pictures.decoding import decoded

        if found := self.ready(id, size):
            return found
        made = Pixels.of(decoded(read(), size, covers))
        with self._lock:
            if (id, size) not in self._kept:
                self._kept[id, size] = made
                self._room -= len(made.rgba)
            while self._room < 0:
                self._room += len(self._kept.popitem(last=False)[1].rgba)
        return made


thumbnails = Thumbnails()
