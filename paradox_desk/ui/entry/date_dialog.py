"""Asking for a date in the world, and showing how it is read as it is typed."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.story.dated import world_date
from paradox_desk.rules.dates import WorldDate, stored_date
from paradox_desk.rules.typed_dates import read_date
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import set_tone
from paradox_desk.ui.kit.session import Session


class DateDialog(QDialog):
    """`then` is given the date as it is stored, or None for no date."""

    def __init__(
        self,
        session: Session,
        heading: str,
        then: Callable[[str | None], object],
        parent: QWidget,
        held: str | None = None,
    ) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._then, self._now = then, world_date(session.reader)
        self._date: WorldDate | None = None
        self._form = form = Form("date_dialog", self)
        form(QLabel, "heading").setText(heading)
        typed = form(QLineEdit, "typed")
        typed.textChanged.connect(self._read)
        typed.setText(held if held and stored_date(held) else "")
        typed.selectAll()
        form(QPushButton, "remove").setVisible(bool(held))
        form(QPushButton, "remove").clicked.connect(self._remove)
        form(QPushButton, "cancel").clicked.connect(self.reject)
        form(QPushButton, "set").clicked.connect(self._set)
        self._read(typed.text())

    def _read(self, typed: str) -> None:
        self._date, said = None, "A year alone will do."
        if self._now:
            said += f" It is now {self._now}, so you can type “tomorrow 9 pm” or “in 3 days” too."
        if typed.strip():
            try:
                self._date = read_date(typed, self._now)
                said = self._date.in_full
            except Refusal as refusal:
                said = str(refusal)
        reading = self._form(QLabel, "reading")
        reading.setText(said)
        set_tone(reading, "good" if self._date else "warning" if typed.strip() else "")
        self._form(QPushButton, "set").setEnabled(self._date is not None)

    def _set(self) -> None:
        self.accept()
        self._then(str(self._date))

    def _remove(self) -> None:
        self.accept()
        self._then(None)
