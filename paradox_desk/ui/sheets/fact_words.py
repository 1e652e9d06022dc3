"""A fact on a play sheet, which is read far more often than it is changed."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel

from paradox_desk.text.words import readable
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.widgets.text_box import TextBox

_STILL_TYPING = Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason


class FactWords(QLabel):
    """Stands in for the box of a fact that has links, until a click or Tab goes to change it."""

    def __init__(self, row: Form) -> None:
        super().__init__(row.root)
        self._box = row(TextBox, "fact")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setMargin(6)
        self.setMinimumWidth(self._box.minimumSizeHint().width())
        if not self._box.isReadOnly():
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setCursor(Qt.CursorShape.IBeamCursor)
            self.setToolTip("Click to change it")
        row(QHBoxLayout, "layout_1").insertWidget(0, self, 1)
        self._box.installEventFilter(self)
        self._box.textChanged.connect(self._refresh)
        self._refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._box.show()
        self._box.setFocus()
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QFocusEvent)
            and event.lostFocus()
            and event.reason() not in _STILL_TYPING
        ):
            self._refresh()
        return False

    def _refresh(self) -> None:
        text = self._box.text()
        is_read = "[[" in text and not self._box.hasFocus()
        self.setText(readable(text) if is_read else "")
        self.setVisible(is_read)
        self._box.setVisible(not is_read)
