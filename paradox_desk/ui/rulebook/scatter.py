"""Steps or FX as dots: what each costs or earns, against its chance."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil, floor, log10, sqrt

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from paradox_desk.desk.rulebook.balance import WeighedBuild
from paradox_desk.desk.rulebook.consequence import chance_in_words
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import colour, font, scaled
from paradox_desk.ui.kit.widgets.painting import CENTRE, Axes, Chart, foot_height, write

_MOST_NAMED, _REACH = 14, 12


class Scatter(Chart):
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
            self.dots[float(each.chance or 0), float(each.measure), each.is_simple].append(each)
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
        axes = self._axes
        return QPointF(axes.plot.left() + chance * axes.plot.width(), axes.y(value))

    @property
    def _axes(self) -> Axes:
        plot = QRectF(self.rect()).adjusted(scaled(48), scaled(28), -scaled(22), -foot_height(2))
        return Axes(plot, self._ticks[0], self._ticks[-1])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        near = self._near(event.position())
        lines = [f"{each.name} ({each.owner}): {chance_in_words(each.chance)}" for each in near[:8]]
        more = f"and {len(near) - 8} more" if near[8:] else ""
        QToolTip.showText(event.globalPosition().toPoint(), tip(*lines, more), self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if near := self._near(event.position()):
            after = near.index(self._chosen) + 1 if self._chosen in near else 0
            self.picked.emit(near[after % len(near)])

    def paint(self, painter: QPainter) -> None:
        self._paint_axes(painter)
        taken = [self._paint_dot(painter, *dot, held) for dot, held in self.dots.items()]
        if self._chosen:
            painter.setPen(QPen(colour("text"), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(self._spot_of(self._chosen), _REACH, _REACH)
        self._paint_names(painter, taken)

    def _spot_of(self, each: WeighedBuild) -> QPointF:
        return self.spot(float(each.chance or 0), float(each.measure))

    def _near(self, point: QPointF) -> list[WeighedBuild]:
        away = {dot: (self.spot(*dot[:2]) - point).manhattanLength() for dot in self.dots}
        near = sorted((dot for dot in away if away[dot] <= _REACH), key=away.__getitem__)
        return [each for dot in near for each in self.dots[dot]]

    def _paint_axes(self, painter: QPainter) -> None:
        axes = self._axes
        for value in self._ticks:
            axes.paint_level(painter, value, f"{value:g}".replace("-", "−"))
        for share in range(0, 101, 25):
            axes.label_foot(painter, self.spot(share / 100, 0).x(), f"{share}%")
        axes.label_foot(painter, axes.plot.center().x(), "Chance", row=1)
        write(painter, QRectF(0, 0, self.width(), scaled(16)), self._measure, "muted", "small")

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
        metrics = QFontMetrics(font("small"))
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
                    ink = "warning" if first.stands_out else "muted"
                    write(painter, box, name, ink, "small", CENTRE)
                    taken.append(box)
                    break
