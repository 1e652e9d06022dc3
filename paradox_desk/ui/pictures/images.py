"""A picture as a QImage that fits some room, which is measured in the screen's own pixels."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from math import inf, sqrt
from time import monotonic

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QImage

from paradox_desk.base.refusal import Refusal
from paradox_desk.pictures.thumbnails import Pixels, Size, thumbnails
from paradox_desk.printing.type.images import cropped, image_from, on_screen, room_to_fill
from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.kit.jobs import ThreadJobs
from paradox_desk.ui.pictures.overviews import source_for

_MOST_WAITING, _RETRY_SECONDS = 40, 30
_MOST_PIXELS = 6_000_000
"""So that all the pictures in view fit in the cache together. The viewer shows the rest."""


class ImageLoader(QObject):
    ready = Signal(str)
    """The id of a picture that was asked for, and can now be had by asking again."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = ThreadJobs(self, self._finished, _MOST_WAITING)
        self._failed_at: dict[str, float] = {}

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def image(self, picture: Picture, room: QSize) -> QImage | None:
        """None until it has been decoded, and a null image if it cannot be. It is not enlarged."""
        retry_at = self._failed_at.get(picture.id, -inf) + _RETRY_SECONDS
        if not picture.width or monotonic() < retry_at:
            return QImage()
        width, height = picture.size_within(room.width(), room.height())
        if (scale := sqrt(_MOST_PIXELS / (width * height))) < 1:
            width, height = picture.size_within(round(width * scale), round(height * scale))
        size = width, height
        if pixels := thumbnails.ready(picture.key, size):
            return image_from(pixels)
        read = partial(source_for, picture, size)
        make = partial(thumbnails.make, picture.key, size, read, picture.hidden)
        self._worker.ask((picture.id, picture.key, size), make)
        return None

    def face(self, picture: Picture, side: int) -> QImage | None:
        """As `image`, cropped to a square."""
        square = QSize(side, side)
        image = self.image(picture, room_to_fill(picture, square))
        return image if image is None or image.isNull() else cropped(image, square)

    @contextmanager
    def previewing(self) -> Iterator[None]:
        """Cards and pages painted within this ask for their pictures here, and do not wait."""
        before = on_screen.set(self.image)
        try:
            yield
        finally:
            on_screen.reset(before)

    def _finished(self, key: tuple[str, str, Size], result: Pixels | Refusal) -> None:
        if isinstance(result, Refusal):
            self._failed_at[key[0]] = monotonic()
        self.ready.emit(key[0])
