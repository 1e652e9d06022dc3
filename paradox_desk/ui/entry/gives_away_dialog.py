"""Choosing the secrets that a clue gives away."""

from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QWidget,
)

from paradox_desk.desk.event_text.wording import shortened
from paradox_desk.desk.play import clues
from paradox_desk.desk.play.unrevealed import Secret
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.kinds import icon_of
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.row_ticks import RowTicks

_MOST_LISTED, _LONGEST = 100, 160
_NO_SECRETS = "There is no other secret yet. Write the truth as a secret fact on any entry first."
_TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class GivesAwayDialog(QDialog):
    def __init__(self, session: Session, clue: Secret, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, self._clue = session, clue
        self._chosen = {each.key: each for each in clues.given_away_by(session.reader, clue)}
        self._listed: list[Secret] = []
        self._form = form = Form("gives_away_dialog", self)
        self._list = form(QListWidget, "secrets")
        self._list.itemChanged.connect(self._ticked)
        RowTicks(self._list)
        form(QLabel, "clue").setText(shortened(clue.words, _LONGEST))
        form(QLineEdit, "search").textChanged.connect(self._search)
        form(QPushButton, "cancel").clicked.connect(self.reject)
        form(QPushButton, "done").clicked.connect(self._done)
        self._search("")

    def _search(self, typed: str) -> None:
        """What is ticked stays at the top, whatever is sought."""
        found = list(
            islice(clues.to_point_at(self._session.reader, self._clue, typed), _MOST_LISTED)
        )
        self._listed = list((self._chosen | {each.key: each for each in found}).values())
        self._list.clear()
        for secret in self._listed:
            item = QListWidgetItem(icon_of(secret.entry.kind), shortened(secret.in_full, _LONGEST))
            item.setCheckState(_TICKS[secret.key in self._chosen])
            self._list.addItem(item)
        note = f"These are the first {_MOST_LISTED}. Type to find others."
        if not found:
            note = "No secret has those words." if typed.strip() else _NO_SECRETS
        show_text(self._form(QLabel, "note"), "" if 0 < len(found) < _MOST_LISTED else note)

    def _ticked(self, item: QListWidgetItem) -> None:
        secret = self._listed[self._list.row(item)]
        self._chosen.pop(secret.key, None)
        if item.checkState() == Qt.CheckState.Checked:
            self._chosen[secret.key] = secret

    def _done(self) -> None:
        clues.point(self._session.desk, self._clue, list(self._chosen.values()))
        self.accept()
