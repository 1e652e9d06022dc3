"""A list whose rows are ticked: by a click, by Space, or all at once by Ctrl+A."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


def on_tick_all(rows: QWidget, tick_all: Callable[[], object]) -> None:
    """Gives Ctrl+A to a list, or to a tree, of ticks."""
    shortcut = QShortcut(QKeySequence(QKeySequence.StandardKey.SelectAll), rows)
    shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
    shortcut.activated.connect(tick_all)


def is_ticked(row: QListWidgetItem) -> bool:
    return row.checkState() is Qt.CheckState.Checked


class TickList(QListWidget):
    """A click on a row's words counts as one on its box, unless `words_tick` is off."""

    ticked = Signal()
    words_tick = True

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._was: bool | None = None
        self.itemChanged.connect(self.row_changed)
        if self.words_tick:
            self.itemPressed.connect(self._pressed)
            self.itemClicked.connect(self._clicked)
        on_tick_all(self, self.tick_all_or_none)

    @property
    def rows(self) -> list[QListWidgetItem]:
        return [self.item(place) for place in range(self.count())]

    @property
    def ticked_places(self) -> list[int]:
        return [place for place, row in enumerate(self.rows) if is_ticked(row)]

    def add_row(self, text: str, on: bool, icon: QIcon | None = None) -> QListWidgetItem:
        row = QListWidgetItem(icon or QIcon(), text)
        row.setCheckState(TICKS[on])
        self.addItem(row)
        return row

    def tick_all_or_none(self) -> None:
        self.tick_all(not all(is_ticked(row) for row in self.rows if not row.isHidden()))

    def tick_all(self, on: bool) -> None:
        """Rows that a search has hidden stay as they are."""
        self.tick([row for row in self.rows if not row.isHidden()], on)

    def tick(self, rows: list[QListWidgetItem], on: bool) -> None:
        with QSignalBlocker(self):
            for row in rows:
                row.setCheckState(TICKS[on])
        self.ticked.emit()

    def row_changed(self, row: QListWidgetItem) -> None:
        self.ticked.emit()

    def _pressed(self, row: QListWidgetItem) -> None:
        """Qt tells of no press that lands on the box, and ticks that one itself."""
        self._was = is_ticked(row)

    def _clicked(self, row: QListWidgetItem) -> None:
        was, self._was = self._was, None
        if is_ticked(row) == was:
            row.setCheckState(TICKS[not was])
