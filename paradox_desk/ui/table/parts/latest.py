"""What the last move came to: its dice, and its lines of the log."""

from PySide6.QtWidgets import QWidget

from paradox_desk.desk.event_text import describe
from paradox_desk.rules.events import SessionBegan, TestRolled
from paradox_desk.store.edits import Applied
from paradox_desk.ui.dice.tray import DiceTray, dice_of_test
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.itemised import Itemised, SumTerm


class Latest(QWidget):
    def bind(self, session: Session) -> None:
        self._session = session
        form = Form("latest", self)
        self._tray, self._lines = form(DiceTray, "tray"), form(Itemised, "lines")
        self.hide()
        session.changed.connect(self._stored)

    def _stored(self, applied: Applied) -> None:
        if not applied.log_changed:
            return
        made = () if applied.edit.strikes else applied.edit.events  # A correction retells much.
        events = [each for each in made if not isinstance(each, SessionBegan)]
        self.setVisible(bool(events))
        tested = [event.result for event in events if isinstance(event, TestRolled)]
        self._tray.setVisible(bool(tested))
        if tested:
            self._tray.show_dice(dice_of_test(tested[-1]))
        lines = []
        for event in events:
            told = describe(event)
            what = event.result.test.name if isinstance(event, TestRolled) else told.what
            detail = "" if told.outcome or not told.detail else f": {told.detail}"
            tone = "" if told.won is None else "good" if told.won else "bad"
            lines.append(SumTerm(what + detail, told.outcome, tone=tone))
        self._lines.show_terms(lines, self._session.rulebook)
