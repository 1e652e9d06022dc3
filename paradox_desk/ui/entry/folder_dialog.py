"""Asks for a folder: one that there is, or a new one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QComboBox, QCompleter, QLabel, QLineEdit, QWidget

from paradox_desk.desk.entries import filing
from paradox_desk.text.folding import matches
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.session import Session


def ask_to_move(parent: QWidget, session: Session, ids: Sequence[str]) -> None:
    listed = session.reader.listed(ids[0])
    move = partial(filing.move, session.desk, ids)
    _FolderDialog(parent, session, "Move to a folder", listed.folder if listed else "", move).open()


def ask_to_rename(parent: QWidget, session: Session, folder: str) -> None:
    move = partial(filing.move_folder, session.desk, folder)
    _FolderDialog(parent, session, "Rename or move this folder", folder, move).open()


class _FolderCompleter(QCompleter):
    """Lists the folders that match. To complete in place would turn "Crew" into "Crew/Deck"."""

    def __init__(self, folders: list[str], field: QLineEdit) -> None:
        super().__init__(field)
        self._folders, self._matching = folders, QStringListModel(self)
        self.setModel(self._matching)
        field.textEdited.connect(self._narrow)

    def splitPath(self, path: str) -> list[str]:
        """Qt is given nothing to narrow the list by."""
        return [""]

    def _narrow(self, typed: str) -> None:
        self._matching.setStringList([each for each in self._folders if matches(typed, each)])


class _FolderDialog(Dialog):
    def __init__(
        self, parent: QWidget, session: Session, title: str, path: str, then: Callable[[str], None]
    ) -> None:
        super().__init__("folder_dialog", parent)
        self.accept_with("move", self._move)
        form = self.form
        self._path, self._then = form(QComboBox, "path"), then
        form(QLabel, "heading").setText(title)
        folders = session.reader.browse.folders()
        self._path.addItems(["", *folders])
        self._path.setEditText(path)
        self._path.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self._path.setFocus()
        if field := self._path.lineEdit():
            field.setCompleter(_FolderCompleter(folders, field))
            field.setAccessibleName("Folder")
            field.selectAll()

    def _move(self) -> None:
        self._then(self._path.currentText())
