"""A laid-out card: marks at fixed places, in points, that any QPainter can paint."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Protocol

from PySide6.QtCore import QBuffer, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from paradox_desk.assets import RESOURCES
from paradox_desk.printing import inks

_PIXELS_TO_THE_POINT = 5


class Mark(Protocol):
    def paint(self, painter: QPainter) -> None: ...


@dataclass(frozen=True)
class Face:
    """One side of one card."""

    size: QSizeF
    marks: tuple[Mark, ...]

    def paint(self, painter: QPainter) -> None:
        """Paint it at the origin, one unit to the point."""
        painter.save()
        try:
            hint = QPainter.RenderHint
            painter.setRenderHints(
                hint.Antialiasing | hint.TextAntialiasing | hint.SmoothPixmapTransform
            )
            painter.fillRect(QRectF(QPointF(), self.size), QColor(inks.PAPER))
            for mark in self.marks:
                mark.paint(painter)
        finally:
            painter.restore()


@dataclass(frozen=True, slots=True)
class Box:
    rect: QRectF
    fill: str = ""
    outline: str = ""
    radius: float = 0

    def paint(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(self.outline), 0.6) if self.outline else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.fill) if self.fill else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(self.rect, self.radius, self.radius)


@dataclass(frozen=True, slots=True)
class Icon:
    rect: QRectF
    name: str
    colour: str

    def paint(self, painter: QPainter) -> None:
        _drawing(self.name, self.colour).render(painter, self.rect)


@dataclass(frozen=True, slots=True)
class Photo:
    rect: QRectF
    image: QImage

    def paint(self, painter: QPainter) -> None:
        painter.drawImage(self.rect, self.image)


def photo(data: bytes, rect: QRectF) -> Photo | None:
    """The picture, cropped to fill the rectangle. None if it cannot be read."""
    pixels = (rect.size() * _PIXELS_TO_THE_POINT).toSize()
    image = _cropped(data, pixels.width(), pixels.height())
    return None if image.isNull() else Photo(rect, image)


@lru_cache(maxsize=16)
def _cropped(data: bytes, width: int, height: int) -> QImage:
    source = QBuffer()
    source.setData(data)
    reader = QImageReader(source)
    reader.setAutoTransform(True)
    image = reader.read()
    if image.isNull():
        return image
    kept = QSize(width, height).scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio)
    kept = kept.expandedTo(QSize(1, 1))
    # A face is usually in the upper part of a tall picture.
    left, top = (image.width() - kept.width()) // 2, (image.height() - kept.height()) // 4
    return image.copy(QRect(left, top, kept.width(), kept.height())).scaled(
        width, height, mode=Qt.TransformationMode.SmoothTransformation
    )


@cache
def _drawing(icon: str, colour: str) -> QSvgRenderer:
    source = (RESOURCES / "icons" / f"{icon}.svg").read_bytes()
    return QSvgRenderer(source.replace(b"currentColor", colour.encode()))
