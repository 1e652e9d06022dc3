"""What only the Operator can judge about an FX, asked in the player's own words."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from paradox_desk.text import readable
from paradox_desk.ui.kit.forms import Form


class Questions(QWidget):
    edited = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        form = Form("questions", self)
        self._asked, self._yes = form(QLabel, "asked"), form(QCheckBox, "agreed")
        self._yes.clicked.connect(self.edited)

    @property
    def agreed(self) -> bool:
        return self._yes.isChecked()

    def ask(self, questions: Sequence[str]) -> None:
        self.setVisible(bool(questions))
        self._asked.setText("\n".join(f"{readable(each)}." for each in questions))

    def clear(self) -> None:
        self._yes.setChecked(False)
