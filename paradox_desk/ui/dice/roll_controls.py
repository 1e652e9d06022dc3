"""The dice, the two ways to roll them, and the result in words."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.base.numbers import parse_faces
from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.rolls.steps import Roll
from paradox_desk.ui.dice.tray import DiceTray, paradox_dice
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import set_tone, show_text

Roller = Callable[[tuple[int, ...] | None], None]


class RollControls(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        form = Form("throw", self)
        self.tray, self.button = form(DiceTray, "tray"), form(QPushButton, "roll")
        self.real_dice = form(QLineEdit, "real_dice")
        self.outcome, self.reason = form(QLabel, "outcome"), form(QLabel, "reason")
        self._verb = "Roll"
        self.say()
        self.button.clicked.connect(self.roll)
        self.real_dice.returnPressed.connect(self.roll)
        self.real_dice.textChanged.connect(self._name_button)

    def bind(self, roller: Roller) -> None:
        """`roller` is given the real dice, or None to roll them."""
        self._roller = roller

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit begins the real dice, so that the space after it does not press Roll."""
        if event.text().isdecimal() and self.real_dice.isVisible() and self.real_dice.isEnabled():
            self.real_dice.setFocus()
            self.real_dice.insert(event.text())
        else:
            event.ignore()

    def roll(self) -> None:
        self.roll_with(self._roller)

    def set_verb(self, verb: str) -> None:
        """What the button says while no real dice are typed."""
        self._verb = verb
        self._name_button(self.real_dice.text())

    def show_roll(self, roll: Roll) -> None:
        """A Paradox roll, before its dice fall."""
        self.tray.show_dice(paradox_dice(roll))
        hopeless = f"This cannot be won: the red d6 cannot make {roll.target}+."
        self.say("", "" if roll.can_be_won else hopeless, "bad")

    def roll_with(self, roller: Roller) -> None:
        """A refusal is shown beside the dice, and what was typed stays to be put right."""
        typed = self.real_dice.text().strip()
        try:
            roller(parse_faces(typed) if typed else None)
        except Refusal as refusal:
            self.say("", str(refusal), "bad")
        else:
            self.real_dice.clear()

    def say(self, outcome: str = "", reason: str = "", tone: str = "") -> None:
        show_text(self.outcome, outcome)
        show_text(self.reason, reason)
        set_tone(self.outcome, tone)
        set_tone(self.reason, "" if outcome else tone)

    def _name_button(self, typed: str) -> None:
        self.button.setText("Score" if typed.strip() else self._verb)
