"""A menu that is made for one showing."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from paradox_desk.ui.kit.plain_text import caption


class PopupMenu(QMenu):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def offer(self, words: str, work: Callable[[], object]) -> None:
        """The words stay text, and the work is never given Qt's `checked` as an argument."""
        self.addAction(caption(words), lambda: work())
