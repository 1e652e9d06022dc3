"""A Step's chance at each level of Advantage, beside another Step's."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from paradox_desk.base.numbers import percent, signed
from paradox_desk.rules.paradox.odds import CHARTED_ADVANTAGE
from paradox_desk.ui.kit.theme import colour, font

_ROW = 16
_CENTRE = Qt.AlignmentFlag.AlignCenter


class OddsChart(QWidget):
    """Pairs of bars, solid for the Step and outlined for the other, over rows of percentages."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.own: Sequence[Fraction] = ()
        self.other: Sequence[Fraction] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_odds(self, own: Sequence[Fraction], other: Sequence[Fraction]) -> None:
        self.own, self.other = own, other
        columns = zip(CHARTED_ADVANTAGE, own, other, strict=True)
        self.setAccessibleDescription(
            "; ".join(
                f"{signed(level)}: {percent(a)} against {percent(b)}" for level, a, b in columns
            )
        )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(240, 150)

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = self.width() / len(CHARTED_ADVANTAGE)
        floor = self.height() - 3 * _ROW - 4
        bar = min(pitch / 2 - 4, 20)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            columns = zip(CHARTED_ADVANTAGE, self.own, self.other, strict=False)
            for place, (level, own, other) in enumerate(columns):
                left = place * pitch
                middle = left + pitch / 2
                if level == 0:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(colour("hover"))
                    painter.drawRoundedRect(QRectF(left, 0, pitch, self.height()), 5, 5)
                painter.setPen(QPen(colour("step"), 1))
                painter.setBrush(colour("step"))
                painter.drawRect(QRectF(middle - bar - 1, floor, bar, -float(own) * floor))
                painter.setPen(QPen(colour("muted"), 1))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(QRectF(middle + 1, floor, bar, -float(other) * floor))
                rows = (("text", signed(level)), ("step", percent(own)), ("muted", percent(other)))
                for row, (ink, text) in enumerate(rows):
                    painter.setPen(colour(ink))
                    painter.setFont(font("small", bold=row == 0))
                    cell = QRectF(left, floor + 3 + row * _ROW, pitch, _ROW)
                    painter.drawText(cell, _CENTRE, text if pitch > 34 else text.rstrip("%"))
            painter.setPen(colour("strong_line"))
            painter.drawLine(QPointF(0, floor), QPointF(self.width(), floor))
