"""The Narrator corrects a die or overrules a result, and is shown first what that will do."""

from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.base.numbers import parse_faces
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.corrections.corrections import Correction, CorrectionOutcome, throw_of
from paradox_desk.desk.event_text import describe
from paradox_desk.rules.events import AmountRolled, Rolled
from paradox_desk.store.log import LogLine
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.plain_text import set_tone, show_text
from paradox_desk.ui.kit.widgets.choice import Item
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.play.host import Host

_MOST_LINES = 8


class CorrectionDialog(Dialog):
    def __init__(self, host: Host, line: LogLine, parent: QWidget) -> None:
        super().__init__("correction_dialog", parent.window())
        self.accept_with("apply", self._apply, closes=False)
        assert isinstance(line.event, Rolled)
        self._host, self._line = host, line
        self._correction: Correction | None = None
        self._offered = ""
        form = self.form
        self._dice, self._verdict = form(QLineEdit, "dice"), form(Segments, "verdict")
        self._way, self._fact = form(Segments, "way"), form(QLineEdit, "fact")
        form(QLabel, "original").setText(describe(line.event).text)
        self._dice.setText(" ".join(map(str, throw_of(line.event).faces)))
        self._dice.selectAll()
        self._verdict.set_items(
            [Item(None, "As the dice say"), Item(True, "Won"), Item(False, "Lost")]
        )
        self._verdict.set_value(None)
        self._way.set_items(
            [Item(False, "Keep the later moves"), Item(True, "Rewind to this roll")]
        )
        self._way.set_value(False)
        form(QWidget, "overruling").setVisible(not isinstance(line.event, AmountRolled))
        for changed in (self._dice.textEdited, self._fact.textEdited):
            changed.connect(self._preview)
        for changed in (self._verdict.chosen, self._way.chosen):
            changed.connect(self._preview)
        self._preview()
        has_moved_on = self._correction is not None and self._correction.has_later_moves
        form(QWidget, "moved_on").setVisible(has_moved_on)

    def _outcome(self) -> CorrectionOutcome:
        self._correction = self._correction or Correction(self._host.tabletop, self._line)
        asked = parse_faces(self._dice.text()), self._verdict.value
        outcome = self._correction.outcome(*asked, rewind=self._way.value)
        if outcome.offered is None:
            return outcome
        if outcome.offered[0] != self._offered:
            self._offered = outcome.offered[0]
            self._fact.setText(self._offered)
        return self._correction.outcome(*asked, fact=self._fact.text())

    def _preview(self) -> CorrectionOutcome | None:
        form, outcome = self.form, None
        try:
            outcome = self._outcome()
        except Refusal as refusal:
            told, changes = "", str(refusal)
        else:
            told = _lines(outcome.told)
            changes = _lines(outcome.changes) or "Nothing changes on any card."
        show_text(form(QLabel, "told"), told)
        form(QLabel, "changes").setText(changes)
        set_tone(form(QLabel, "changes"), "" if outcome else "bad")
        form(QPushButton, "apply").setEnabled(outcome is not None)
        if outcome and outcome.offered:
            card = outcome.offered[1].name
            form(QLabel, "fact_card").setText(f"The fact that now goes on {card}'s card")
        form(QWidget, "new_fact").setVisible(bool(outcome and outcome.offered))
        return outcome

    def _apply(self) -> None:
        if outcome := self._preview():
            self._host.session.desk.apply(outcome.edit)
            self.accept()


def _lines(lines: tuple[str, ...]) -> str:
    more = len(lines) - _MOST_LINES
    return "\n".join([*lines[:_MOST_LINES], f"and {more} more"] if more > 1 else lines)
