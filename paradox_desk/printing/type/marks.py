"""A laid-out card or page: marks at fixed places, in points, that any QPainter can paint."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Protocol, cast

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF, QTransform
from PySide6.QtSvg import QSvgRenderer

from paradox_desk.assets import RESOURCES
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.inks import Inks, colour
from paradox_desk.printing.type.typesetting import SetText, paint_lines
from paradox_desk.publish.content.blocks import Trim

_Hint = QPainter.RenderHint
_SMOOTH = _Hint.Antialiasing | _Hint.TextAntialiasing | _Hint.SmoothPixmapTransform


class Drawable(Protocol):
    """Anything that can be painted on a card or a page."""

    def paint(self, painter: QPainter) -> None: ...


def _paint_all(marks: Iterable[Drawable], painter: QPainter) -> None:
    for kind, run in groupby(marks, type):
        if kind is SetText:
            paint_lines(cast("Iterable[SetText]", run), painter)
        else:
            for mark in run:
                mark.paint(painter)


@dataclass(frozen=True)
class Face:
    """One side of a card, or of a sheet of paper."""

    size: QSizeF
    marks: tuple[Drawable, ...]

    def paint(self, painter: QPainter) -> None:
        """Paint it at the origin, one unit to the point."""
        painter.save()
        try:
            painter.setRenderHints(_SMOOTH)
            painter.fillRect(QRectF(QPointF(), self.size), colour(inks.PAPER))
            _paint_all(self.marks, painter)
        finally:
            painter.restore()


@dataclass(frozen=True, slots=True)
class Placed:
    """Marks that were laid out at one place and size, and go at another."""

    marks: Sequence[Drawable]
    transform: QTransform

    def paint(self, painter: QPainter) -> None:
        before = painter.transform()
        painter.setTransform(self.transform, combine=True)
        _paint_all(self.marks, painter)
        painter.setTransform(before)


def moved(marks: Sequence[Drawable], x: float, y: float) -> Placed:
    return Placed(marks, QTransform.fromTranslate(x, y))


@dataclass(frozen=True, slots=True)
class Box:
    rect: QRectF
    fill: str = ""
    outline: str = ""
    radius: float = 0

    def paint(self, painter: QPainter) -> None:
        if not (self.outline or self.radius):
            painter.fillRect(self.rect, colour(self.fill))
            return
        painter.setPen(QPen(colour(self.outline), 0.6) if self.outline else Qt.PenStyle.NoPen)
        painter.setBrush(colour(self.fill) if self.fill else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(self.rect, self.radius, self.radius)


@dataclass(frozen=True, slots=True)
class DrawnShape:
    """Any shape that is not a box."""

    path: QPainterPath
    fill: str = ""
    outline: str = ""
    weight: float = 0.6

    def paint(self, painter: QPainter) -> None:
        pen = QPen(colour(self.outline), self.weight) if self.outline else Qt.PenStyle.NoPen
        painter.setPen(pen)
        painter.setBrush(colour(self.fill) if self.fill else Qt.BrushStyle.NoBrush)
        painter.drawPath(self.path)


def polygon(*corners: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*each) for each in corners]))
    path.closeSubpath()
    return path


def chamfered(rect: QRectF, cut: float) -> QPainterPath:
    """With its top left and bottom right corners cut off."""
    left, top, right, bottom = rect.left(), rect.top(), rect.right(), rect.bottom()
    return polygon(
        *((left + cut, top), (right, top), (right, bottom - cut)),
        *((right - cut, bottom), (left, bottom), (left, top + cut)),
    )


def panel(rect: QRectF, ink: Inks, radius: float, fill: str = "", outline: str = "") -> Drawable:
    """Paradox cuts the corners that the others round."""
    if radius and ink.trim is Trim.PARADOX:
        return DrawnShape(chamfered(rect, radius), fill, outline)
    return Box(rect, fill, outline, radius)


def solid(rect: QRectF, ink: Inks, radius: float) -> Drawable:
    if ink.saving:
        return panel(rect, ink, radius, inks.PAPER, ink.colour)
    return panel(rect, ink, radius, ink.colour)


def tinted(rect: QRectF, ink: Inks, radius: float = 0) -> Drawable:
    if ink.saving:
        return panel(rect, ink, radius, outline=inks.HAIRLINE)
    return panel(rect, ink, radius, ink.wash(0.1))


def hairline(left: float, right: float, y: float, ink: str = inks.HAIRLINE) -> Box:
    return Box(QRectF(left, y - 0.25, right - left, 0.5), ink)


@dataclass(frozen=True, slots=True)
class Icon:
    rect: QRectF
    name: str
    colour: str

    def paint(self, painter: QPainter) -> None:
        _drawing(self.name, self.colour).render(painter, self.rect)


@cache
def _drawing(icon: str, colour: str) -> QSvgRenderer:
    source = (RESOURCES / "icons" / f"{icon}.svg").read_bytes()
    return QSvgRenderer(source.replace(b"currentColor", colour.encode()))
