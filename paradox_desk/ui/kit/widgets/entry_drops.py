"""Entries as they are dragged: their ids, one to a line."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QDrag, QDropEvent
from PySide6.QtWidgets import QTreeWidget, QWidget

ENTRIES = "application/x-paradox-desk-entries"


def carrying(ids: Iterable[str]) -> QMimeData:
    data = QMimeData()
    data.setData(ENTRIES, "\n".join(ids).encode())
    return data


def carried(data: QMimeData, kind: str = ENTRIES) -> list[str]:
    return bytes(data.data(kind).data()).decode(errors="replace").splitlines()


def drag_selected(tree: QTreeWidget) -> None:
    """Always as a copy: after a move, Qt would take the rows out itself."""
    items, drag = tree.selectedItems(), QDrag(tree)
    drag.setMimeData(tree.mimeData(items))
    drag.setPixmap(items[0].icon(0).pixmap(24))
    drag.exec(Qt.DropAction.CopyAction)


class EntryDrops(QObject):
    """Lets entries be dropped on a widget."""

    dropped = Signal(list)

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QDropEvent) and (ids := carried(event.mimeData()))):
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            self.dropped.emit(ids)
        return True
