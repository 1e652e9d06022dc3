"""The entries that may be revealed, in their folders, each with a tick."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from paradox_desk.base.numbers import counted
from paradox_desk.desk.secrecy.revealing import Revealing
from paradox_desk.ui.kit.kinds import icon_of, look_of
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import colour, icon, scaled

_KEY, _IS_FOLDER = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_State = Qt.CheckState
_OPEN_UP_TO = 60


class TickTree(QTreeWidget):
    ticked = Signal()
    chosen = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._entries: dict[str, QTreeWidgetItem] = {}
        self._folders: dict[str, QTreeWidgetItem] = {}
        self._below: dict[str, list[str]] = {}
        self._shown: dict[str, tuple[object, ...]] = {}
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setIndentation(12)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().resizeSection(1, scaled(54))
        self.itemChanged.connect(self._tick)
        self.currentItemChanged.connect(self._choose)

    def bind(self, revealing: Revealing) -> None:
        self._revealing = revealing

    @property
    def ids(self) -> list[str]:
        return list(self._entries)

    @property
    def current_id(self) -> str | None:
        """For a folder, the first entry in it."""
        item = self.currentItem()
        return self._ids_of(item)[0] if item else None

    def list_entries(self, ids: Sequence[str]) -> None:
        current = self.current_id
        with QSignalBlocker(self):
            self.clear()
            self._entries, self._folders, self._below, self._shown = {}, {}, defaultdict(list), {}
            for id in ids:
                self._add(id)
            self.setRootIsDecorated(bool(self._folders))
            if len(ids) <= _OPEN_UP_TO:
                self.expandAll()
            if ids:
                self.setCurrentItem(self._entries.get(current or "") or self._entries[ids[0]])
        self.refresh()
        self.chosen.emit()

    def refresh(self) -> None:
        revealing = self._revealing
        doubts = {id: len(revealing.doubts(id)) for id in self._entries}
        with QSignalBlocker(self):
            for id, item in self._entries.items():
                said = id in revealing.ticked, doubts[id], revealing.marked.get(id, "")
                if self._shown.get(id) != said:
                    self._shown[id] = said
                    _show(item, _State.Checked if said[0] else _State.Unchecked, *said[1:])
            for path, item in self._folders.items():
                ticked = [id for id in self._below[path] if id in revealing.ticked]
                state = _State.PartiallyChecked if ticked else _State.Unchecked
                state = _State.Checked if len(ticked) == len(self._below[path]) else state
                _show(item, state, sum(doubts[id] for id in self._below[path]), "")

    def _add(self, id: str) -> None:
        listed, holder = self._revealing.listed[id], self.invisibleRootItem()
        for path in accumulate(filter(None, listed.folder.split("/")), "{}/{}".format):
            if path not in self._folders:
                self._folders[path] = folder = _item(holder, path.rpartition("/")[2], path)
                folder.setIcon(0, icon("folder"))
                folder.setData(0, _IS_FOLDER, True)
            holder = self._folders[path]
            self._below[path].append(id)
        self._entries[id] = item = _item(holder, listed.name, id)
        item.setIcon(0, icon_of(look_of(listed)))

    def _ids_of(self, item: QTreeWidgetItem) -> list[str]:
        key = item.data(0, _KEY)
        return self._below[key] if item.data(0, _IS_FOLDER) else [key]

    def _tick(self, item: QTreeWidgetItem) -> None:
        """A folder that is as ticked as it can be, for its marked entries, is unticked."""
        ids, revealing = self._ids_of(item), self._revealing
        before = len(revealing.ticked)
        if item.checkState(0) is not _State.Unchecked:
            revealing.tick(ids)
        if len(revealing.ticked) == before:
            revealing.untick(ids)
        self._shown.pop(ids[0], None)
        self.setCurrentItem(item)
        self.ticked.emit()

    def _choose(self) -> None:
        self.chosen.emit()


def _item(holder: QTreeWidgetItem, name: str, key: str) -> QTreeWidgetItem:
    item = QTreeWidgetItem(holder, [name])
    item.setData(0, _KEY, key)
    item.setToolTip(0, tip(name))
    return item


def _show(item: QTreeWidgetItem, state: Qt.CheckState, doubts: int, marked: str) -> None:
    item.setCheckState(0, state)
    mark = icon("secret", "secret") if marked else icon("warning", "warning") if doubts else QIcon()
    item.setIcon(1, mark)
    item.setText(1, str(doubts or ""))
    item.setForeground(1, colour("warning"))
    item.setToolTip(1, tip(marked, f"{counted(doubts, 'part')} worth a look." if doubts else ""))
