"""A Step or an FX on a sheet: its cost, and its chance on the button that rolls it."""

from fractions import Fraction

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

from paradox_desk.rules.numbers import percent
from paradox_desk.ui.forms import Form
from paradox_desk.ui.plain_text import set_tone, tip
from paradox_desk.ui.theme import icon
from paradox_desk.ui.widgets.link_button import LinkButton
from paradox_desk.ui.widgets.rule_link import RuleLink, lead_to_rule


class RollButton(QPushButton):
    roll_requested = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.key = ""
        self.setProperty("role", "roll")
        self.setIcon(icon("dice", "accent"))
        self.clicked.connect(self._clicked)

    def show_roll(
        self, key: str, name: str, chance: Fraction, basis: str, rule: str = "roll"
    ) -> None:
        self.key = key
        lead_to_rule(self, rule)
        self.setText(percent(chance))
        self.setAccessibleName(f"Roll {name}")
        self.setToolTip(
            tip(
                f"Roll {name}: {percent(chance)} {basis}".strip() + ".",
                "Right-click for the rule behind it.",
            )
        )

    def _clicked(self) -> None:
        self.roll_requested.emit(self.key)


class OwnedRow(QWidget):
    """An Explicit Step or an FX, whose name opens it."""

    open_requested = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        form = Form("owned_row", self)
        self.name, self.roll = form(LinkButton, "title"), form(RollButton, "roll")
        self.cost, self.summary = form(RuleLink, "cost"), form(QLabel, "summary")
        self.name.clicked.connect(self._open)

    def _open(self) -> None:
        self.open_requested.emit(self.roll.key)


class SimpleStepRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.target, self.roll = RuleLink(wrap=True), RuleLink(), RollButton()
        self.target.setProperty("role", "muted")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.name, 1)
        row.addWidget(self.target)
        row.addWidget(self.roll)

    def lead_to(self, key: str) -> None:
        for part in (self.name, self.target):
            part.lead_to(key, tab_stop=False)
        lead_to_rule(self.roll, key)

    def show_name(self, name: str, *, of_duty: bool) -> None:
        self.name.setText(f"{name} · Duty" if of_duty else name)
        set_tone(self.name, "accent" if of_duty else "")
