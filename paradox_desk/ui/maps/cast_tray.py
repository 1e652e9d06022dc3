"""The scene's cast, beside its map, from where each is dragged on as a token."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from paradox_desk.store.reader import Listed
from paradox_desk.text import readable
from paradox_desk.ui.kit.kinds import icon_of, look_of

CAST = "application/x-paradox-desk-cast"
ID = Qt.ItemDataRole.UserRole


class CastTray(QListWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.cast: Sequence[Listed] = ()
        self.setDragDropMode(QListWidget.DragDropMode.DragOnly)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_cast(self, cast: Sequence[Listed]) -> None:
        if cast != self.cast:
            self.cast = cast
            self.clear()
            for each in cast:
                item = QListWidgetItem(icon_of(look_of(each)), readable(each.name))
                item.setData(ID, each.id)
                self.addItem(item)

    def mimeData(self, items: Sequence[QListWidgetItem]) -> QMimeData:
        data = QMimeData()
        data.setData(CAST, items[0].data(ID).encode())
        return data
