"""A Step or an FX on a sheet: its cost, and its chance on the button that rolls it."""

from fractions import Fraction

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QWidget

from paradox_desk.rules.numbers import percent
from paradox_desk.ui.forms import Form
from paradox_desk.ui.plain_text import tip
from paradox_desk.ui.theme import colour, icon, scaled
from paradox_desk.ui.widgets.link_button import LinkButton
from paradox_desk.ui.widgets.painting import write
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


class SimpleStepButton(RollButton):
    """A whole row as one button, since a sheet has thirty."""

    def __init__(self) -> None:
        super().__init__()
        self._name, self._target, self._of_duty = "", "", False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_step(self, name: str, target: int, *, of_duty: bool) -> None:
        self._name, self._target, self._of_duty = name, f"{target}+", of_duty
        self.setAccessibleDescription(f"{target}+" + ", a Step of the Duty" * of_duty)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.rect()
        pill = QRect(room.right() - scaled(62), 0, scaled(62), room.height() - 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(
                colour("accent" if self.underMouse() or self.hasFocus() else "accent_wash")
            )
            painter.setBrush(colour("accent_wash"))
            painter.drawRoundedRect(QRectF(pill).translated(0.5, 0.5), 6, 6)
            self.icon().paint(painter, QRect(pill.left() + 6, pill.center().y() - 7, 16, 16))
            write(painter, pill.adjusted(25, 0, 0, 0), self.text(), "accent", bold=True)
            target = QRect(pill.left() - scaled(24), 0, scaled(24), room.height())
            room.setRight(target.left() - 4)
            write(painter, target, self._target, "muted")
            write(painter, room, self._name, "accent" if self._of_duty else "text")
            write(painter, room, "Duty" * self._of_duty, "muted", "small")
