"""A list whose rows are ticked: by a click, by Space, or all at once by Ctrl+A."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

_STATES = {
    True: Qt.CheckState.Checked,
    False: Qt.CheckState.Unchecked,
    None: Qt.CheckState.PartiallyChecked,
}


class TickRow(QTreeWidgetItem):
    """A row, or a group of them. `places` are the rows that its box ticks."""

    def __init__(self, text: str, icon: QIcon | None, under: "TickRow | None") -> None:
        super().__init__([text])
        self.setIcon(0, icon or QIcon())
        self.under, self.places = under, list[int]()
        self.on: bool | None = None

    def show_tick(self, on: bool | None) -> None:
        """None is for a group that is partly ticked."""
        self.on = on
        self.setCheckState(0, _STATES[on])


class TickList(QTreeWidget):
    """A row is known by its place in `rows`, where groups do not count.

    A click on a row's words counts as one on its box, unless `words_tick` is off.
    """

    ticked = Signal()
    words_tick = True

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: list[TickRow] = []
        self._groups: list[TickRow] = []
        self._pressed: TickRow | None = None
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setIconSize(QSize(16, 16))
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.itemChanged.connect(self._changed)
        self.itemPressed.connect(self._press)
        self.itemClicked.connect(self._click)
        keys = QShortcut(QKeySequence(QKeySequence.StandardKey.SelectAll), self)
        keys.setContext(Qt.ShortcutContext.WidgetShortcut)
        keys.activated.connect(self.tick_all_or_none)

    @property
    def ticked_places(self) -> list[int]:
        return [place for place, row in enumerate(self.rows) if row.on]

    def clear(self) -> None:
        super().clear()
        self.rows, self._groups, self._pressed = [], [], None

    def add_group(
        self, text: str, icon: QIcon | None = None, under: TickRow | None = None
    ) -> TickRow:
        self._groups.append(group := TickRow(text, icon, under))
        (under or self.invisibleRootItem()).addChild(group)
        return group

    def add_row(
        self, text: str, on: bool | None, icon: QIcon | None = None, under: TickRow | None = None
    ) -> TickRow:
        """With None for `on`, the row has no box."""
        row = TickRow(text, icon, under)
        each = None if on is None else row
        while each:
            each.places.append(len(self.rows))
            each.show_tick(on if len(each.places) == 1 or each.on == on else None)
            each = each.under
        self.rows.append(row)
        (under or self.invisibleRootItem()).addChild(row)
        return row

    def tick_all_or_none(self) -> None:
        self.tick_all(not all(self.rows[place].on for place in self._in_reach()))

    def tick_all(self, on: bool) -> None:
        self.tick(self._in_reach(), on)

    def tick(self, places: Sequence[int], on: bool) -> None:
        """Every tick that a person makes comes through here."""
        self.show_ticks(dict.fromkeys(places, on))
        self.ticked.emit()

    def show_ticks(self, ticks: Mapping[int, bool]) -> None:
        """Sets the boxes at these places, and their groups', and tells nobody."""
        for place, on in ticks.items():
            if self.rows[place].places and self.rows[place].on != on:
                self.rows[place].show_tick(on)
        for group in self._groups:
            held = {self.rows[place].on for place in group.places}
            group.show_tick(held.pop() if len(held) == 1 else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt's own Space works only in the first column."""
        if event.key() == Qt.Key.Key_Space and isinstance(row := self.currentItem(), TickRow):
            self.tick(row.places, not row.on)
        else:
            super().keyPressEvent(event)

    def _in_reach(self) -> list[int]:
        """Rows that a search has hidden stay as they are."""
        return [place for row in self.rows if not row.isHidden() for place in row.places]

    def _changed(self, row: TickRow) -> None:
        if row.places and row.checkState(0) != _STATES[row.on]:
            self._pressed, row.on = None, not row.on
            self.tick(row.places, row.on)

    def _press(self, row: TickRow) -> None:
        """Qt tells of no press that lands on the box, and ticks that one itself."""
        self._pressed = row

    def _click(self, row: TickRow) -> None:
        pressed, self._pressed = self._pressed, None
        if self.words_tick and pressed is row:
            self.tick(row.places, not row.on)
