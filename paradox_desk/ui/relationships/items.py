"""How entries and their ties are drawn in the diagram."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsPathItem,
    QGraphicsPolygonItem,
    QStyleOptionGraphicsItem,
    QWidget,
)

from paradox_desk.desk.relationships.web import Strand
from paradox_desk.store.reader import Listed
from paradox_desk.text import readable
from paradox_desk.ui.kit.kinds import icon_of, ink_of, look_of
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import colour, font
from paradox_desk.ui.kit.widgets.painting import CENTRE, write

_WIDEST, _HEIGHT, _TEXT_PIXELS, _BOW = 172, 28, 13, 34
_Flag = QGraphicsItem.GraphicsItemFlag


def _font(*, small: bool = False, italic: bool = False) -> QFont:
    """The diagram has a zoom of its own, so its text keeps one size."""
    face = font()
    face.setPixelSize(_TEXT_PIXELS - small)
    face.setItalic(italic)
    return face


class Node(QGraphicsItem):
    def __init__(self, listed: Listed) -> None:
        super().__init__()
        self.listed, self.edges = listed, list["Edge"]()
        self._look, self._face = look_of(listed), _font(italic=not listed.public)
        metrics = QFontMetricsF(self._face)
        self._name = metrics.elidedText(
            readable(listed.name), Qt.TextElideMode.ElideRight, _WIDEST - 40
        )
        width = metrics.horizontalAdvance(self._name) + 40
        self.frame = QRectF(-width / 2, -_HEIGHT / 2, width, _HEIGHT)
        self.setFlags(_Flag.ItemIsMovable | _Flag.ItemIsSelectable | _Flag.ItemSendsGeometryChanges)
        self.setToolTip(tip(listed.name, listed.kind.label + ("" if listed.public else ", secret")))
        self.setZValue(2)

    def boundingRect(self) -> QRectF:
        return self.frame.adjusted(-2, -2, 2, 2)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        ink, chosen = ink_of(self._look), self.isSelected()
        edge = QPen(
            colour("accent" if chosen else "strong_line" if ink == "muted" else ink),
            2.5 if chosen else 1.2,
        )
        edge.setStyle(Qt.PenStyle.SolidLine if self.listed.public else Qt.PenStyle.DashLine)
        painter.setPen(edge)
        painter.setBrush(colour("panel" if self.listed.public else "secret_wash"))
        painter.drawRoundedRect(self.frame, 9, 9)
        icon_of(self._look).paint(painter, QRect(round(self.frame.left()) + 8, -8, 16, 16))
        room, ink = self.frame.adjusted(29, 0, 0, 0), "text" if self.listed.public else "secret"
        write(painter, room, self._name, ink, self._face, whole=True)

    def itemChange(self, change: QGraphicsItem.GraphicsItemChange, value: Any) -> Any:
        if change == QGraphicsItem.GraphicsItemChange.ItemPositionHasChanged:
            for edge in self.edges:
                edge.follow()
        return value


class Edge(QGraphicsPathItem):
    """A relationship is an arrow, bowed so that one each way can be told apart. A link is faint.

    There may be thousands, so Qt paints them by itself.
    """

    def __init__(self, strand: Strand, source: Node, target: Node) -> None:
        super().__init__()
        self.strand, self.ends = strand, (source, target)
        self._ink = "step" if strand.is_relationship else "strong_line"
        self._ink = self._ink if strand.public else "secret"
        text = readable(", ".join(strand.labels))
        self.label = TieLabel(text, self._ink) if text else None
        self._head = QGraphicsPolygonItem(self) if strand.is_relationship else None
        if self._head:
            self._head.setPen(Qt.PenStyle.NoPen)
            self._head.setBrush(colour(self._ink))
        self.setZValue(strand.is_relationship)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        source.edges.append(self)
        target.edges.append(self)
        self.light(on=False)
        self.follow()

    def light(self, *, on: bool) -> None:
        ink = colour(self._ink)
        if not (self.strand.is_relationship or on):
            ink.setAlpha(170 if self.strand.public else 110)
        pen = QPen(ink, 1 + 0.4 * self.strand.is_relationship + 0.7 * on)
        # A line of one pixel at any zoom is many times quicker to paint.
        pen.setCosmetic(pen.widthF() == 1)
        self.setPen(pen)

    def follow(self) -> None:
        source, target = self.ends
        line = QLineF(source.pos(), target.pos())
        path = QPainterPath(line.p1())
        if self._head and line.length():
            across = QPointF(line.dy(), -line.dx()) * (_BOW / line.length())
            path.quadTo(line.center() + across, line.p2())
            rim = target.frame.translated(target.pos()).adjusted(-2, -2, 2, 2)
            shares = (1 - step / 200 for step in range(200))
            share = next(
                (each for each in shares if not rim.contains(path.pointAtPercent(each))), 0.5
            )
            point, angle = path.pointAtPercent(share), path.angleAtPercent(share)
            barbs = (point + QLineF.fromPolar(11, angle + turn).p2() for turn in (155, 205))
            self._head.setPolygon(QPolygonF([point, *barbs]))
        else:
            path.lineTo(line.p2())
        self.setPath(path)

    def label_spots(self) -> Iterator[QPointF]:
        return map(self.path().pointAtPercent, (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74))


class TieLabel(QGraphicsItem):
    """The words on a tie in the diagram."""

    def __init__(self, text: str, ink: str) -> None:
        super().__init__()
        metrics = QFontMetricsF(_font(small=True))
        self.text, self._ink = metrics.elidedText(text, Qt.TextElideMode.ElideRight, 150), ink
        width = metrics.horizontalAdvance(self.text) + 8
        self._frame = QRectF(-width / 2, -8, width, 16)
        self.setToolTip(tip(text))
        self.is_crowded = False
        self.setZValue(3)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    def boundingRect(self) -> QRectF:
        return self._frame

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("window"))
        painter.drawRoundedRect(self._frame, 4, 4)
        write(painter, self._frame, self.text, self._ink, _font(small=True), CENTRE, whole=True)
