"""Painting by hand: text, a chart's axes, and the rows of a list."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem, QWidget

from paradox_desk.ui.kit.theme import colour, font, scaled

Index = QModelIndex | QPersistentModelIndex
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
WRAPPED = Qt.TextFlag.TextWordWrap
_FOOT_GAP = 4


def frame_of(option: QStyleOptionViewItem) -> tuple[QRect, QStyle.StateFlag]:
    """Some releases' stubs lack these two fields."""
    return QRect(getattr(option, "rect")), getattr(option, "state")  # noqa: B009


def write(
    painter: QPainter,
    room: QRect | QRectF,
    text: str,
    ink: str | QColor,
    face: str | QFont = "body",
    align: int = LEFT,
    *,
    bold: bool = False,
    struck: bool = False,
    whole: bool = False,
) -> int:
    """Paint text as one line, shortened to fit, or else `whole`. Returns a line's width.

    `ink` is a colour of the theme and `face` a size of its type, unless they are given outright.
    """
    letters = font(face, bold=bold) if isinstance(face, str) else QFont(face)
    letters.setStrikeOut(struck)
    painter.setFont(letters)
    painter.setPen(colour(ink) if isinstance(ink, str) else ink)
    metrics = painter.fontMetrics()
    if not whole:
        line = " ".join(text.split())
        text = metrics.elidedText(line, Qt.TextElideMode.ElideRight, ceil(room.width()))
    painter.drawText(room, align, text)
    return metrics.horizontalAdvance(text)


def write_along(
    painter: QPainter,
    room: QRect,
    text: str,
    ink: str,
    face: str = "body",
    *,
    bold: bool = False,
    struck: bool = False,
) -> None:
    """As `write`, and move the room's left edge past the text."""
    if text:
        width = write(painter, room, text, ink, face, bold=bold, struck=struck)
        room.setLeft(room.left() + width + 8)


class Chart(QWidget):
    """A widget that paints itself smoothly, in `paint`."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Axes:
    """Where a chart's values fall: from `low` at the foot of the `plot` to `high` at its top."""

    plot: QRectF
    low: float = 0
    high: float = 1

    def y(self, value: float) -> float:
        return self.plot.bottom() - (value - self.low) / (self.high - self.low) * self.plot.height()

    def columns(self, count: int) -> list[QRectF]:
        """The plot in equal parts, from the left."""
        plot, wide = self.plot, self.plot.width() / max(count, 1)
        return [
            QRectF(plot.left() + n * wide, plot.top(), wide, plot.height()) for n in range(count)
        ]

    def paint_level(self, painter: QPainter, value: float, label: str = "", ink: str = "") -> None:
        """A line across the plot, stronger at 0, with its label to the left."""
        y, line = self.y(value), scaled(16)
        painter.setPen(colour(ink or ("line" if value else "strong_line")))
        painter.drawLine(QPointF(self.plot.left(), y), QPointF(self.plot.right(), y))
        room = QRectF(0, y - line / 2, self.plot.left() - scaled(10), line)
        write(painter, room, label, "muted", "small", RIGHT, whole=True)

    def label_foot(
        self,
        painter: QPainter,
        x: float,
        label: str,
        ink: str = "muted",
        *,
        row: int = 0,
        bold: bool = False,
    ) -> None:
        """Centred on `x`, in a row beneath the plot."""
        line, wide = scaled(16), self.plot.width()
        room = QRectF(x - wide / 2, self.plot.bottom() + _FOOT_GAP + row * line, wide, line)
        write(painter, room, label, ink, "small", CENTRE, bold=bold)


def foot_height(rows: int = 1) -> int:
    """The room that a chart leaves beneath its plot for so many rows of labels."""
    return _FOOT_GAP + rows * scaled(16)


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
