"""Entries as they are dragged: their ids, one to a line."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QMimeData, QObject, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

ENTRIES = "application/x-paradox-desk-entries"


def carrying(ids: Iterable[str]) -> QMimeData:
    data = QMimeData()
    data.setData(ENTRIES, "\n".join(ids).encode())
    return data


def carried(data: QMimeData, kind: str = ENTRIES) -> list[str]:
    return bytes(data.data(kind).data()).decode(errors="replace").splitlines()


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
