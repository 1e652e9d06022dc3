"""Everyone and everything in the scene, and the ways to add to it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from paradox_desk.desk.play.seating import bring_in_the_party
from paradox_desk.desk.play.staging import bring_to_table
from paradox_desk.ui.copies.receiving import are_builds, hand_over
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.widgets.entry_drops import EntryDrops
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.cast.cards import Cards
from paradox_desk.ui.table.cast.cast_card import CastCard
from paradox_desk.ui.table.cast.newcomer_field import NewcomerField
from paradox_desk.ui.table.parts.party_dialog import PartyDialog


class CastList(QWidget):
    def bind(self, host: Host) -> None:
        self._host = host
        form = Form("cast_list", self)
        self.name, self.cards = form(NewcomerField, "newcomer"), form(Cards, "cards")
        self._empty, self._gather = form(QWidget, "empty"), form(QPushButton, "gather")
        self.name.bind(host, self)
        self.cards.bind(host, form(QScrollArea, "scroll"))
        form(QPushButton, "party").clicked.connect(self._choose_party)
        self._gather.clicked.connect(self._bring_in_the_party)
        for part in (self.name, form(QPushButton, "party")):
            part.setVisible(host.session.editable)
        if host.session.editable:
            EntryDrops(self).dropped.connect(self._dropped)
            self.cards.made.connect(self._take_drops)

    def refresh(self, chosen: str) -> None:
        """`chosen` is the id of the card whose notes show."""
        self.cards.refresh(chosen)
        is_empty = self._host.session.editable and not self._host.play.table.scene.seats
        self._empty.setVisible(is_empty)
        if is_empty:
            has_party = bool(self._host.tabletop.party)
            self._gather.setText("Bring In the Party" if has_party else "Choose the Party…")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.cards.arrange()

    def _bring_in_the_party(self) -> None:
        if self._host.tabletop.party:
            with self._host.refusals():
                bring_in_the_party(self._host.tabletop)
        else:
            self._choose_party()

    def _choose_party(self) -> None:
        PartyDialog(self._host, self).open()

    def _dropped(self, ids: list[str]) -> None:
        for id in ids:
            with self._host.refusals():
                bring_to_table(self._host.tabletop, id)

    def _take_drops(self, card: CastCard) -> None:
        EntryDrops(card).dropped.connect(self._dropped_on_card)

    def _dropped_on_card(self, ids: list[str]) -> None:
        card, session = self.sender().parent(), self._host.session
        assert isinstance(card, CastCard)
        with self._host.refusals():
            if are_builds(session, ids):
                hand_over(session, ids, card.id)
            else:
                self._dropped(ids)
