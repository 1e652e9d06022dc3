"""Any part of a picture at any size, for zooming in."""

from collections.abc import Callable, Sequence
from functools import cached_property

from PIL import Image

from paradox_desk.pictures.covers import MapCover
from paradox_desk.pictures.decoding import Size, decoded
from paradox_desk.pictures.thumbnails import Pixels

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in the upright picture's pixels."""


class Regions:
    """Holds the whole picture decoded, from the first time that a part is asked for."""

    def __init__(self, read: Callable[[], bytes], covers: Sequence[MapCover] = ()) -> None:
        self._read, self._covers = read, covers

    @cached_property
    def _whole(self) -> Image.Image:
        return decoded(self._read(), covers=self._covers)

    def part(self, box: Box, size: Size) -> Pixels:
        whole = self._whole
        if whole.mode == "RGBA":  # Resizing would first make a copy of all of it.
            return Pixels.of(whole.crop(box).resize(size, Image.Resampling.LANCZOS))
        return Pixels.of(whole.resize(size, Image.Resampling.LANCZOS, box, reducing_gap=2))
