"""One web as Qt's items, with its labels kept clear of each other."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import product
from math import dist

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsScene

from paradox_desk.desk.relationships.placing import CELL, Cell, Point
from paradox_desk.desk.relationships.web import Strand, Web
from paradox_desk.desk.relationships.work import Work, between
from paradox_desk.ui.relationships.items import Edge, Node

MOST_LINES = 500
"""More would hide each other, and be slow to paint. The rest wait until their entry is chosen."""
_DIM = 0.18


class Drawing(QGraphicsScene):
    def __init__(self) -> None:
        super().__init__()
        self.nodes: dict[str, Node] = {}
        self.edges: list[Edge] = []
        self._lit: list[Edge] = []
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)

    def fill(self, web: Web, places: Mapping[str, Point]) -> Work[None]:
        for listed in web.entries:
            self.nodes[listed.id] = node = Node(listed)
            node.setPos(*places[listed.id])
            self.addItem(node)
            yield 0

        def precedence(strand: Strand) -> tuple[bool, float]:
            return not strand.is_relationship, dist(places[strand.source], places[strand.target])

        for strand in sorted(web.strands, key=precedence):
            edge = Edge(strand, self.nodes[strand.source], self.nodes[strand.target])
            self.edges.append(edge)
            self.addItem(edge)
            edge.boundingRect()  # Qt keeps it, and would otherwise work them all out in one paint.
            if edge.label:
                self.addItem(edge.label)
            yield 0.8 * len(self.edges) / len(web.strands)
        yield from between(0.8, 1, self.place_labels())

    def place_labels(self) -> Work[None]:
        """Put each label on the first clear spot along its line."""
        filled = _Filled()
        for node in self.nodes.values():
            filled.add(node.sceneBoundingRect())
        for done, edge in enumerate(self.edges):
            if label := edge.label:
                frames = map(label.boundingRect().translated, edge.label_spots())
                clear = next(filter(filled.is_clear, frames), None) if done < MOST_LINES else None
                label.setPos(next(edge.label_spots()) if clear is None else clear.center())
                label.is_crowded = clear is None
                if clear is not None:
                    filled.add(clear)
                yield done / len(self.edges)

    def light(self, chosen: Node | None, marked: Collection[str] | None) -> None:
        """The chosen entry and its ties stand out. A label with no clear spot shows only then."""
        for edge in self._lit:
            edge.light(on=False)
        self._lit, bright = chosen.edges if chosen else [], marked
        for edge in self._lit:
            edge.light(on=True)
        if chosen:
            bright = {chosen.listed.id, *(end.listed.id for edge in self._lit for end in edge.ends)}
        for id, node in self.nodes.items():
            node.setOpacity(1 if bright is None or id in bright else _DIM)
        for place, edge in enumerate(self.edges):
            is_lit = chosen in edge.ends
            edge.setVisible(is_lit or place < MOST_LINES)
            opacity = 1 if bright is None or is_lit else _DIM
            edge.setOpacity(opacity)
            if edge.label:
                edge.label.setOpacity(opacity)
                edge.label.setVisible(is_lit or not edge.label.is_crowded)


class _Filled:
    """The frames that are taken, filed by cell so that only near ones are compared."""

    def __init__(self) -> None:
        self._frames: defaultdict[Cell, list[QRectF]] = defaultdict(list)

    def add(self, frame: QRectF) -> None:
        for cell in _cells_under(frame):
            self._frames[cell].append(frame)

    def is_clear(self, frame: QRectF) -> bool:
        return not any(any(map(frame.intersects, self._frames[c])) for c in _cells_under(frame))


def _cells_under(frame: QRectF) -> list[Cell]:
    columns = range(int(frame.left() // CELL[0]), int(frame.right() // CELL[0]) + 1)
    rows = range(int(frame.top() // CELL[1]), int(frame.bottom() // CELL[1]) + 1)
    return list(product(columns, rows))
