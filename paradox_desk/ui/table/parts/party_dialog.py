"""Choosing the party."""

from PySide6.QtWidgets import (
    QLabel,
    QLineEdit,
    QWidget,
)

from paradox_desk.desk.play.seating import set_party
from paradox_desk.rules.table.state import Role
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text.folding import matches
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.kinds import icon_of, look_of
from paradox_desk.ui.kit.widgets.tick_list import TickList
from paradox_desk.ui.play.host import Host


class PartyDialog(Dialog):
    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__("party_dialog", parent.window())
        self.accept_with("set", self._set)
        self._host, form = host, self.form
        self._list = form(TickList, "characters")
        seats = host.play.table.scene.seats
        ticked = host.tabletop.party or [s.who.id for s in seats if s.role is not Role.OPPONENT]
        places = {id: place for place, id in enumerate(ticked)}
        everyone = host.session.reader.listing([Kind.CHARACTER])
        everyone.sort(key=lambda e: (places.get(e.id, len(places)), not e.public, not e.build_type))
        self._ids = [each.id for each in everyone]
        for each in everyone:
            self._list.add_row(each.name, each.id in places, icon_of(look_of(each)))
        form(QLabel, "nobody").setVisible(not everyone)
        form(QLineEdit, "words").textChanged.connect(self._filter)
        self._list.setFocus()

    def _filter(self, typed: str) -> None:
        for row in self._list.rows:
            row.setHidden(not matches(typed, row.text(0)))

    def _set(self) -> None:
        ids = [self._ids[place] for place in self._list.ticked_places]
        set_party(self._host.tabletop, ids)
