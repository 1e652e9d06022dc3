"""The Narrator denies a Simple Step, and says why."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.rules.characters.step import Step
from paradox_desk.rules.paradox.stepping import Deny
from paradox_desk.rules.reasons import Ref
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.play.host import Host


class DenialDialog(QDialog):
    def __init__(self, host: Host, who: Ref, step: Step, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._host, self._who, self._step = host, who, step
        form = Form("denial_dialog", self)
        self._reason, self._deny = form(QLineEdit, "reason"), form(QPushButton, "deny")
        form(QLabel, "heading").setText(f"Deny {who.name} {step.ref.name}")
        self._reason.textChanged.connect(self._reason_typed)
        self._deny.clicked.connect(self._denied)
        form(QPushButton, "cancel").clicked.connect(self.reject)

    def _reason_typed(self, reason: str) -> None:
        self._deny.setEnabled(bool(reason.strip()))

    def _denied(self) -> None:
        self.accept()
        self._host.make(Deny(self._who.id, self._step.key, self._reason.text()))
