"""Drawing the rows of a list quickly."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from paradox_desk.ui.kit.theme import colour, font

Index = QModelIndex | QPersistentModelIndex


def frame_of(option: QStyleOptionViewItem) -> tuple[QRect, QStyle.StateFlag]:
    """Some releases' stubs lack these two fields."""
    return QRect(getattr(option, "rect")), getattr(option, "state")  # noqa: B009


def write(
    painter: QPainter,
    room: QRect,
    text: str,
    ink: str,
    size: str = "body",
    *,
    bold: bool = False,
    struck: bool = False,
) -> None:
    """Draw a line of text, shortened to fit, and move the room's left edge past it."""
    if not text:
        return
    face = font(size, bold=bold)
    face.setStrikeOut(struck)
    painter.setFont(face)
    painter.setPen(colour(ink))
    metrics = painter.fontMetrics()
    shown = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, room.width())
    painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, shown)
    room.setLeft(room.left() + metrics.horizontalAdvance(shown) + 8)


class Stamps:
    """Keeps pictures of rows, since drawing one from Python takes ten times as long as copying it.

    `draw` takes a painter, a frame and the parts given to `stamp`, and depends on nothing else.
    """

    def __init__(self, draw: Callable[..., None]) -> None:
        self._draw = draw
        self._picture = lru_cache(maxsize=128)(self._drawn)

    def stamp(self, painter: QPainter, frame: QRect, scale: float, *parts: Hashable) -> None:
        painter.drawPixmap(
            frame.topLeft(), self._picture(frame.width(), frame.height(), scale, *parts)
        )

    def _drawn(self, width: int, height: int, scale: float, *parts: Hashable) -> QPixmap:
        picture = QPixmap(round(width * scale), round(height * scale))
        picture.setDevicePixelRatio(scale)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw(painter, QRect(0, 0, width, height), *parts)
        return picture
