"""What a random table came to."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QPushButton
from shiboken6 import isValid

from paradox_desk.desk.improvise.offers import name_to_create
from paradox_desk.desk.improvise.random_tables import copy_starter, roll_table, table_at
from paradox_desk.desk.play.jots import jot
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.shell.workspace import Workspace

_MOST_TOLD, _LONGEST_NAME = 8, 60


class TableRoll(QFrame):
    """Like the palette, it lies over the workspace."""

    creation_requested = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self._session = workspace, workspace.session
        self.form = form = Form("table_roll", self)
        for name, slot in (
            ("again", self._roll),
            ("copy", self._copy),
            ("jot", self._jot),
            ("create", self._create),
            ("open", self._open),
            ("done", self._end),
        ):
            form(QPushButton, name).clicked.connect(slot)
        form(QPushButton, "jot").setVisible(self._session.editable)
        workspace.installEventFilter(self)
        self.hide()

    def begin(self, id: str, text: str, at: int) -> None:
        self._session.desk.store_draft()
        self._table = table = table_at(self._session.reader, id, text, at)
        self._roll()
        opening = self.form(QPushButton, "open")
        opening.setText("Copy Its Note" if table.is_starter else "Open Its Note")
        tip = "Put these tables in the campaign, where you can change them"
        opening.setToolTip(tip if table.is_starter else "")
        opening.setVisible(self._session.editable or not table.is_starter)
        self._focused = QApplication.focusWidget()
        self.setGeometry(self._workspace.rect())
        self.show()
        self.raise_()
        self.form(QPushButton, "again").setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape:
            self._end()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            (
                focused if isinstance(focused, QPushButton) else self.form(QPushButton, "again")
            ).click()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.childAt(event.position().toPoint()) is None:
            self._end()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._workspace.rect())
        return False

    def _roll(self) -> None:
        form, session = self.form, self._session
        outcome = roll_table(session.reader, self._table, session.desk.random)
        self.words, ((name, die, total), *called) = outcome.words, outcome.throws
        form(QLabel, "table").setText(name)
        form(QLabel, "thrown").setText(f"{total} on {die}")
        form(QLabel, "result").setText(self.words or "That row is empty.")
        told = [f"{name}: {total} on {die}" for name, die, total in called[:_MOST_TOLD]]
        show_text(form(QLabel, "called"), " · ".join(told + ["…"] * (len(called) > _MOST_TOLD)))
        is_name = len(self.words) <= _LONGEST_NAME and not self.words.endswith((".", "?", "!"))
        can_create = session.editable and is_name and name_to_create(session.reader, self.words)
        form(QPushButton, "create").setVisible(bool(can_create))

    def _end(self) -> None:
        self.hide()
        if self._focused and isValid(self._focused):
            self._focused.setFocus()

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.words)
        self._end()
        self._session.said.emit("Copied.")

    def _jot(self) -> None:
        self._end()
        jot(self._session.desk, f"{self._table.name}: {self.words}", secret=True)
        self._session.said.emit("Jotted, for you alone.")

    def _create(self) -> None:
        self._end()
        self.creation_requested.emit(self.words)

    def _open(self) -> None:
        self._end()
        id = self._table.entry.id
        self._session.open_requested.emit(
            copy_starter(self._session.desk, id) if self._table.is_starter else id
        )
