"""Everyone in the scene, and the field that adds someone."""

from PySide6.QtCore import QEvent, QObject, QStringListModel, Qt
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from paradox_desk.desk.library.staging import bring_by_name, bring_to_table
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.delay import delayed
from paradox_desk.ui.forms import Form
from paradox_desk.ui.library.receiving import are_builds, hand_over
from paradox_desk.ui.table.cast_card import CastCard
from paradox_desk.ui.table.host import Host
from paradox_desk.ui.widgets.entry_drops import EntryDrops
from paradox_desk.ui.widgets.pool import Pool


class CastList(QWidget):
    def bind(self, host: Host) -> None:
        self._host = host
        form = Form("cast_list", self)
        self.name = form(QLineEdit, "newcomer")
        self._cards = Pool(form(QWidget, "cards"), self._make_card, gap=6)
        self._names = QStringListModel(self)
        completer = QCompleter(self._names, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.activated.connect(self._add_completed)
        self.name.setCompleter(completer)
        self.name.installEventFilter(self)
        self.name.returnPressed.connect(self._add)
        self.name.setVisible(host.session.editable)
        if host.session.editable:
            EntryDrops(self).dropped.connect(self._dropped)
        self._soon = delayed(self, 0, self._add)

    @property
    def cards(self) -> list[CastCard]:
        return self._cards.shown

    def refresh(self) -> None:
        play = self._host.play
        for card, seat in self._cards.fill(play.table.scene.seats):
            if who := self._host.tabletop.character(seat.who.id):
                card.show_character(who, seat.role, play)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and not self.name.text():
            self._list_absent()
        return False

    def _dropped(self, ids: list[str]) -> None:
        for id in ids:
            with self._host.refusals():
                bring_to_table(self._host.tabletop, id)

    def _make_card(self, _: int) -> CastCard:
        card = CastCard(self._host)
        if self._host.session.editable:
            EntryDrops(card).dropped.connect(self._dropped_on_card)
        return card

    def _dropped_on_card(self, ids: list[str]) -> None:
        card, session = self.sender().parent(), self._host.session
        assert isinstance(card, CastCard)
        with self._host.refusals():
            if are_builds(session, ids):
                hand_over(session, ids, card.id)
            else:
                self._dropped(ids)

    def _list_absent(self) -> None:
        scene, everyone = (
            self._host.play.table.scene,
            self._host.session.reader.listing([Kind.CHARACTER]),
        )
        self._names.setStringList([each.name for each in everyone if not scene.role_of(each.id)])

    def _add_completed(self) -> None:
        """The completer writes its name into the field after this, so the adding waits."""
        self._soon.start()

    def _add(self) -> None:
        if name := self.name.text():
            with self._host.refusals():
                bring_by_name(self._host.tabletop, name)
                self.name.clear()
                self._list_absent()
