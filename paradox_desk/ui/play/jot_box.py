"""A line in which to jot what happened, and the dialog that brings one up anywhere."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from paradox_desk.desk.entries import editing
from paradox_desk.desk.play.jots import jotting
from paradox_desk.store.edits import Edit
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import link_key, links_in, without_secrets
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.fields.highlighter import Highlighter
from paradox_desk.ui.kit.fields.linking import Linking
from paradox_desk.ui.kit.fields.secrecy import show_secrecy
from paradox_desk.ui.kit.fields.unfinished import keep_line, kept_line
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.text_box import TextBox


class JotField(TextBox):
    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape:
            event.ignore()
        else:
            super().keyPressEvent(event)


class JotBox(QWidget):
    jotted = Signal()

    def bind(self, session: Session, name: str, hint: str, store: Callable[[Edit], None]) -> None:
        """What is typed and not yet entered is kept under its `name`."""
        self._session, self._name, self._store = session, name, store
        self._form = form = Form("jot_box", self)
        self.field, self._secret = form(JotField, "words"), form(QPushButton, "secret")
        self.field.most_lines = 4
        self.field.setUndoRedoEnabled(True)
        self.field.setPlaceholderText(hint)
        Highlighter(self.field.document()).setParent(self.field)
        Linking(self.field, session, str, self._add)
        self.setFocusProxy(self.field)
        self.field.entered.connect(self.jot)
        self.button = form(QPushButton, "jot")
        self.button.clicked.connect(self.jot)
        self._secret.clicked.connect(self.set_secret)
        kept = kept_line(session, name)
        self.set_secret(kept.secret)
        self.field.set_text(kept.text)
        self.field.select(len(kept.text))
        self.field.edited.connect(self._keep)
        self._secret.toggled.connect(self._keep)

    def set_secret(self, secret: bool) -> None:
        show_secrecy(self._secret, secret)
        if self.isVisible():
            self.field.setFocus()

    def leave_out_secrecy(self) -> None:
        """In a player's own file, there is nobody to keep a line from."""
        self._secret.hide()

    def _keep(self) -> None:
        keep_line(self._session, self._name, self.field.text(), secret=self._secret.isChecked())

    def jot(self) -> None:
        self._write(secret=self._secret.isChecked())

    def jot_unfinished(self) -> None:
        """Play is moving on. Nobody said that these words were ready for players."""
        self._write(secret=True)

    def _write(self, *, secret: bool) -> None:
        if (text := self.field.text()).strip():
            self._store(jotting(self._session.desk.current(), text, secret=secret))
            self.field.set_text("")
            self._keep()
            self._session.desk.store_draft()
            self._session.said.emit(f"Jotted for {'the Narrator alone' if secret else 'all'}.")
            self.jotted.emit()

    def _add(self, name: str, kind: Kind) -> None:
        """What a line names for the first time is as secret as that line."""
        told = "" if self._secret.isChecked() else without_secrets(self.field.text())
        is_told = any(link.key == link_key(name) for link in links_in(told))
        editing.add(self._session.desk, kind, name=name, secret=not is_told)


class JotDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__("jot_dialog", parent, is_kept=True)
        self.box = self.form(JotBox, "box")
        self.box.bind(session, "jot", "What happened, or what was said?", session.desk.apply)
        self.box.jotted.connect(self.accept)

    def open_for(self, *, secret: bool) -> None:
        """Words that were kept never become public by being opened again."""
        if secret or not self.box.field.text():
            self.box.set_secret(secret)
        self.open()
        self.box.setFocus()
