"""Asking for a date in the world, and showing how it is read as it is typed."""

from collections.abc import Callable

from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.story.dated import world_date
from paradox_desk.rules.dates import WorldDate, stored_date
from paradox_desk.rules.typed_dates import read_date
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.plain_text import set_tone
from paradox_desk.ui.kit.session import Session


class DateDialog(Dialog):
    """`then` is given the date as it is stored, or None for no date."""

    def __init__(
        self,
        session: Session,
        heading: str,
        then: Callable[[str | None], object],
        parent: QWidget,
        held: str | None = None,
    ) -> None:
        super().__init__("date_dialog", parent.window())
        self.accept_with("set", self._set)
        self._then, self._now = then, world_date(session.reader)
        self._date: WorldDate | None = None
        form = self.form
        form(QLabel, "heading").setText(heading)
        typed = form(QLineEdit, "typed")
        typed.textChanged.connect(self._read)
        typed.setText(held if held and stored_date(held) else "")
        typed.selectAll()
        form(QPushButton, "remove").setVisible(bool(held))
        form(QPushButton, "remove").clicked.connect(self._remove)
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
        reading = self.form(QLabel, "reading")
        reading.setText(said)
        set_tone(reading, "good" if self._date else "warning" if typed.strip() else "")
        self.form(QPushButton, "set").setEnabled(self._date is not None)

    def _set(self) -> None:
        self._then(str(self._date))

    def _remove(self) -> None:
        self._then(None)
        self.accept()
