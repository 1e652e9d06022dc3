"""The row of tabs, on which the one that the next click will take over is marked."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QTabBar

from paradox_desk.ui.kit.theme import colour

PASSING = "passing"
"""The data of that tab."""


class TabBar(QTabBar):
    @property
    def passing(self) -> int | None:
        return next((n for n in range(self.count()) if self.tabData(n) == PASSING), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if (place := self.passing) is not None:
            frame = self.tabRect(place)
            line = frame.left(), 1, frame.right(), 1
            with QPainter(self) as painter:
                painter.fillRect(frame.left(), 0, frame.width(), 2, colour("window"))
                ink = colour("accent" if place == self.currentIndex() else "strong_line")
                painter.setPen(QPen(ink, 2, Qt.PenStyle.DotLine))
                painter.drawLine(*line)
