"""Asks for a folder: one that there is, or a new one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QPushButton, QWidget

from paradox_desk.desk.entries import filing
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.session import Session


def ask_to_move(parent: QWidget, session: Session, ids: Sequence[str]) -> None:
    listed = session.reader.listed(ids[0])
    move = partial(filing.move, session.desk, ids)
    _FolderDialog(parent, session, "Move to a folder", listed.folder if listed else "", move).open()


def ask_to_rename(parent: QWidget, session: Session, folder: str) -> None:
    move = partial(filing.move_folder, session.desk, folder)
    _FolderDialog(parent, session, "Rename or move this folder", folder, move).open()


class _FolderDialog(QDialog):
    def __init__(
        self, parent: QWidget, session: Session, title: str, path: str, then: Callable[[str], None]
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        form = Form("folder_dialog", self)
        self._path, self._then = form(QComboBox, "path"), then
        form(QLabel, "heading").setText(title)
        self._path.addItems(["", *session.reader.browse.folders()])
        self._path.setEditText(path)
        self._path.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self._path.setFocus()
        if completer := self._path.completer():
            # Completing in place would turn a new "Crew" into the existing "Crew/Deck".
            completer.setCompletionMode(completer.CompletionMode.PopupCompletion)
        if field := self._path.lineEdit():
            field.setAccessibleName("Folder")
            field.selectAll()
        form(QPushButton, "cancel").clicked.connect(self.reject)
        form(QPushButton, "move").clicked.connect(self._move)

    def _move(self) -> None:
        self._then(self._path.currentText())
        self.accept()
