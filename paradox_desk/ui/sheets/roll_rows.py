"""A Step or an FX on a sheet: its cost, and its chance on the button that rolls it."""

from collections.abc import Callable
from fractions import Fraction

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.base.numbers import percent
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.widgets.link_button import LinkButton
from paradox_desk.ui.kit.widgets.rule_link import RuleLink, lead_to_rule


class RollButton(QPushButton):
    roll_requested = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.key = ""
        self.setProperty("role", "roll")
        self.setIcon(icon("dice", "accent"))
        self.clicked.connect(self._clicked)

    def show_roll(
        self, key: str, name: str, chance: Fraction | None, basis: str, rule: str = "roll"
    ) -> None:
        self.key = key
        lead_to_rule(self, rule)
        odds = "Cannot work" if chance is None else percent(chance)
        self.setText(odds)
        self.setAccessibleName(f"Roll {name}")
        self.setToolTip(
            tip(
                f"Roll {name}: {odds} {basis}".strip() + ".",
                "Right-click for the rule behind it.",
            )
        )

    def _clicked(self) -> None:
        self.roll_requested.emit(self.key)


class OwnedRow(QWidget):
    """An Explicit Step or an FX, whose name opens it."""

    def __init__(self, session: Session, roll: Callable[[str], None]) -> None:
        super().__init__()
        self._session = session
        form = Form("owned_row", self)
        self.name, self.roll = form(LinkButton, "title"), form(RollButton, "roll")
        self.cost, self.summary = form(RuleLink, "cost"), form(QLabel, "summary")
        self.name.clicked.connect(self._open)
        self.roll.roll_requested.connect(roll)

    def _open(self) -> None:
        self._session.open_requested.emit(self.roll.key)
