"""Before a roll: what only a person can judge of a Step, asked in its player's own words."""

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.rules.paradox.stepping import Confirm, Withdraw
from paradox_desk.rules.table.sequence import Attempt
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.play.host import Host


class QuestionPanel(QWidget):
    def bind(self, host: Host) -> None:
        self._host = host
        self.form = form = Form("question_panel", self)
        self.yes = form(QPushButton, "yes")
        self.yes.clicked.connect(self._confirm)
        form(QPushButton, "no").clicked.connect(self._withdraw)

    def refresh(self, attempt: Attempt) -> None:
        self.form(QLabel, "sentence").setText(attempt.step.sentence)
        self.form(QLabel, "asked").setText("\n".join(attempt.unanswered))
        self.yes.setText("Yes to All" if len(attempt.unanswered) > 1 else "Yes")

    def _confirm(self) -> None:
        self._host.make(Confirm())

    def _withdraw(self) -> None:
        self._host.make(Withdraw())
