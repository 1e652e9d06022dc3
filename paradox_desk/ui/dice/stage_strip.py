"""The seven stages of a step, with the current one lit."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from paradox_desk.rules.table.sequence import Stage
from paradox_desk.ui.kit.theme import colour, font
from paradox_desk.ui.kit.widgets.painting import Stamps

NAMES = ("Moment", "Action", "Advantage", "Roll", "Condition", "Trouble", "Fallout")


class StageStrip(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.stage, self._stamps = Stage.ACTION, Stamps(_draw)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_stage(self, stage: Stage) -> None:
        self.setAccessibleDescription(f"Stage {int(stage)} of 7: {NAMES[stage - 1]}")
        if stage != self.stage:
            self.stage = stage
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(300, 3 * font().pixelSize() + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._stamps.stamp(painter, self.rect(), self.devicePixelRatioF(), self.stage)


def _draw(painter: QPainter, frame: QRect, stage: Stage) -> None:
    pitch, radius = frame.width() / len(NAMES), font().pixelSize() - 2
    # Where the names would run together, only the current stage is named.
    painter.setFont(font("small", bold=True))
    has_room = max(map(painter.fontMetrics().horizontalAdvance, NAMES)) <= pitch
    for number, name in enumerate(NAMES, 1):
        centre = QPointF((number - 0.5) * pitch, radius + 1)
        now, past = number == stage, number < stage
        if number < len(NAMES):
            painter.setPen(QPen(colour("accent" if past else "line"), 2))
            painter.drawLine(centre, centre + QPointF(pitch, 0))
        painter.setPen(QPen(colour("accent" if now or past else "strong_line"), 1.5))
        painter.setBrush(colour("accent" if now else "panel"))
        painter.drawEllipse(centre, radius, radius)
        painter.setFont(font("small", bold=now))
        painter.setPen(colour("on_accent" if now else "muted"))
        disc = QRectF(centre.x() - radius, 1, 2 * radius, 2 * radius)
        painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, str(number))
        painter.setPen(colour("text" if now else "muted"))
        foot = QRectF(centre.x() - pitch, disc.bottom(), 2 * pitch, frame.height() - disc.bottom())
        painter.drawText(foot, Qt.AlignmentFlag.AlignCenter, name if now or has_room else "")
