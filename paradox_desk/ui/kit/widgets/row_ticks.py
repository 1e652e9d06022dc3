"""Lets a click on a row's words count as one on its box."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem


class RowTicks(QObject):
    """Qt tells of no press that lands on the box, and ticks that one itself."""

    def __init__(self, rows: QListWidget) -> None:
        super().__init__(rows)
        self._was: Qt.CheckState | None = None
        rows.itemPressed.connect(self._pressed)
        rows.itemClicked.connect(self._clicked)

    def _pressed(self, row: QListWidgetItem) -> None:
        self._was = row.checkState()

    def _clicked(self, row: QListWidgetItem) -> None:
        was, self._was, states = self._was, None, Qt.CheckState
        if row.checkState() == was:
            row.setCheckState(states.Unchecked if was == states.Checked else states.Checked)
