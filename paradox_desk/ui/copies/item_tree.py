"""A list of library items, which can be dragged out of it."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QMimeData, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from paradox_desk.desk.library.catalogue import LibraryItem
from paradox_desk.ui.kit.kinds import icon_of, look_of
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import colour, font, scaled
from paradox_desk.ui.kit.widgets.entry_drops import ENTRIES, carrying, drag_selected

_ID = Qt.ItemDataRole.UserRole
_ENTER, _ARROWS = (Qt.Key.Key_Return, Qt.Key.Key_Enter), (Qt.Key.Key_Up, Qt.Key.Key_Down)
_ROW, _ABOUT, _FIGURE = 26, 92, 76


class ItemTree(QTreeWidget):
    """`taken` comes on a double click or Enter."""

    taken = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._search: QWidget | None = None
        self.items: dict[str, LibraryItem] = {}
        self.setColumnCount(3)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().resizeSection(2, scaled(_FIGURE))
        self.setIconSize(QSize(16, 16))
        self.itemDoubleClicked.connect(self.taken)

    @property
    def chosen(self) -> LibraryItem | None:
        row = self.currentItem()
        return self.items.get(row.data(0, _ID)) if row else None

    def show_items(self, items: Sequence[LibraryItem]) -> None:
        """Whatever was chosen stays so, if it is still there."""
        if list(items) == list(self.items.values()):
            return
        was, top = self.chosen, self.verticalScrollBar().value()
        self.blockSignals(True)
        self.clear()
        self.items = {each.held.id: each for each in items}
        rows, heading = [], None
        for item in items:
            if heading != item.is_starter:
                heading = item.is_starter
                rows.append(_heading("Starter pack" if heading else "This campaign"))
            rows.append(_row(item))
        self.addTopLevelItems(rows)
        self.verticalScrollBar().setValue(top)
        if items:
            self.choose(was.held.id if was and was.held.id in self.items else items[0].held.id)
        self.blockSignals(False)

    def choose(self, id: str) -> None:
        rows = map(self.topLevelItem, range(self.topLevelItemCount()))
        self.setCurrentItem(next(row for row in rows if row and row.data(0, _ID) == id))

    def worked_from(self, search: QWidget) -> None:
        """The arrows and Enter, pressed in that field, act on the list."""
        search.installEventFilter(self)
        self._search = search

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_press = event.type() == QEvent.Type.KeyPress and watched is self._search
        if is_press and isinstance(event, QKeyEvent) and event.key() in (*_ENTER, *_ARROWS):
            self.keyPressEvent(event)
            return True
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.header().resizeSection(1, max(scaled(_ABOUT), self.viewport().width() // 3))
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENTER:
            self.taken.emit()
        else:
            super().keyPressEvent(event)

    def mimeTypes(self) -> list[str]:
        return [ENTRIES]

    def mimeData(self, items: Sequence[QTreeWidgetItem]) -> QMimeData:
        return carrying(each.data(0, _ID) for each in items)

    def startDrag(self, supportedActions: Qt.DropAction) -> None:
        drag_selected(self)


def _heading(text: str) -> QTreeWidgetItem:
    row = QTreeWidgetItem([text])
    row.setSizeHint(0, QSize(0, scaled(_ROW)))
    row.setFlags(Qt.ItemFlag.NoItemFlags)
    row.setFont(0, font("small", bold=True))
    row.setForeground(0, colour("muted"))
    return row


def _row(item: LibraryItem) -> QTreeWidgetItem:
    row = QTreeWidgetItem([item.name, item.about, item.figure])
    row.setData(0, _ID, item.held.id)
    row.setIcon(0, icon_of(look_of(item.held)))
    row.setToolTip(0, tip(item.name, item.about))
    row.setForeground(1, colour("muted"))
    row.setTextAlignment(2, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return row
