"""Steps or FX as dots: what each costs or earns, against its chance."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil, floor, log10, sqrt

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from paradox_desk.base.numbers import percent
from paradox_desk.desk.rulebook.balance import WeighedBuild
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import colour, font, scaled

_MOST_NAMED, _REACH = 14, 12
_Align = Qt.AlignmentFlag


class Scatter(QWidget):
    """Those that coincide share one larger dot. Outliers are diamonds, and Simple Steps rings."""

    picked = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setMouseTracking(True)
        self._chosen: WeighedBuild | None = None
        self.show_dots((), "", "accent")

    def show_dots(self, weighed: Sequence[WeighedBuild], measure: str, ink: str) -> None:
        self._measure, self._ink = measure, ink
        self.dots: dict[tuple[float, float, bool], list[WeighedBuild]] = defaultdict(list)
        for each in weighed:
            self.dots[float(each.chance), float(each.measure), each.is_simple].append(each)
        values = [0, 1, *(value for _, value, _ in self.dots)]
        rough = (max(values) - min(values)) / 5
        unit = 10.0 ** floor(log10(rough))
        step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
        self._ticks = [
            n * step for n in range(floor(min(values) / step), ceil(max(values) / step) + 1)
        ]
        apart = ", ".join([each.name for each in weighed if each.stands_out][:_MOST_NAMED])
        self.setAccessibleDescription(f"{measure} against chance. Standing out: {apart or 'none'}.")
        self.update()

    def choose(self, chosen: WeighedBuild | None) -> None:
        self._chosen = chosen
        self.update()

    def spot(self, chance: float, value: float) -> QPointF:
        plot, low, high = self._plot, self._ticks[0], self._ticks[-1]
        up = (value - low) / (high - low) * plot.height()
        return QPointF(plot.left() + chance * plot.width(), plot.bottom() - up)

    @property
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(*map(scaled, (48, 28, -22, -38)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        near = self._near(event.position())
        lines = [f"{each.name} ({each.owner}): {percent(each.chance)}" for each in near[:8]]
        more = f"and {len(near) - 8} more" if near[8:] else ""
        QToolTip.showText(event.globalPosition().toPoint(), tip(*lines, more), self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if near := self._near(event.position()):
            after = near.index(self._chosen) + 1 if self._chosen in near else 0
            self.picked.emit(near[after % len(near)])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font("small"))
            self._paint_axes(painter)
            taken = [self._paint_dot(painter, *dot, held) for dot, held in self.dots.items()]
            if self._chosen:
                painter.setPen(QPen(colour("text"), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(self._spot_of(self._chosen), _REACH, _REACH)
            self._paint_names(painter, taken)

    def _spot_of(self, each: WeighedBuild) -> QPointF:
        return self.spot(float(each.chance), float(each.measure))

    def _near(self, point: QPointF) -> list[WeighedBuild]:
        away = {dot: (self.spot(*dot[:2]) - point).manhattanLength() for dot in self.dots}
        near = sorted((dot for dot in away if away[dot] <= _REACH), key=away.__getitem__)
        return [each for dot in near for each in self.dots[dot]]

    def _paint_axes(self, painter: QPainter) -> None:
        plot, line, wide = self._plot, scaled(16), scaled(48)
        for value in self._ticks:
            y = self.spot(0, value).y()
            painter.setPen(colour("line" if value else "strong_line"))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(colour("muted"))
            right = _Align.AlignRight | _Align.AlignVCenter
            painter.drawText(
                QRectF(0, y - line / 2, scaled(38), line), right, f"{value:g}".replace("-", "−")
            )
        for share in range(0, 101, 25):
            x = self.spot(share / 100, 0).x()
            painter.drawText(
                QRectF(x - wide / 2, plot.bottom() + 6, wide, line), _Align.AlignCenter, f"{share}%"
            )
        painter.drawText(QRectF(0, 0, self.width(), line), _Align.AlignLeft, self._measure)
        foot = QRectF(plot.left(), plot.bottom() + 6 + line, plot.width(), line)
        painter.drawText(foot, _Align.AlignCenter, "Chance")

    def _paint_dot(
        self,
        painter: QPainter,
        chance: float,
        value: float,
        is_simple: bool,
        held: list[WeighedBuild],
    ) -> QRectF:
        centre, radius = self.spot(chance, value), min(3 + 1.5 * sqrt(len(held)), 10)
        ink = colour(self._ink)
        ink.setAlphaF(0.75)
        painter.setPen(QPen(colour("muted"), 1.5) if is_simple else QPen(colour("panel"), 1))
        if any(each.stands_out for each in held):
            painter.setBrush(colour("warning"))
            corners = ((0, -1), (1, 0), (0, 1), (-1, 0))
            painter.drawPolygon([centre + QPointF(*each) * (radius + 3) for each in corners])
        else:
            painter.setBrush(Qt.BrushStyle.NoBrush if is_simple else ink)
            painter.drawEllipse(centre, radius, radius)
        return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)

    def _paint_names(self, painter: QPainter, taken: list[QRectF]) -> None:
        """Outliers first, and each only where it covers nothing."""
        groups = sorted(self.dots.values(), key=lambda held: not any(e.stands_out for e in held))
        metrics = painter.fontMetrics()
        for held in groups[:_MOST_NAMED]:
            first = held[0]
            name = metrics.elidedText(first.name, Qt.TextElideMode.ElideRight, scaled(150))
            name += f" +{len(held) - 1}" if held[1:] else ""
            name = f"Simple Steps: {len(held)}" if first.is_simple else name
            centre, width = self._spot_of(first), metrics.horizontalAdvance(name) + 2
            for left in (centre.x() + _REACH + 2, centre.x() - _REACH - 2 - width):
                box = QRectF(left, centre.y() - scaled(8), width, scaled(16))
                if scaled(44) < left < self.width() - width and not any(map(box.intersects, taken)):
                    painter.fillRect(box, colour("panel"))
                    painter.setPen(colour("warning" if first.stands_out else "muted"))
                    painter.drawText(box, _Align.AlignCenter, name)
                    taken.append(box)
                    break
