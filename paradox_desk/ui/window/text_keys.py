"""Who gets a key that both a field for text and one of the window's commands could use."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QTextEdit, QWidget

ON_MAC = sys.platform == "darwin"
Field = QLineEdit | QPlainTextEdit | QTextEdit
_Keys = QKeySequence.StandardKey
_ERASERS = (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)


class TextKeys(QObject):
    """It follows the focus, so no field has to ask for it.

    Qt keeps the keys that move and select for the field, but only some of those that erase. And it
    keeps Undo and Redo, even for a field with nothing in it.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and isinstance(watched, Field)):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            if event.key() in _ERASERS and not watched.isReadOnly():
                event.accept()
                return True
            is_undo = event.matches(_Keys.Undo) or event.matches(_Keys.Redo)
            return is_undo and not _has_typing(watched)
        if event.type() == QEvent.Type.KeyPress and _is_command_delete(event):
            _erase_to_start_of_line(watched)
            return True
        return False

    def _follow(self, earlier: QWidget | None, now: QWidget | None) -> None:
        if isinstance(now, Field):
            now.installEventFilter(self)


def _has_typing(field: Field) -> bool:
    """Whether it holds words, and could undo or redo some of them itself."""
    if isinstance(field, QLineEdit):
        return bool(field.text()) and (field.isUndoAvailable() or field.isRedoAvailable())
    text = field.document()
    return not text.isEmpty() and (text.isUndoAvailable() or text.isRedoAvailable())


def _is_command_delete(event: QKeyEvent) -> bool:
    is_command = event.modifiers() == Qt.KeyboardModifier.ControlModifier
    return ON_MAC and is_command and event.key() == Qt.Key.Key_Backspace


def _erase_to_start_of_line(field: Field) -> None:
    """As every other program on a Mac does."""
    if field.isReadOnly():
        return
    if isinstance(field, QLineEdit):
        if not field.hasSelectedText():
            field.home(True)
        field.backspace()
        return
    cursor = field.textCursor()
    if not cursor.hasSelection():
        cursor.movePosition(QTextCursor.MoveOperation.StartOfLine, QTextCursor.MoveMode.KeepAnchor)
    cursor.deletePreviousChar()
    field.setTextCursor(cursor)
