"""The map itself, which zooms, pans and lets its entries be dragged."""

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
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QWidget

from paradox_desk.desk.relationship_map.placing import Point, place
from paradox_desk.desk.relationship_map.web import Web
from paradox_desk.ui.relationship_map.items import Edge, Node
from paradox_desk.ui.theme import colour

FURTHEST, NEAREST, LEGIBLE = 0.15, 3.0, 0.7
_MARGIN, _DIM, _LONGEST_PICTURE_SIDE = QMarginsF(30, 30, 30, 30), 0.18, 8000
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
        self.nodes: dict[str, Node] = {}
        self.edges: list[Edge] = []
        self._marked: Collection[str] | None = None
        self._is_untouched = True
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self._scene)
        self.setBackgroundBrush(colour("window"))
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scene.selectionChanged.connect(self._selection_changed)

    @property
    def chosen(self) -> Node | None:
        return next((node for node in self.nodes.values() if node.isSelected()), None)

    @property
    def zoom(self) -> float:
        return self.transform().m11()

    @property
    def places(self) -> dict[str, Point]:
        return {id: (node.x(), node.y()) for id, node in self.nodes.items()}

    def show_web(self, web: Web, kept: Mapping[str, Point]) -> None:
        """Entries with a `kept` place stay there. With none kept, the map is laid out afresh."""
        chosen = self.chosen.listed.id if self.chosen else ""
        self.nodes, self.edges = {}, []
        self._scene.clear()
        places = place(web, kept)
        for listed in web.entries:
            self.nodes[listed.id] = node = Node(listed)
            node.setPos(*places[listed.id])
            self._scene.addItem(node)
        for strand in web.strands:
            self.edges.append(
                edge := Edge(strand, self.nodes[strand.source], self.nodes[strand.target])
            )
            self._scene.addItem(edge)
            self._scene.addItem(edge.label)
        if chosen in self.nodes:
            self.nodes[chosen].setSelected(True)
        self._settle()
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
        """The whole map, at twice its natural size where that is not enormous."""
        drawn = self._drawn()
        scale = min(2, _LONGEST_PICTURE_SIDE / max(drawn.width(), drawn.height()))
        image = QImage((drawn.size() * scale).toSize(), QImage.Format.Format_RGB32)
        image.fill(colour("window"))
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._scene.render(painter, QRectF(image.rect()), drawn)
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
            for edge in node.edges:
                edge.label.setPos(edge.label_spots()[0])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._is_untouched = False
        self._settle()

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

    def _settle(self) -> None:
        """Put each label on the first clear spot along its line, and leave room to pan."""
        filled = [node.sceneBoundingRect() for node in self.nodes.values()]
        for edge in (each for each in self.edges if each.label.text):
            frames = [edge.label.boundingRect().translated(spot) for spot in edge.label_spots()]
            clear = next((f for f in frames if not any(map(f.intersects, filled))), None)
            edge.label.setPos((clear or frames[0]).center())
            edge.label.is_crowded = clear is None
            filled += [clear] if clear else []
        self.setSceneRect(self._drawn().marginsAdded(_MARGIN * 40))
        self._light()

    def _selection_changed(self) -> None:
        self._light()
        self.selected.emit()

    def _light(self) -> None:
        """The chosen entry and its ties stand out. A label with no clear spot shows only then."""
        chosen, bright = self.chosen, self._marked
        if chosen:
            bright = {end.listed.id for edge in chosen.edges for end in edge.ends} | {
                chosen.listed.id
            }
        for id, node in self.nodes.items():
            node.setOpacity(1 if bright is None or id in bright else _DIM)
        for edge in self.edges:
            edge.lit = chosen in edge.ends
            opacity = 1 if bright is None or edge.lit else _DIM
            edge.setOpacity(opacity)
            edge.label.setOpacity(opacity)
            edge.label.setVisible(bool(edge.label.text) and (edge.lit or not edge.label.is_crowded))
        self.viewport().update()
