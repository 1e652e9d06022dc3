"""A grid of things that a character can do, each picked with one click or by keys."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QCursor, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from paradox_desk.ui.kit.theme import colour, font
from paradox_desk.ui.kit.widgets.painting import RIGHT, Index, Stamps, write
from paradox_desk.ui.kit.widgets.rule_link import lead_to_rule

_USABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


@dataclass(frozen=True)
class Tile:
    """A `barred` tile can still be picked, so that it can say why not."""

    key: str
    name: str
    figure: str
    tip: str = ""
    ink: str = "text"
    barred: bool = False
    rule: str = ""


class Tiles(QListWidget):
    """Typing a name's first letters goes to it, Enter picks it, and Shift+F1 shows its rule."""

    picked = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tiles: Sequence[Tile] = ()
        self.narrowest, self.is_tall = 13, False
        """A tile's least width, in the type's height, and whether its figure is under its name."""
        self.marked, self._stamps = "", Stamps(_draw)
        self.setItemDelegate(_Delegate(self))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.itemClicked.connect(self._pick)
        self.currentRowChanged.connect(self._lead_to_rule)
        self._arrange()

    def show_tiles(self, tiles: Sequence[Tile], marked: str = "") -> None:
        if (tiles, marked) == (self.tiles, self.marked):
            return
        earlier, self.tiles, self.marked = self.tiles, tiles, marked
        while self.count() > len(tiles):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(tiles) - self.count()))
        for row, tile in enumerate(tiles):
            if row >= len(earlier) or tile != earlier[row]:
                self.item(row).setText(f"{tile.name}, {tile.figure}" if tile.key else "")
                self.item(row).setFlags(_USABLE if tile.key else Qt.ItemFlag.NoItemFlags)
                self.item(row).setToolTip(tile.tip)
        self._arrange()
        self._lead_to_rule()
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """In one pass, which takes half as long as a call from Qt for each tile."""
        viewport, due, scale = self.viewport(), event.rect(), self.devicePixelRatioF()
        lit = {self.currentRow()} if self.hasFocus() else set()
        if viewport.underMouse():
            lit.add(self.indexAt(viewport.mapFromGlobal(QCursor.pos())).row())
        width, height = self.gridSize().width(), self.gridSize().height()
        first, last = (max(y // height, 0) * self._columns for y in (due.top(), due.bottom()))
        with QPainter(viewport) as painter:
            for place, tile in enumerate(self.tiles[first : last + self._columns], first):
                if tile.key:
                    row, column = divmod(place, self._columns)
                    frame = QRect(column * width, row * height, width, height)
                    marks = tile.key == self.marked, place in lit, self.is_tall
                    self._stamps.stamp(painter, frame, scale, tile, *marks)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentItem():
            self._pick(self.currentItem())
        elif event.text().isdecimal():
            event.ignore()  # It may be a real die.
        else:
            super().keyPressEvent(event)

    def _arrange(self) -> None:
        room, unit = self.viewport().width() - 2, font().pixelSize()
        self._columns = columns = max(room // (self.narrowest * unit), 1)
        cell = QSize(room // columns, 3 * unit + 2 if self.is_tall else 2 * unit + 4)
        if cell != self.gridSize():
            self.setGridSize(cell)
        self.setFixedHeight(-(-self.count() // columns) * cell.height() + 2)

    def _lead_to_rule(self) -> None:
        row = self.currentRow()
        lead_to_rule(self, self.tiles[row].rule if 0 <= row < len(self.tiles) else "")

    def _pick(self, item: QListWidgetItem) -> None:
        if key := self.tiles[self.row(item)].key:
            self.picked.emit(key)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: Tiles) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()


def _draw(painter: QPainter, frame: QRect, tile: Tile, marked: bool, lit: bool, tall: bool) -> None:
    frame.adjust(1, 2, -3, -2)
    edge = QPen(colour("accent" if lit or marked else "line"), 1)
    edge.setStyle(Qt.PenStyle.DashLine if tile.barred and not lit else Qt.PenStyle.SolidLine)
    painter.setPen(edge)
    painter.setBrush(colour("accent_wash" if marked else "panel" if tile.barred else "field"))
    painter.drawRoundedRect(QRectF(frame).translated(0.5, 0.5), 6, 6)
    frame.adjust(8, 0, -6, 0)
    if tall and tile.figure:
        half = frame.height() // 2
        write(painter, frame.adjusted(0, half, 0, -2), tile.figure, "muted", "small")
        frame.adjust(0, 3, 0, 1 - half)
    else:
        width = write(painter, frame, tile.figure, "muted", "small", RIGHT)
        frame.setRight(frame.right() - width - 3)
    write(painter, frame, tile.name, "muted" if tile.barred else tile.ink, bold=tile.ink != "text")
