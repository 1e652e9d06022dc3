"""A field in which another entry is picked by typing its name."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.fields.suggestions import Suggestions, entries_named, suggesting
from paradox_desk.ui.kit.widgets.entry_drops import EntryDrops


class EntryPicker(QLineEdit):
    picked = Signal(list)
    """The ids of entries that were typed here, or dropped on the panel."""

    def bind(self, binding: Binding, panel: QWidget) -> None:
        session = binding.session
        self._reader, self._binding = session.reader, binding
        binding.switched.connect(self.clear)
        self._list: Suggestions | None = None
        self.setVisible(session.editable)
        self.textEdited.connect(self._suggest)
        if session.editable:
            EntryDrops(panel).dropped.connect(self._pick)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self._suggest()
        else:
            super().keyPressEvent(event)

    def _suggest(self) -> None:
        found = entries_named(self._reader, self.text(), but=self._binding.id)
        self._list = self._list or Suggestions(self)
        offered = [suggesting(each, partial(self._pick, [each.id])) for each in found]
        self._list.offer(offered, self.rect())

    def _pick(self, ids: list[str]) -> None:
        self.clear()
        if others := [id for id in ids if id != self._binding.id and self._reader.listed(id)]:
            self.picked.emit(others)
