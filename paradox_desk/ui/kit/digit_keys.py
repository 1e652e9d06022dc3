"""Shortcuts with a digit, on keyboards such as AZERTY whose top row types digits with Shift."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

TOP_ROW = {
    "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
    "win32": tuple(range(2, 12)),
}.get(sys.platform, tuple(range(10, 20)))
"""The system's numbers for the keys from 1 to 0, which are the same in every layout."""
_DIGITS = dict(zip(TOP_ROW, "1234567890", strict=True))
_ON_AZERTY = dict(zip("1234567890", "&é\"'(-è_çà", strict=True))


def digit_of(event: QKeyEvent) -> str:
    """The digit on the key of the top row that was pressed, if it was one."""
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    return _DIGITS.get(code, "")


def is_typed_with_alt_gr(event: QKeyEvent, key: str) -> bool:
    """AltGr counts as Ctrl+Alt on Windows, and with it a digit's key may type another sign."""
    return event.text() >= " " and event.text() not in (key, _ON_AZERTY.get(key))


class DigitKeys(QObject):
    """Takes Ctrl and a key of the top row as Ctrl and its digit, if nothing else has used it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent)):
            return False
        if event.modifiers() == Qt.KeyboardModifier.ControlModifier and (digit := digit_of(event)):
            action: QAction
            for action in watched.findChildren(QAction):
                if action.isEnabled() and action.shortcut() == QKeySequence(f"Ctrl+{digit}"):
                    action.trigger()
                    return True
        return False
