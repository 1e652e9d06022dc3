"""Rings that spread from the spot at which the Narrator points."""

from PySide6.QtCore import QPointF, QRectF, Qt, QTimeLine
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from paradox_desk.ui.screen import lettering

_REACH, _PULSE_MS, _PULSES = 80, 1000, 4


class Pulse(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.time = QTimeLine(_PULSE_MS, self)
        self.time.setLoopCount(_PULSES)
        self.time.valueChanged.connect(self._spread)
        self.time.finished.connect(self.hide)
        self.hide()

    def start(self, place: QPointF) -> None:
        reach = _REACH * lettering.zoom_of(self)
        self.setGeometry(
            QRectF(place.x() - reach, place.y() - reach, 2 * reach, 2 * reach).toRect()
        )
        self.time.stop()
        self.time.start()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            lettering.begin(painter, self)
            for ahead in (0, 1 / 3, 2 / 3):
                spread = (self.time.currentTime() / _PULSE_MS + ahead) % 1
                radius = 8 + spread * (_REACH - 14)
                painter.setOpacity(1 - spread**2)
                for pen in (QPen(Qt.GlobalColor.black, 9), QPen(QColor("#ffd24a"), 5)):
                    painter.setPen(pen)
                    painter.drawEllipse(QPointF(_REACH, _REACH), radius, radius)

    def _spread(self) -> None:
        self.update()
