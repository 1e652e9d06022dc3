"""Asks for a folder: one that there is, or a new one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QComboBox, QLabel, QWidget

from paradox_desk.desk.entries import filing
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.session import Session


def ask_to_move(parent: QWidget, session: Session, ids: Sequence[str]) -> None:
    listed = session.reader.listed(ids[0])
    move = partial(filing.move, session.desk, ids)
    _FolderDialog(parent, session, "Move to a folder", listed.folder if listed else "", move).open()


def ask_to_rename(parent: QWidget, session: Session, folder: str) -> None:
    move = partial(filing.move_folder, session.desk, folder)
    _FolderDialog(parent, session, "Rename or move this folder", folder, move).open()


class _FolderDialog(Dialog):
    def __init__(
        self, parent: QWidget, session: Session, title: str, path: str, then: Callable[[str], None]
    ) -> None:
        super().__init__("folder_dialog", parent)
        self.accept_with("move", self._move)
        form = self.form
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

    def _move(self) -> None:
        self._then(self._path.currentText())
