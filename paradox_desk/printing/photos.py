"""An entry's picture, at the size that it prints."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QBuffer, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

from paradox_desk.printing import inks

_PIXELS_TO_THE_POINT = 5
_INK_WHEN_SAVING = 0.6
_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio


@dataclass(frozen=True, slots=True)
class Photo:
    rect: QRectF
    image: QImage

    def paint(self, painter: QPainter) -> None:
        painter.drawImage(self.rect, self.image)


def photo(data: bytes | None, rect: QRectF, *, pale: bool, whole: bool = False) -> Photo | None:
    """The picture cropped to fill the rectangle, or else `whole` in its top right corner.

    None if it cannot be read.
    """
    pixels = (rect.size() * _PIXELS_TO_THE_POINT).toSize()
    image = _prepared(data, pixels.width(), pixels.height(), pale, whole) if data else QImage()
    if image.isNull():
        return None
    size = image.size().toSizeF().scaled(rect.size(), _KEEP_SHAPE) if whole else rect.size()
    return Photo(
        QRectF(rect.right() - size.width(), rect.top(), size.width(), size.height()), image
    )


@lru_cache(maxsize=16)
def _prepared(data: bytes, width: int, height: int, pale: bool, whole: bool) -> QImage:
    source = QBuffer()
    source.setData(data)
    reader = QImageReader(source)
    reader.setAutoTransform(True)
    image = reader.read()
    if image.isNull():
        return image
    if not whole:
        kept = QSize(width, height).scaled(image.size(), _KEEP_SHAPE).expandedTo(QSize(1, 1))
        # A face is usually in the upper part of a tall picture.
        left, top = (image.width() - kept.width()) // 2, (image.height() - kept.height()) // 4
        image = image.copy(QRect(left, top, kept.width(), kept.height()))
    image = image.scaled(width, height, _KEEP_SHAPE, Qt.TransformationMode.SmoothTransformation)
    # A new image has none of the file's own text, which might name a secret.
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(QColor(inks.PAPER))
    with QPainter(flat) as painter:
        painter.setOpacity(_INK_WHEN_SAVING if pale else 1)
        painter.drawImage(flat.rect(), image)
    return flat.convertToFormat(QImage.Format.Format_Grayscale8) if pale else flat
