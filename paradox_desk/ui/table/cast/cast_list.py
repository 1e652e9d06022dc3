"""Everyone and everything in the scene, and the ways to add to it."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from paradox_desk.desk.play.staging import bring_to_table
from paradox_desk.ui.copies.receiving import are_builds, hand_over
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.entry_drops import EntryDrops
from paradox_desk.ui.kit.widgets.painting import write
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.cast.aiming import hint
from paradox_desk.ui.table.cast.cards import Cards
from paradox_desk.ui.table.cast.cast_card import CastCard
from paradox_desk.ui.table.cast.newcomer_field import NewcomerField
from paradox_desk.ui.table.parts.party_dialog import PartyDialog

_HINT = 20


class CastList(QWidget):
    def bind(self, host: Host) -> None:
        self._host = host
        form = Form("cast_list", self)
        self.name, self._cards = form(NewcomerField, "newcomer"), form(Cards, "cards")
        self.hint = ""
        """It is painted, since a label's new text would lay out and repaint the whole window."""
        self.name.bind(host, self)
        self._cards.bind(host)
        form(QPushButton, "party").clicked.connect(self._choose_party)
        for part in (self.name, form(QPushButton, "party")):
            part.setVisible(host.session.editable)
        if host.session.editable:
            self.setContentsMargins(0, 0, 0, scaled(_HINT))
            EntryDrops(self).dropped.connect(self._dropped)
            self._cards.made.connect(self._take_drops)

    @property
    def cards(self) -> list[CastCard]:
        return self._cards.shown

    def refresh(self) -> None:
        self._cards.refresh()
        words = hint(self._host.play, self._host.picks) if self._host.session.editable else ""
        if words != self.hint:
            self.hint = words
            self.setAccessibleDescription(words)
            self.update(self._foot)

    @property
    def _foot(self) -> QRect:
        return QRect(2, self.height() - scaled(_HINT), self.width(), scaled(_HINT))

    def paintEvent(self, event: QPaintEvent) -> None:
        if event.rect().intersects(self._foot):
            with QPainter(self) as painter:
                write(painter, self._foot, self.hint, "muted", "small")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cards.arrange()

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
