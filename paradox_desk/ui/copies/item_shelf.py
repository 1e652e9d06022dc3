"""A list of library items, which can be dragged out of it."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from paradox_desk.desk.library.catalogue import LibraryItem
from paradox_desk.ui.kit.kinds import icon_of, look_of
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.entry_drops import ENTRIES, carrying
from paradox_desk.ui.kit.widgets.painting import RIGHT, Index, write
from paradox_desk.ui.kit.widgets.pick_list import PickList

_ID = Qt.ItemDataRole.UserRole
_ROW, _ABOUT, _FIGURE = 26, 92, 76


class ItemShelf(PickList):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.offered: dict[str, LibraryItem] = {}
        self.setUniformItemSizes(True)
        self.setItemDelegate(_Columns(self))

    @property
    def chosen(self) -> LibraryItem | None:
        row = self.currentItem()
        return self.offered.get(row.data(_ID)) if row else None

    def show_items(self, items: Sequence[LibraryItem]) -> None:
        """Whatever was chosen stays so, if it is still there."""
        if list(items) == list(self.offered.values()):
            return
        was, top = self.chosen, self.verticalScrollBar().value()
        self.blockSignals(True)
        self.clear()
        self.offered = {each.held.id: each for each in items}
        heading = None
        for item in items:
            if heading != item.is_starter:
                heading = item.is_starter
                row = QListWidgetItem("Starter pack" if heading else "This campaign", self)
                row.setFlags(Qt.ItemFlag.NoItemFlags)
            row = QListWidgetItem(icon_of(look_of(item.held)), item.name, self)
            row.setData(_ID, item.held.id)
            row.setToolTip(tip(item.name, item.about))
        self.verticalScrollBar().setValue(top)
        if items:
            self.choose(was.held.id if was and was.held.id in self.offered else items[0].held.id)
        self.blockSignals(False)

    def choose(self, id: str) -> None:
        rows = map(self.item, range(self.count()))
        self.setCurrentItem(next(row for row in rows if row.data(_ID) == id))

    def mimeTypes(self) -> list[str]:
        return [ENTRIES]

    def mimeData(self, items: Sequence[QListWidgetItem]) -> QMimeData:
        return carrying(each.data(_ID) for each in items)

    def startDrag(self, supportedActions: Qt.DropAction) -> None:
        """Always as a copy: after a move, Qt would take the row out itself."""
        super().startDrag(Qt.DropAction.CopyAction)


class _Columns(QStyledItemDelegate):
    """Paints a heading, or an item's name, what it is, and its figure."""

    def __init__(self, shelf: ItemShelf) -> None:
        super().__init__(shelf)
        self._shelf = shelf

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, scaled(_ROW))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        shelf, frame = self._shelf, getattr(option, "rect")  # noqa: B009  (not in every stub)
        item, room = shelf.offered.get(index.data(_ID)), frame.adjusted(4, 0, -6, 0)
        if item is None:
            write(painter, room, index.data(), "muted", "small", bold=True)
            return
        shelf.style().drawPrimitive(
            QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, shelf
        )
        icon_of(look_of(item.held)).paint(
            painter, QRect(room.left(), room.top(), 16, room.height())
        )
        figure = room.width() - scaled(_FIGURE)
        about = figure - max(scaled(_ABOUT), frame.width() // 3)
        ink = "accent" if shelf.hasFocus() and index.row() == shelf.currentRow() else "text"
        write(painter, room.adjusted(22, 0, about - room.width() - 6, 0), item.name, ink)
        write(painter, room.adjusted(about, 0, figure - room.width(), 0), item.about, "muted")
        write(painter, room.adjusted(figure, 0, 0, 0), item.figure, "text", align=RIGHT)
