"""A picture on paper. It is decoded only when it is painted."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil, log2

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from paradox_desk.printing.type import inks
from paradox_desk.printing.type.images import cropped, image_from, on_screen, room_to_fill
from paradox_desk.store.records.pictures import Picture

_PIXELS_TO_THE_POINT = 5
_INK_WHEN_SAVING = 0.6


@dataclass(frozen=True, slots=True)
class Photo:
    """The picture, cropped to fill the rectangle."""

    rect: QRectF
    picture: Picture
    pale: bool
    fineness: int = _PIXELS_TO_THE_POINT

    def paint(self, painter: QPainter) -> None:
        frame = (self.rect.size() * self.fineness).toSize().expandedTo(QSize(1, 1))
        ask = on_screen.get()
        if ask is None:
            painter.drawImage(self.rect, _printed(self.picture, frame, self.pale))
            return
        # In steps, so that resizing the window does not decode it at every size.
        scale = 2 ** ceil(log2(abs(painter.deviceTransform().determinant()) or 1) / 2)
        image = ask(self.picture, room_to_fill(self.picture, (self.rect.size() * scale).toSize()))
        if image is None or image.isNull():
            painter.fillRect(self.rect, QColor(inks.HAIRLINE))
        else:
            painter.drawImage(self.rect, _inked(cropped(image, frame), self.pale))


def photo(
    picture: Picture | None, rect: QRectF, *, pale: bool, whole: bool = False
) -> Photo | None:
    """The picture cropped to fill the rectangle, or else `whole` in its top right corner.

    None if it cannot be read.
    """
    if picture is None or not picture.width:
        return None
    size = rect.size()
    if whole:
        shape = QSizeF(picture.width, picture.height)
        size = shape.scaled(size, Qt.AspectRatioMode.KeepAspectRatio)
    place = QRectF(rect.right() - size.width(), rect.top(), size.width(), size.height())
    return Photo(place, picture, pale)


@lru_cache(maxsize=4)
def _printed(picture: Picture, frame: QSize, pale: bool) -> QImage:
    """The same image again is stored in a PDF only once."""
    room = room_to_fill(picture, frame)
    return _inked(cropped(image_from(picture.thumbnail(room.width(), room.height())), frame), pale)


def _inked(image: QImage, pale: bool) -> QImage:
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(QColor(inks.PAPER))
    with QPainter(flat) as painter:
        painter.setOpacity(_INK_WHEN_SAVING if pale else 1)
        painter.drawImage(flat.rect(), image)
    return flat.convertToFormat(QImage.Format.Format_Grayscale8) if pale else flat
