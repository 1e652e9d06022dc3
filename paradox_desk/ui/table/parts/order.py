"""A drop-down whose choice is carried out at once."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from paradox_desk.ui.kit.widgets.choice import Choice

_BROWSING = (
    *(Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right),
    *(Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Home, Qt.Key.Key_End),
)


class Order(Choice):
    """Keys open the list, since stepping through a closed one would carry out its first item."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _BROWSING or (event.text() and event.text().isprintable()):
            self.showPopup()
        else:
            super().keyPressEvent(event)
