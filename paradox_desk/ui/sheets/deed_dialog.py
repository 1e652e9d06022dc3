"""The Operator records a deed."""

from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.base.numbers import signed
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.play.deeds import record_deed
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.rulebook.morality import ASCENSION, DAMNATION, Deed
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.plain_text import rule_tip, set_tone
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.stepper import Stepper


class DeedDialog(Dialog):
    def __init__(self, desk: Desk, actor: ActorInPlay, parent: QWidget) -> None:
        super().__init__("deed_dialog", parent)
        self.accept_with("record", self._record_deed)
        self._desk, self._actor = desk, actor
        form = self.form
        self._example, self._what = form(Choice, "example"), form(QLineEdit, "what")
        self._score, self._record = form(Stepper, "score"), form(QPushButton, "record")
        form(QLabel, "heading").setText(f"A deed of {actor.ref.name}")
        examples = sorted(on_offer(desk.rulebook.paradigm.deeds), key=lambda deed: -deed.score)
        self._example.set_items(
            Item(Deed(deed.name, deed.score), f"{signed(deed.score)}  {deed.name}", rule_tip(deed))
            for deed in examples
        )
        self._score.set_range(DAMNATION, ASCENSION, sign=True)
        self._example.chosen.connect(self._take_example)
        self._score.edited.connect(self._refresh)
        self._what.textEdited.connect(self._refresh)
        self._refresh()

    @property
    def _deed(self) -> Deed:
        return Deed(self._what.text().strip() or self._what.placeholderText(), self._score.value)

    def _take_example(self, deed: Deed) -> None:
        self._what.setPlaceholderText(deed.what)
        self._score.set_value(deed.score)
        self._refresh()

    def _refresh(self) -> None:
        name, before = self._actor.ref.name, self._actor.state.morality
        outcome, fate = self.form(QLabel, "outcome"), ""
        try:
            after = before.after(self._deed, name)
        except Refusal:
            outcome.setText("Pick an example, or describe the deed and give it a score.")
            self._record.setEnabled(False)
        else:
            fate = after.fate
            text = f"The score goes from {signed(before.score)} to {signed(after.score)}."
            outcome.setText(text + (f" {name} will be {fate}, and leave the game." if fate else ""))
            self._record.setEnabled(bool(self._deed.what))
        set_tone(outcome, "bad" if fate else "")
        self._record.setText("Record and Remove from the Game" if fate else "Record")

    def _record_deed(self) -> None:
        record_deed(self._desk, self._actor.ref.id, self._deed)
