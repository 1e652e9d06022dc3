"""The list of what a field finds as you type, from which one row is picked."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QWidget

_ARROWS: dict[int, int] = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}
_PAGES: dict[int, int] = {Qt.Key.Key_PageDown: 8, Qt.Key.Key_PageUp: -8}


class PickList(QListWidget):
    """Arrows go round the list and pass over headings, Enter takes, and Escape leaves."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._on_enter: Callable[[], object] | None = None
        self._on_escape: Callable[[], object] | None = None
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def worked_from(
        self,
        field: QWidget | None,
        take: Callable[[], object],
        leave: Callable[[], object] | None = None,
    ) -> None:
        """With no `field`, the owner calls `use_key`. With no `leave`, the window gets Escape."""
        self._on_enter, self._on_escape = take, leave
        if field:
            field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self.use_key(event.key())
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.use_key(event.key()):
            super().keyPressEvent(event)

    def use_key(self, key: int) -> bool:
        """Returns whether the key is one of the list's."""
        if key in _ARROWS or key in _PAGES:
            self._move(key)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._on_enter:
            self._on_enter()
        elif key == Qt.Key.Key_Escape and self._on_escape:
            self._on_escape()
        else:
            return False
        return True

    def _move(self, key: int) -> None:
        rows = [n for n in range(self.count()) if self.item(n).flags() & Qt.ItemFlag.ItemIsEnabled]
        if rows:
            now = rows.index(self.currentRow()) if self.currentRow() in rows else -1
            if key in _ARROWS:
                self.setCurrentRow(rows[(now + _ARROWS[key]) % len(rows)])
            else:
                self.setCurrentRow(rows[max(min(now + _PAGES[key], len(rows) - 1), 0)])
