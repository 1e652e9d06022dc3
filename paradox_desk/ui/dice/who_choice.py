"""The drop-down of who acts."""

from PySide6.QtGui import QFocusEvent

from paradox_desk.desk.acting.choosing import GAMES
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit.widgets.choice import Choice, Item

_NOBODY = Item("", "Nobody: a free roll")


class WhoChoice(Choice):
    """It lists the characters only when it is about to be used, since there may be thousands."""

    def bind(self, tabletop: Tabletop) -> None:
        self._tabletop = tabletop

    def show_who(self, id: str) -> None:
        found = self._tabletop.character(id)
        own = Item(id, found.entry.title) if found else _NOBODY
        if own not in self._items:
            self.set_items([own])
        self.set_value(own.value)
        if self.hasFocus():
            self._list_all()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._list_all()
        super().focusInEvent(event)

    def showPopup(self) -> None:
        self._list_all()
        super().showPopup()

    def _list_all(self) -> None:
        """Those in the scene come first."""
        role_of, everyone = (
            self._tabletop.play.table.scene.role_of,
            self._tabletop.reader.listing([Kind.CHARACTER]),
        )
        able = [each for each in everyone if each.build_type in GAMES or each.id == self.value]
        here = [Item(each.id, each.name) for each in able if role_of(each.id)]
        self.set_items([*here, _NOBODY, *(Item(e.id, e.name) for e in able if not role_of(e.id))])
