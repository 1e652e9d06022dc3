"""Dragging in the outline: entries and folders into folders, and entries to the trash."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QTreeWidgetItem

from paradox_desk.desk.entries import editing, filing
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.entry_drops import ENTRIES, carried, carrying, drag_selected
from paradox_desk.ui.outline.branch import Branch, Folder
from paradox_desk.ui.outline.tree import FOUND, TRASH, OutlineTree

FOLDER = "application/x-paradox-desk-folder"


class DraggingTree(OutlineTree):
    def allow_dragging(self, session: Session) -> None:
        self._desk = session.desk
        self.setDragDropMode(OutlineTree.DragDropMode.DragDrop)
        self.setAutoExpandDelay(600)

    def mimeTypes(self) -> list[str]:
        return [ENTRIES, FOLDER]

    def mimeData(self, items: Sequence[QTreeWidgetItem]) -> QMimeData:
        rows = [item.row for item in items if isinstance(item, Branch) and item.row]
        data = carrying(row.id for row in rows if not isinstance(row, Folder))
        if len(rows) == 1 and isinstance(rows[0], Folder):
            data.setData(FOLDER, rows[0].path.encode())
        return data

    def startDrag(self, supportedActions: Qt.DropAction) -> None:
        drag_selected(self)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)
        event.setAccepted(self._destination(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        self.stopAutoScroll()
        self.setState(OutlineTree.State.NoState)
        self.viewport().update()
        where, data = self._destination(event), event.mimeData()
        ids = [id for id in carried(data) if self.reader.listed(id)]
        event.setAccepted(where is not None)
        if isinstance(where, Folder):
            for path in carried(data, FOLDER):
                filing.move_folder(self._desk, path, f"{where.path}/{path.rpartition('/')[2]}")
            if ids:
                filing.move(self._desk, ids, where.path)
                self.reveal(ids[0])
        elif where and ids:
            editing.delete(self._desk, ids)

    def _destination(self, event: QDropEvent) -> Folder | str | None:
        """The nearest folder at or above the row under the pointer, or no folder, or the trash."""
        item, moved = self.itemAt(event.position().toPoint()), carried(event.mimeData(), FOLDER)
        while item and item.parent() and not isinstance(getattr(item, "row", None), Folder):
            item = item.parent()
        row = getattr(item, "row", None)
        if row:
            return (
                None if any(f"{row.path}/".startswith(f"{p}/") for p in moved) else Folder(row.path)
            )
        if item is self.groups[TRASH]:
            return None if moved else TRASH
        return Folder("") if self.groups[FOUND].isHidden() else None
