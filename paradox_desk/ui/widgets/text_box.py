"""A field for sentences and paragraphs, which grows with its text."""

from itertools import takewhile
from operator import eq

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget


def qt_length(text: str) -> int:
    """Qt counts in UTF-16, where an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


class TextBox(QPlainTextEdit):
    """It edits the source text, untouched. `edited` comes only from a person."""

    edited = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.fewest_lines, self.most_lines = 1, 24
        self._text, self._setting = "", False
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self._changed)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)

    def text(self) -> str:
        # toPlainText would turn no-break spaces into spaces.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def set_text(self, text: str) -> None:
        """While the box has the focus, the cursor goes to where the text differs."""
        if text == self._text:
            return
        from_the_end = map(eq, reversed(text), reversed(self._text))
        kept_end = sum(takewhile(bool, from_the_end))
        self._setting = True
        self.setPlainText(text)
        self._text, self._setting = text, False
        if self.hasFocus():
            cursor = self.textCursor()
            cursor.movePosition(QTextCursor.MoveOperation.End)
            cursor.setPosition(max(cursor.position() - kept_end, 0))
            self.setTextCursor(cursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter finishes a box that is for one sentence. Shift+Enter still breaks the line."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if is_enter and not is_shifted and self.fewest_lines == 1:
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Qt wraps a paragraph afresh only when painting it, too late for the box to grow."""
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            for number in range(min(self.blockCount(), self.most_lines)):
                self.blockBoundingRect(self.document().findBlockByNumber(number))
            # A layout takes no notice of a request made while it is resizing the box.
            QTimer.singleShot(0, self, self.updateGeometry)

    def sizeHint(self) -> QSize:
        lines = min(max(int(self.document().size().height()), self.fewest_lines), self.most_lines)
        margins = self.contentsMargins()
        edges = margins.top() + margins.bottom() + 2 * int(self.document().documentMargin())
        return QSize(120, lines * (self.fontMetrics().lineSpacing() + 1) + edges + 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.sizeHint().height())

    def _changed(self) -> None:
        # Highlighting emits textChanged too, and loading may have changed the line endings.
        if not self._setting:
            text = self.text()
            if text != self._text.replace("\r\n", "\n"):
                self._text = text
                self.edited.emit(text)
