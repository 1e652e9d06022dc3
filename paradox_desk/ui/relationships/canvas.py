"""The diagram itself, which zooms, pans and lets its entries be dragged."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsView, QWidget

from paradox_desk.desk.relationships.placing import Point, place
from paradox_desk.desk.relationships.web import Web
from paradox_desk.desk.relationships.work import Work, between, finished
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.relationships.drawing import Drawing
from paradox_desk.ui.relationships.items import Node

FURTHEST, NEAREST, LEGIBLE = 0.15, 3.0, 0.7
_MARGIN, _LONGEST_PICTURE_SIDE = QMarginsF(30, 30, 30, 30), 8000
_ARROWS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}


class Canvas(QGraphicsView):
    """The arrow keys go from entry to entry, Enter opens one, and + and − zoom."""

    opened = Signal(str)
    selected = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._marked: Collection[str] | None = None
        self._is_untouched, self._was_dragged = True, False
        self._scene = Drawing()
        self._scene.setParent(self)
        self.setScene(self._scene)
        self.setBackgroundBrush(colour("window"))
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def nodes(self) -> dict[str, Node]:
        return self._scene.nodes

    @property
    def chosen(self) -> Node | None:
        return next((node for node in self.nodes.values() if node.isSelected()), None)

    @property
    def zoom(self) -> float:
        return self.transform().m11()

    @property
    def places(self) -> dict[str, Point]:
        return {id: (node.x(), node.y()) for id, node in self.nodes.items()}

    def draw(self, web: Web, kept: Mapping[str, Point]) -> Work[None]:
        """Entries with a `kept` place stay there. With none kept, the diagram is laid out afresh.

        The diagram that is there stays until the new one is whole.
        """
        places = yield from between(0, 0.7, place(web, kept))
        drawing = Drawing()
        yield from between(0.7, 1, drawing.fill(web, places))
        if self.chosen and (again := drawing.nodes.get(self.chosen.listed.id)):
            again.setSelected(True)
        self._scene.blockSignals(True)
        self._scene.deleteLater()
        self._scene = drawing
        drawing.setParent(self)
        self.setScene(drawing)
        drawing.selectionChanged.connect(self._selection_changed)
        self._leave_room()
        self._light()
        if not kept:
            self._is_untouched = True
            self.fit(at_least=LEGIBLE)

    def mark(self, ids: Collection[str] | None) -> None:
        """Dim all but these, and go to the first. None dims nothing."""
        self._marked = ids
        self._scene.clearSelection()
        self._light()
        if first := next((self.nodes[id] for id in ids or () if id in self.nodes), None):
            self.centerOn(first)

    def fit(self, *, at_least: float = FURTHEST) -> None:
        drawn, room = self._drawn(), self.viewport().rect()
        self.zoom_to(
            max(min(room.width() / drawn.width(), room.height() / drawn.height(), 1.2), at_least)
        )
        self.centerOn(drawn.center())

    def zoom_to(self, zoom: float) -> None:
        zoom = min(max(zoom, FURTHEST), NEAREST)
        self.setTransform(QTransform.fromScale(zoom, zoom))

    def picture(self) -> QImage:
        """All of it with every line, at twice its natural size where that is not enormous."""
        for edge in self._scene.edges:
            edge.show()
        drawn = self._drawn()
        scale = min(2, _LONGEST_PICTURE_SIDE / max(drawn.width(), drawn.height()))
        image = QImage((drawn.size() * scale).toSize(), QImage.Format.Format_RGB32)
        image.fill(colour("window"))
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._scene.render(painter, QRectF(image.rect()), drawn)
        self._light()
        return image

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_untouched:
            self.fit(at_least=LEGIBLE)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._is_untouched = False
        self.zoom_to(self.zoom * 1.0015 ** event.angleDelta().y())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if event.buttons() and (node := self.chosen):
            self._was_dragged = True
            for edge in node.edges:
                if edge.label:
                    edge.label.setPos(next(edge.label_spots()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._is_untouched = False
        if self._was_dragged:
            self._was_dragged = False
            finished(self._scene.place_labels())
            self._leave_room()
            self._light()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.chosen:
            self.opened.emit(self.chosen.listed.id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._go(_ARROWS[event.key()])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.chosen:
            self.opened.emit(self.chosen.listed.id)
        elif event.text() in ("+", "=", "-"):
            self.zoom_to(self.zoom * (0.8 if event.text() == "-" else 1.25))
        elif event.key() == Qt.Key.Key_Escape:
            self._scene.clearSelection()
        else:
            super().keyPressEvent(event)

    def _go(self, way: QPointF) -> None:
        here = (
            self.chosen.pos() if self.chosen else self.mapToScene(self.viewport().rect().center())
        )

        def detour(node: Node) -> float:
            offset = node.pos() - here
            return offset.manhattanLength() * 2 - QPointF.dotProduct(offset, way)

        ahead = [
            n
            for n in self.nodes.values()
            if not self.chosen or QPointF.dotProduct(n.pos() - here, way) > 0
        ]
        if ahead:
            self._scene.clearSelection()
            nearest = min(ahead, key=detour)
            nearest.setSelected(True)
            self.ensureVisible(nearest)

    def _drawn(self) -> QRectF:
        return self._scene.itemsBoundingRect().marginsAdded(_MARGIN)

    def _leave_room(self) -> None:
        self.setSceneRect(self._drawn().marginsAdded(_MARGIN * 40))

    def _selection_changed(self) -> None:
        self._light()
        self.selected.emit()

    def _light(self) -> None:
        self._scene.light(self.chosen, self._marked)
