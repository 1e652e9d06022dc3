"""A Step's chance at each level of Advantage, beside another Step's."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from paradox_desk.base.numbers import percent, signed
from paradox_desk.rules.paradox.odds import CHARTED_ADVANTAGE
from paradox_desk.ui.kit.theme import colour, scaled
from paradox_desk.ui.kit.widgets.painting import Axes, Chart, foot_height


class OddsChart(Chart):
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

    def paint(self, painter: QPainter) -> None:
        axes = Axes(QRectF(self.rect()).adjusted(0, 0, 0, -foot_height(3)))
        columns, floor = axes.columns(len(CHARTED_ADVANTAGE)), axes.y(0)
        odds = zip(columns, CHARTED_ADVANTAGE, self.own, self.other, strict=False)
        for column, level, own, other in odds:
            middle, pitch = column.center().x(), column.width()
            bar = min(pitch / 2 - 4, 20)
            if level == 0:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour("hover"))
                painter.drawRoundedRect(QRectF(column.left(), 0, pitch, self.height()), 5, 5)
            painter.setPen(QPen(colour("step"), 1))
            painter.setBrush(colour("step"))
            painter.drawRect(QRectF(middle - bar - 1, floor, bar, axes.y(float(own)) - floor))
            painter.setPen(QPen(colour("muted"), 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(QRectF(middle + 1, floor, bar, axes.y(float(other)) - floor))
            rows = (("text", signed(level)), ("step", percent(own)), ("muted", percent(other)))
            for row, (ink, text) in enumerate(rows):
                label = text if pitch > scaled(34) else text.rstrip("%")
                axes.label_foot(painter, middle, label, ink, row=row, bold=row == 0)
        axes.paint_level(painter, 0)
