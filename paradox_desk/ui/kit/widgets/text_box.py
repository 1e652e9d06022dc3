"""A field for sentences and paragraphs, which grows with its text."""

from bisect import bisect_left
from collections.abc import Callable, Iterable

from PySide6.QtCore import QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from paradox_desk.ui.kit.delay import delayed


def qt_length(text: str) -> int:
    """Qt counts in UTF-16, where an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def qt_places(text: str, places: Iterable[int]) -> list[int]:
    """Qt's count for each of these places, which are in order."""
    counted, done, length = [], 0, 0
    for place in places:
        length += qt_length(text[done:place])
        counted.append(length)
        done = place
    return counted


def typed_in(document: QTextDocument) -> str:
    # toPlainText would turn no-break spaces into spaces.
    text = document.toRawText().replace("\u2029", "\n").replace("\u2028", "\n")
    # PySide may drop a byte order mark from the front of a string, which would move every place.
    return "\ufeff" * (document.characterCount() - 1 - qt_length(text)) + text


def is_keystroke(before: str, after: str) -> bool:
    """Whether one character was typed or rubbed out. A paste, a cut or a replacement is not."""
    start, kept_end = _shared_ends(before, after)
    return len(before) + len(after) - 2 * (start + kept_end) <= 1


def _shared_ends(before: str, after: str) -> tuple[int, int]:
    """How many characters they have in common at the start, and then at the end."""
    lengths = range(1, min(len(before), len(after)) + 1)
    start = bisect_left(lengths, True, key=lambda length: before[:length] != after[:length])
    rest = lengths[: len(lengths) - start]
    return start, bisect_left(rest, True, key=lambda length: before[-length:] != after[-length:])


class TextBox(QPlainTextEdit):
    """It edits the source text, untouched. `edited` comes only from a person."""

    edited = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.fewest_lines, self.most_lines = 1, 24
        self._text, self._setting = "", False
        self._as_held = ""
        """`_text` as the document holds it, where every kind of line break is alike."""
        self._pictures: tuple[Callable[[QMimeData], bool], Callable[[QMimeData], str]] | None = None
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._resize_soon = delayed(self, 0, self.updateGeometry)
        self.textChanged.connect(self._changed)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)

    def text(self) -> str:
        return typed_in(self.document())

    def selection(self) -> tuple[int, int]:
        """Its start and end in `text()`."""
        units, cursor = self.text().encode("utf-16-le"), self.textCursor()
        start, end = (
            len(units[: 2 * at].decode("utf-16-le", "ignore"))
            for at in (cursor.selectionStart(), cursor.selectionEnd())
        )
        return start, end

    def select(self, start: int, end: int = 0) -> None:
        """By places in `text()`. With no `end`, it only moves the cursor."""
        cursor, (start, end) = self.textCursor(), qt_places(self.text(), (start, max(start, end)))
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)

    def take_pictures(
        self, holds: Callable[[QMimeData], bool], markup_for: Callable[[QMimeData], str]
    ) -> None:
        """A picture that is pasted or dropped then becomes the text that shows it."""
        self._pictures = holds, markup_for

    def holds_pictures(self, source: QMimeData) -> bool:
        return bool(self._pictures and self._pictures[0](source))

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return self.holds_pictures(source) or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if not (self._pictures and self.holds_pictures(source)):
            super().insertFromMimeData(source)
        elif not self.isReadOnly() and (markup := self._pictures[1](source)):
            self.insertPlainText(markup)

    def set_text(self, text: str) -> None:
        """While the box has the focus, the cursor goes to where the text differs."""
        if text == self._text:
            return
        kept_end = _shared_ends(self._text, text)[1]
        scrolled = self.verticalScrollBar().value()
        self._setting = True
        self.setPlainText(text)
        self._text, self._as_held, self._setting = text, self.text(), False
        if self.hasFocus():
            self.verticalScrollBar().setValue(scrolled)
            self.select(max(len(self.text()) - kept_end, 0))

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
            self._resize_soon.start()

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
            if text != self._as_held:
                self._text = self._as_held = text
                self.edited.emit(text)
