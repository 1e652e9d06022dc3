"""The fields of a test that is put together at the table."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QWidget

from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.play.free_rolls import free_test, trait_lines
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.ui.kit.choices import offer
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.kit.widgets.stepper import Stepper


class FreeTest(QWidget):
    edited = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._form = form = Form("free_test", self)
        self._attribute, self._skill = form(Choice, "attribute"), form(Choice, "skill")
        self._bonus, self._against = form(Stepper, "bonus"), form(Stepper, "against")
        self._opposed = form(Segments, "opposed")
        self._opposed.set_items([Item(False, "Difficulty"), Item(True, "Opposed")])
        self._opposed.set_value(False)
        self._bonus.set_range(-99, 99, sign=True)
        self._against.set_range(-99, 99)
        self._against.set_value(6)
        for choice in (self._attribute, self._skill, self._opposed):
            choice.chosen.connect(self._edited)
        for number in (self._bonus, self._against):
            number.edited.connect(self._edited)

    def test_for(self, actor: ActorInPlay | None, rulebook: Rulebook) -> Test:
        """Offer this Actor's attributes and skills, and give the test as it is now set."""
        self._form(QWidget, "traits").setVisible(actor is not None)
        self._form(QLabel, "bonus_name").setText("Bonuses" if actor else "Attribute + skill")
        lines: list[Line] = []
        if actor:
            attributes, skills = trait_lines(actor, rulebook)
            lines += _chosen_line(self._attribute, attributes, [])
            lines += _chosen_line(self._skill, skills, [Item("", "No skill")])
        return free_test(lines, self._bonus.value, self._against.value, opposed=self._opposed.value)

    def _edited(self) -> None:
        self.edited.emit()


def _chosen_line(choice: Choice, lines: list[Line], first: list[Item]) -> list[Line]:
    offer(choice, first + [Item(line.label, f"{line.label} {line.amount}") for line in lines])
    return [line for line in lines if line.label == choice.value][:1]
