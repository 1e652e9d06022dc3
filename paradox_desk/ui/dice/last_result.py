"""What the last move came to: its dice, and what followed."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QLabel, QWidget

from paradox_desk.desk.dice.faces import dice_of_test, paradox_dice
from paradox_desk.desk.dice.sums import reason_for_test
from paradox_desk.desk.event_text import describe, roll_reason
from paradox_desk.rules.events import Event, StepRolled, TestRolled
from paradox_desk.ui.dice.tray import DiceTray
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import set_tone, show_text, tip

_MOST_LINES = 3


class LastResult(QFrame):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._form = form = Form("last_result", self)
        self.tray, self.outcome = form(DiceTray, "tray"), form(QLabel, "outcome")
        self.hide()

    def show_events(self, events: Sequence[Event]) -> None:
        """The last roll, and what came after it. With no roll, the move's last lines."""
        form, rolls = self._form, [e for e in events if isinstance(e, StepRolled | TestRolled)]
        what = outcome = reason = ""
        after = events
        if rolls:
            last, told = rolls[-1], describe(rolls[-1])
            what, outcome = told.what, told.outcome
            after = events[max(n for n, each in enumerate(events) if each is last) + 1 :]
            set_tone(self.outcome, "good" if told.won else "bad")
            if isinstance(last, StepRolled):
                self.tray.show_dice(paradox_dice(last.result.roll, last.result))
                reason, after = roll_reason(last.result), ()
            else:
                self.tray.show_dice(dice_of_test(last.result))
                reason = reason_for_test(last.result)
        lines = [" · ".join(filter(None, (e.what, e.outcome))) for e in map(describe, after)]
        self.tray.setVisible(bool(rolls))
        show_text(form(QLabel, "what"), what)
        show_text(self.outcome, outcome)
        show_text(form(QLabel, "sequel"), "\n".join(lines[-_MOST_LINES:]) or reason)
        self.setToolTip(tip(reason, *lines))
        self.setVisible(bool(events))
