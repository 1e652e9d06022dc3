"""Writing a fact or a clock on a card."""

from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QWidget

from paradox_desk.desk.play.facts import write_fact
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.records.entries import MOST_BOXES, Fact
from paradox_desk.ui.entry.fact_details import USUAL_BOXES
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.play.host import Host


class FactDialog(Dialog):
    def __init__(self, host: Host, who: Ref, parent: QWidget) -> None:
        super().__init__("fact_dialog", parent.window())
        self.accept_with("write", self._write)
        self._host, self._who = host, who
        form = self.form
        form(QLabel, "heading").setText(f"A fact on {who.name}'s card")
        boxes = form(Stepper, "boxes")
        boxes.set_range(1, MOST_BOXES)
        boxes.set_value(USUAL_BOXES)
        boxes.setEnabled(False)
        form(QCheckBox, "clock").toggled.connect(boxes.setEnabled)

    def _write(self) -> None:
        form = self.form
        secret, contested = (form(QCheckBox, name).isChecked() for name in ("secret", "contested"))
        boxes = form(Stepper, "boxes").value * form(QCheckBox, "clock").isChecked()
        fact = Fact(form(QLineEdit, "fact").text().strip(), secret, contested, boxes)
        write_fact(self._host.tabletop, self._who.id, fact)
