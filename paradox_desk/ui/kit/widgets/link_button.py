"""A button for text of any length, which shortens it to the room that there is."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStyle, QStyleOptionButton, QWidget

from paradox_desk.ui.kit.plain_text import caption

_PADDING = 14


class LinkButton(QPushButton):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "link")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAutoDefault(False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_text(self, text: str) -> None:
        self.setText(caption(text))
        self.setAccessibleName(text)

    def minimumSizeHint(self) -> QSize:
        return QSize(40, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        room = (
            self.width() - _PADDING - (0 if self.icon().isNull() else self.iconSize().width() + 4)
        )
        flags = Qt.TextFlag.TextShowMnemonic
        shortened = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, room, flags
        )
        setattr(option, "text", shortened)  # noqa: B010  (Some releases' stubs lack it.)
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
