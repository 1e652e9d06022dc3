"""Writing a fact or a clock on a card."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.desk.play.facts import write_fact
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.records.entries import MOST_BOXES, Fact
from paradox_desk.ui.entry.fact_details import USUAL_BOXES
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.play.host import Host


class FactDialog(QDialog):
    def __init__(self, host: Host, who: Ref, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._host, self._who = host, who
        self._form = form = Form("fact_dialog", self)
        form(QLabel, "heading").setText(f"A fact on {who.name}'s card")
        boxes = form(Stepper, "boxes")
        boxes.set_range(1, MOST_BOXES)
        boxes.set_value(USUAL_BOXES)
        boxes.setEnabled(False)
        form(QCheckBox, "clock").toggled.connect(boxes.setEnabled)
        form(QPushButton, "write").clicked.connect(self._write)
        form(QPushButton, "cancel").clicked.connect(self.reject)

    def _write(self) -> None:
        form = self._form
        secret, contested = (form(QCheckBox, name).isChecked() for name in ("secret", "contested"))
        boxes = form(Stepper, "boxes").value * form(QCheckBox, "clock").isChecked()
        fact = Fact(form(QLineEdit, "fact").text().strip(), secret, contested, boxes)
        write_fact(self._host.tabletop, self._who.id, fact)
        self.accept()
