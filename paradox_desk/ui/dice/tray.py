"""Dice, drawn. A red die has a second rim and is labelled, so colour is never the only sign."""

from collections.abc import Sequence
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from paradox_desk.desk.dice.faces import Die
from paradox_desk.ui.kit.theme import colour, font, scaled
from paradox_desk.ui.kit.widgets.painting import CENTRE, Stamps, write

RADIUS, _CAPTION = 29.0, 17
_WHITE = QColor("white")


class DiceTray(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.dice: Sequence[Die] = ()
        self._stamps = Stamps(_draw)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_dice(self, dice: Sequence[Die]) -> None:
        self.dice = dice
        self.setAccessibleDescription(", ".join(f"{die.caption} {die.face or ''}" for die in dice))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, round(2 * RADIUS) + scaled(_CAPTION) + 8)

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = min(self.width() / max(len(self.dice), 1), scaled(110))
        left = (self.width() - pitch * len(self.dice)) / 2
        with QPainter(self) as painter:
            for place, die in enumerate(self.dice):
                frame = QRect(round(left + place * pitch), 0, int(pitch), self.height())
                self._stamps.stamp(painter, frame, self.devicePixelRatioF(), die)


def _draw(painter: QPainter, frame: QRect, die: Die) -> None:
    painter.translate(frame.width() / 2, RADIUS + 3)
    _draw_caption(painter, die, frame.width())
    scale = min(1.0, frame.width() / (2 * RADIUS + 2))
    painter.scale(scale, scale)
    draw_die(painter, die)


def _outline(sides: int) -> QPainterPath:
    path = QPainterPath()
    corners = {4: 3, 8: 4, 10: 5}.get(sides, 6)
    if sides == 6:
        half = RADIUS * 0.84
        path.addRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), 9, 9)
    else:
        turns = (2 * pi * corner / corners for corner in range(corners))
        drop = 2 if corners % 2 else 0
        points = [QPointF(RADIUS * sin(turn), drop - RADIUS * cos(turn)) for turn in turns]
        path.addPolygon(QPolygonF(points))
        path.closeSubpath()
    return path


def draw_die(painter: QPainter, die: Die) -> None:
    """Around the painter's origin. A die that missed is hollow."""
    outline, missed = _outline(die.sides), die.success is False
    edge = colour("red_die" if die.red else "black_die_edge")
    painter.setPen(QPen(edge, 2.5, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(colour("panel" if missed else "red_die" if die.red else "black_die"))
    painter.drawPath(outline)
    if die.red:
        rim = QTransform.fromScale(0.82, 0.82).map(outline)
        painter.strokePath(rim, QPen(edge if missed else _WHITE, 1.2))
    ink, face = "muted" if missed else _WHITE, "title" if die.face else "body"
    box = QRectF(-RADIUS, -RADIUS - 1, 2 * RADIUS, 2 * RADIUS)
    write(painter, box, str(die.face or f"d{die.sides}"), ink, face, CENTRE, bold=True, whole=True)


def _draw_caption(painter: QPainter, die: Die, width: float) -> None:
    face, ink = font("small", bold=bool(die.success)), "text" if die.success else "muted"
    box = QRectF(-width / 2, RADIUS + 3, width, scaled(_CAPTION))
    if QFontMetrics(face).horizontalAdvance(die.caption) <= width:
        write(painter, box, die.caption, ink, face, CENTRE, whole=True)
