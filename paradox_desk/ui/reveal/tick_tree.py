"""The entries that may be revealed, in their folders, each with a tick."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from paradox_desk.base.numbers import counted
from paradox_desk.desk.secrecy.revealing import Revealing
from paradox_desk.ui.kit.kinds import icon_of, look_of
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import colour, icon, scaled
from paradox_desk.ui.kit.widgets.tick_list import TickList, TickRow

_OPEN_UP_TO = 60


class TickTree(TickList):
    words_tick = False
    chosen = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ids: list[str] = []
        self._folders: dict[str, TickRow] = {}
        self._shown: dict[str, tuple[int, str]] = {}
        self.setColumnCount(2)
        self.setIndentation(12)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.header().resizeSection(1, scaled(54))
        self.currentItemChanged.connect(self.chosen)
        self.itemChanged.connect(self._look_at)

    def bind(self, revealing: Revealing) -> None:
        self._revealing = revealing

    @property
    def current_id(self) -> str | None:
        """For a folder, the first entry in it."""
        row = self.currentItem()
        return self.ids[row.places[0]] if isinstance(row, TickRow) else None

    def list_entries(self, ids: Sequence[str]) -> None:
        current = self.current_id
        with QSignalBlocker(self):
            self.clear()
            self.ids, self._folders, self._shown = list(ids), {}, {}
            for id in ids:
                self._add(id)
            self.setRootIsDecorated(bool(self._folders))
            if len(ids) <= _OPEN_UP_TO:
                self.expandAll()
            if ids:
                self.setCurrentItem(self.rows[ids.index(current) if current in ids else 0])
        self.refresh()
        self.chosen.emit()

    def refresh(self) -> None:
        revealing = self._revealing
        doubts = [len(revealing.doubts(id)) for id in self.ids]
        with QSignalBlocker(self):
            self.show_ticks({place: id in revealing.ticked for place, id in enumerate(self.ids)})
            for id, row, count in zip(self.ids, self.rows, doubts, strict=True):
                said = count, revealing.marked.get(id, "")
                if self._shown.get(id) != said:
                    self._shown[id] = said
                    _show(row, *said)
            for folder in self._folders.values():
                _show(folder, sum(doubts[place] for place in folder.places), "")

    def tick(self, places: Sequence[int], on: bool) -> None:
        """Rows that are as ticked as they can be, for their marked entries, are unticked."""
        ids, revealing = [self.ids[place] for place in places], self._revealing
        before = len(revealing.ticked)
        if on:
            revealing.tick(ids)
        if len(revealing.ticked) == before:
            revealing.untick(ids)
        self.ticked.emit()

    def _look_at(self, row: TickRow) -> None:
        self.setCurrentItem(row)

    def _add(self, id: str) -> None:
        listed, under = self._revealing.listed[id], None
        for path in accumulate(filter(None, listed.folder.split("/")), "{}/{}".format):
            if path not in self._folders:
                name = path.rpartition("/")[2]
                self._folders[path] = self.add_group(name, icon("folder"), under)
                self._folders[path].setToolTip(0, tip(name))
            under = self._folders[path]
        row = self.add_row(listed.name, False, icon_of(look_of(listed)), under)
        row.setToolTip(0, tip(listed.name))


def _show(row: TickRow, doubts: int, marked: str) -> None:
    mark = icon("secret", "secret") if marked else icon("warning", "warning") if doubts else QIcon()
    row.setIcon(1, mark)
    row.setText(1, str(doubts or ""))
    row.setForeground(1, colour("warning"))
    row.setToolTip(1, tip(marked, f"{counted(doubts, 'part')} worth a look." if doubts else ""))
