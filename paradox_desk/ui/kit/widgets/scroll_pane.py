"""A scrolling column."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget


class ScrollPane(QScrollArea):
    """It always keeps room for its bar, and shows the bar only when needed.

    A card is shorter when it is narrower, so a bar that came and went could do so without end.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setEnabled(False)
        self.verticalScrollBar().rangeChanged.connect(self._range_changed)

    def _range_changed(self, _lowest: int, highest: int) -> None:
        self.verticalScrollBar().setEnabled(highest > 0)
