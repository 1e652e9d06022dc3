"""The Narrator gives an award to one character, or to the whole party."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.advancement.awards import award, latest_session
from paradox_desk.desk.advancement.ledger import session_title, unit_of
from paradox_desk.desk.advancement.recipients import player_characters, playing_now
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.event_text.wording import listed
from paradox_desk.rules.advancement import MOST_AWARDED, Unit
from paradox_desk.text import readable
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.kinds import icon_of, look_of
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.kit.widgets.tick_list import TickList

_USUAL = {Unit.ADVANCE: 1, Unit.POINT: 3}


class AwardDialog(Dialog):
    """`ids` are ticked at first. With none, the party is."""

    def __init__(self, session: Session, parent: QWidget, ids: Sequence[str] = ()) -> None:
        reader = session.desk.current()
        everyone = player_characters(reader)
        if not (ids or everyone):
            raise Refusal("There is no party to award yet. Give a character a sheet and a player.")
        super().__init__("award_dialog", parent)
        self.accept_with("award", self._award)
        self._session, self._party = session, playing_now(reader) or everyone
        form = self.form
        self._reason = form(QLineEdit, "reason")
        self._amounts = {
            Unit.ADVANCE: form(Stepper, "advances"),
            Unit.POINT: form(Stepper, "points"),
        }
        for unit, stepper in self._amounts.items():
            stepper.set_range(1, MOST_AWARDED)
            stepper.set_value(_USUAL[unit])
        found = (dossier(reader, id) for id in dict.fromkeys([*ids, *everyone]))
        self._people, self._ticks = [who for who in found if who], form(TickList, "people")
        for who in self._people:
            on = who.id in (ids or self._party)
            self._ticks.add_row(readable(who.entry.title), on, icon_of(look_of(who)))
        self._ticks.ticked.connect(self._refresh)
        where = session_title(latest_session(reader))
        form(QLabel, "about").setText(f"A house rule. It goes in the ledger under “{where}”.")
        self._reason.textEdited.connect(self._refresh)
        form(QPushButton, "everyone").clicked.connect(self._tick_the_party)
        self._reason.setFocus()
        self._refresh()

    def offer_at_the_end(self) -> None:
        """For a play session that has just ended, and that need not have an award."""
        number = latest_session(self._session.reader)
        self.form(QLabel, "heading").setText(f"Session {number} has ended. Give an award?")
        self.form(QPushButton, "cancel").setText("Not Now")
        self.open()

    def _tick_the_party(self) -> None:
        self._ticks.tick([n for n, who in enumerate(self._people) if who.id in self._party], True)

    def _refresh(self) -> None:
        form, ticked = self.form, [self._people[place] for place in self._ticks.ticked_places]
        units = {unit_of(who) for who in ticked}
        form(QWidget, "advances_row").setVisible(Unit.ADVANCE in units)
        form(QWidget, "points_row").setVisible(Unit.POINT in units)
        form(QPushButton, "everyone").setEnabled(not {*self._party} <= {e.id for e in ticked})
        form(QPushButton, "award").setEnabled(bool(ticked and self._reason.text().strip()))

    def _award(self) -> None:
        ticked = [self._people[place] for place in self._ticks.ticked_places]
        amounts = {unit: stepper.value for unit, stepper in self._amounts.items()}
        award(self._session.desk, [who.id for who in ticked], amounts, self._reason.text())
        self._session.said.emit(f"Gave the award to {listed(e.entry.title for e in ticked)}.")
