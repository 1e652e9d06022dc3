"""Each Actor's path between damnation and ascension, deed by deed."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from paradox_desk.base.numbers import signed
from paradox_desk.rules.rulebook.morality import ASCENSION, DAMNATION
from paradox_desk.ui.kit.theme import colour, font
from paradox_desk.ui.kit.widgets.painting import Axes, Chart, write

_INKS = ("actor", "agent", "step", "fx", "good", "muted")


class PathChart(Chart):
    """Each line is named at its end, so no colour has to be looked up."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.paths: Sequence[tuple[str, Sequence[int]]] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_paths(self, paths: Sequence[tuple[str, Sequence[int]]]) -> None:
        self.paths = sorted(paths, key=lambda pair: -pair[1][-1])
        told = (f"{name}: {', '.join(map(signed, path))}" for name, path in self.paths)
        self.setAccessibleDescription("; ".join(told))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(300, 26 * font().pixelSize())

    def paint(self, painter: QPainter) -> None:
        line = font().pixelSize() + 4
        plot = QRectF(2.2 * line, line + 2, self.width() - 11 * line, self.height() - 2 * line - 4)
        pitch = plot.width() / max([len(path) - 1 for _, path in self.paths] + [1])
        axes = Axes(plot, DAMNATION, ASCENSION)
        for score in range(DAMNATION, ASCENSION + 1, 5):
            ink = {DAMNATION: "bad", ASCENSION: "good"}.get(score, "")
            axes.paint_level(painter, score, signed(score), ink)
        left, wide = round(plot.left()), round(plot.width())
        write(painter, QRect(left, 0, wide, line), "Ascension", "good", "small", bold=True)
        write(
            painter,
            QRect(left, self.height() - line, wide, line),
            "Damnation",
            "bad",
            "small",
            bold=True,
        )
        free_from = 0.0
        for place, (name, path) in enumerate(self.paths):
            ink = _INKS[place % len(_INKS)]
            points = [
                QPointF(plot.left() + i * pitch, axes.y(score)) for i, score in enumerate(path)
            ]
            painter.setPen(QPen(colour(ink), 1, Qt.PenStyle.DotLine))
            painter.drawLine(points[-1], QPointF(plot.right(), points[-1].y()))
            painter.setPen(QPen(colour(ink), 2.5))
            painter.setBrush(colour("panel"))
            painter.drawPolyline(points)
            for point in points:
                painter.drawEllipse(point, 3.5, 3.5)
            room_below = (len(self.paths) - place) * line
            top = min(max(points[-1].y() - line / 2, free_from), self.height() - room_below)
            free_from = top + line
            room = QRect(round(plot.right()) + 8, round(top), round(8.5 * line), line)
            write(painter, room, f"{signed(path[-1])} {name}", ink, "small", bold=True)
