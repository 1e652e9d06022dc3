"""The campaign outline: search, the tree, and the menus that act on it."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFrame, QLabel, QLineEdit, QMenu, QPushButton

from paradox_desk.store.edits import Applied
from paradox_desk.ui.forms import Form
from paradox_desk.ui.outline.tree import OutlineTree
from paradox_desk.ui.plain_text import show_text
from paradox_desk.ui.session import Session


class Outline(QFrame):
    def bind(self, session: Session, add_menu: QMenu, entry_menu: QMenu) -> None:
        self._session, self._entry_menu = session, entry_menu
        self.form = form = Form("outline", self)
        self.tree, self.search = form(OutlineTree, "tree"), form(QLineEdit, "search")
        form(QLabel, "campaign").setText(session.desk.campaign.path.stem)
        form(QPushButton, "add").setMenu(add_menu)
        form(QPushButton, "add").setEnabled(session.editable)
        self.tree.bind(session.reader)
        self.tree.chosen.connect(session.open_requested)
        self.tree.customContextMenuRequested.connect(self._show_menu)
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self._open_best)
        session.changed.connect(self._stored)
        self._show_hint()

    def _search(self, words: str) -> None:
        self._session.desk.store_draft()
        self.tree.search(words)
        self._show_hint()

    def _open_best(self) -> None:
        for best in self._session.reader.search(self.search.text(), 1):
            self._session.open_requested.emit(best.id)

    def _stored(self, applied: Applied) -> None:
        if applied.reindexed or applied.edit.changes:
            self.tree.refresh()
            self._show_hint()

    def _show_hint(self) -> None:
        hint = "Nothing matches." if self.search.text() else "Nothing here yet. Press Add to begin."
        show_text(self.form(QLabel, "hint"), hint if self.tree.is_empty else "")

    def _show_menu(self, at: QPoint) -> None:
        if self.tree.selected:
            self._entry_menu.popup(self.tree.viewport().mapToGlobal(at))
