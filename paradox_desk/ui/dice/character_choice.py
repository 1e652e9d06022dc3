"""A drop-down of the characters who have one kind of sheet."""

from PySide6.QtGui import QFocusEvent

from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Build
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit.widgets.choice import Choice, Item


class CharacterChoice(Choice):
    """It lists them only when it is about to be used, since there may be thousands."""

    def bind(self, reader: Reader, sheet: type[Build], nobody: str) -> None:
        self._reader, self._sheet, self._nobody = reader, sheet, Item("", nobody)
        self.value = ""

    def character(self) -> Dossier | None:
        """The chosen one as it now stands. The choice is cleared if it has gone."""
        found = dossier(self._reader, self.value) if self._reader.listed(self.value) else None
        if found is None or not isinstance(found.build, self._sheet):
            found, self.value = None, ""
        own = Item(found.id, found.entry.title) if found else self._nobody
        if own not in self._items:
            self.set_items(dict.fromkeys([self._nobody, own]))
        self.set_value(self.value)
        return found

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._list_all()
        super().focusInEvent(event)

    def showPopup(self) -> None:
        self._list_all()
        super().showPopup()

    def _list_all(self) -> None:
        everyone = self._reader.listing([Kind.CHARACTER])
        holders = (each for each in everyone if each.build_type == self._sheet.__name__)
        self.set_items([self._nobody, *(Item(each.id, each.name) for each in holders)])
