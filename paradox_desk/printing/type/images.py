"""A picture's pixels as Qt takes them. Qt itself decodes no picture of a campaign's."""

from collections.abc import Callable
from contextvars import ContextVar
from math import ceil

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage

from paradox_desk.pictures.thumbnails import Pixels
from paradox_desk.store.records.pictures import Picture

on_screen = ContextVar[Callable[[Picture, QSize], QImage | None] | None]("on_screen", default=None)
"""Set while a preview is painted: how to ask for a picture without waiting for it."""


def image_from(pixels: Pixels) -> QImage:
    forms = QImage.Format
    shared = QImage(pixels.rgba, pixels.width, pixels.height, forms.Format_RGBA8888)
    # Converting makes a copy that owns its memory, in the form that paints fastest.
    return shared.convertToFormat(
        forms.Format_RGB32 if pixels.is_opaque else forms.Format_ARGB32_Premultiplied
    )


def room_to_fill(picture: Picture, frame: QSize) -> QSize:
    """How large the whole picture is when it covers the frame."""
    width, height = max(picture.width, 1), max(picture.height, 1)
    scale = max(frame.width() / width, frame.height() / height)
    return QSize(ceil(width * scale), ceil(height * scale))


def cropped(image: QImage, shape: QSize) -> QImage:
    """The middle of a wide picture, or the upper part of a tall one, where a face usually is."""
    kept = shape.scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    left, top = (image.width() - kept.width()) // 2, (image.height() - kept.height()) // 4
    return image.copy(QRect(left, top, kept.width(), kept.height()))
