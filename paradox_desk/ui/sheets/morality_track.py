"""The track from damnation to ascension. It only shows the score; deeds move it."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from paradox_desk.base.numbers import signed
from paradox_desk.rules.rulebook.morality import ASCENSION, DAMNATION
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.kit.widgets.painting import CENTRE, RIGHT, write

_MARKER = 15.0


class MoralityTrack(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.score = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_score(self, score: int) -> None:
        self.score = score
        self.setAccessibleDescription(f"The score is {signed(score)}.")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(240, 54)

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = (self.width() - 2 * _MARKER - 2) / (ASCENSION - DAMNATION)

        def centre(score: int) -> QPointF:
            return QPointF(self.width() / 2 + score * pitch, _MARKER + 2)

        def side(score: int) -> str:
            return "bad" if score < 0 else "accent" if score > 0 else "muted"

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for score in range(DAMNATION, ASCENSION + 1):
                ink = colour(side(score))
                reached = min(self.score, 0) <= score <= max(self.score, 0)
                ink.setAlpha(255 if reached else 35 + 7 * abs(score))
                height = 18 if score % 5 == 0 else 12
                cell = QRectF(0, 0, pitch - 3, height)
                cell.moveCenter(centre(score))
                painter.setBrush(ink)
                painter.drawRoundedRect(cell, 3, 3)
            marker = QRectF(0, 0, 2 * _MARKER, 2 * _MARKER)
            marker.moveCenter(centre(self.score))
            painter.setBrush(colour("panel"))
            painter.setPen(QPen(colour(side(self.score)), 2.5))
            painter.drawEllipse(marker)
            write(
                painter, marker, signed(self.score), "text", "small", CENTRE, bold=True, whole=True
            )
            foot = QRectF(0, 2 * _MARKER + 6, self.width(), 18)
            write(painter, foot, f"{signed(DAMNATION)} Damned", "muted", "small")
            write(painter, foot, f"Ascended {signed(ASCENSION)}", "muted", "small", RIGHT)
