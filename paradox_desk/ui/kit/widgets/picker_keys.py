"""The keys of a line that finds things as you type, and lists them."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

_ARROWS: dict[int, int] = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}
_PAGES: dict[int, int] = {Qt.Key.Key_PageDown: 8, Qt.Key.Key_PageUp: -8}


def pick_by_key(
    key: int, found: QListWidget, take: Callable[[], object], leave: Callable[[], object]
) -> bool:
    """Arrows go round the list, Enter takes and Escape leaves. Returns whether the key was used."""
    row, count = found.currentRow(), found.count()
    if key in _ARROWS:
        found.setCurrentRow((row + _ARROWS[key]) % max(count, 1))
    elif key in _PAGES:
        found.setCurrentRow(max(min(row + _PAGES[key], count - 1), 0))
    elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
        take()
    elif key == Qt.Key.Key_Escape:
        leave()
    else:
        return False
    return True
