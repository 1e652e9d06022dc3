"""A map, drawn with its covers and pins."""

from collections.abc import Iterable
from typing import cast

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from paradox_desk.desk.maps.reading import MapSheet, NumberedPin
from paradox_desk.pictures.covers import MIST
from paradox_desk.ui.maps.pins import PinLayout, draw_pin, stand
from paradox_desk.ui.pictures.canvas import PictureCanvas

_SEEN_THROUGH = QColor(58, 28, 112, 120)


class MapCanvas(PictureCanvas):
    """The Narrator sees through the covers. A players' picture has nothing under them."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.sheet: MapSheet | None = None
        self._pin_size = 1.0
        self._shapes: list[tuple[QPolygonF, bool]] = []
        self._standing: tuple[float, list[PinLayout]] | None = None

    def show_sheet(self, sheet: MapSheet, pin_size: float = 1.0) -> None:
        self.sheet, self._pin_size, self._standing = sheet, pin_size, None
        self._shapes = [
            (QPolygonF([QPointF(*corner) for corner in each.corners]), each.opens)
            for each in sheet.picture.covers
        ]
        self.show_picture(sheet.picture)
        self.update()

    @property
    def standing(self) -> list[PinLayout]:
        """Laid out over the whole picture, so that panning moves nothing about."""
        if self._standing is None or self._standing[0] != self.zoom:
            pins = self.sheet.pins if self.sheet else ()
            self._standing = self.zoom, stand(pins, self.frame.size(), self._pin_size)
        return self._standing[1]

    def pin_at(self, place: QPoint) -> NumberedPin | None:
        place = place - self.frame.topLeft().toPoint()
        return next((e.pin for e in reversed(self.standing) if e.whole.contains(place)), None)

    def draw_over(self, painter: QPainter, region: QRegion) -> None:
        for part in cast("Iterable[QRect]", region) if self._shapes else ():
            self._draw_covers(painter, part)
        corner, scale = self.frame.topLeft().toPoint(), self.devicePixelRatioF()
        wanted = region.translated(-corner)
        painter.save()
        painter.translate(corner)
        for each in self.standing:
            if wanted.intersects(each.whole):
                draw_pin(painter, each, self._pin_size, scale, self._loader)
        painter.restore()

    def _draw_covers(self, painter: QPainter, part: QRect) -> None:
        """For players too, so that a new cover need not wait for the picture to be made again."""
        frame, scale = self.frame, self.devicePixelRatioF()
        layer = QImage(part.size() * scale, QImage.Format.Format_ARGB32_Premultiplied)
        layer.setDevicePixelRatio(scale)
        layer.fill(Qt.GlobalColor.transparent)
        ink = QColor(*MIST) if self.sheet and self.sheet.picture.for_players else _SEEN_THROUGH
        left, top = frame.left() - part.left(), frame.top() - part.top()
        with QPainter(layer) as pen:
            pen.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            pen.setTransform(QTransform(frame.width(), 0, 0, frame.height(), left, top))
            pen.setPen(Qt.PenStyle.NoPen)
            for shape, opens in self._shapes:
                pen.setBrush(QColor(0, 0, 0, 0) if opens else ink)
                pen.drawPolygon(shape)
        painter.drawImage(QRectF(part).topLeft(), layer)
