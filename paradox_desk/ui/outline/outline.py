"""The campaign outline: search, filters, the tree, and the menus that act on it."""

from itertools import islice

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QWidget,
)

from paradox_desk.store.edits import Applied, Change
from paradox_desk.store.index.browsing import ANY, Filter
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Build, Entry
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.outline.dragging import DraggingTree
from paradox_desk.ui.outline.tree import FOUND, GROUPS

_LISTED_BY = ("name", "kind", "folder", "owner", "secret", "trashed")
_KINDS = [Item((), "Any kind"), *(Item(kinds, name) for name, kinds in GROUPS.items())]
_SECRECY = [Item(None, "Secret or not"), Item(False, "Secret"), Item(True, "Known to players")]


def _listed_differences(change: Change) -> set[str]:
    before, after = change.before, change.after
    parts = _LISTED_BY if isinstance(change.record, Entry | Build) else ()
    return {part for part in parts if getattr(before, part, None) != getattr(after, part, None)}


class Outline(QFrame):
    def bind(self, session: Session, add_menu: QMenu, entry_menu: QMenu) -> None:
        self._session, self._entry_menu = session, entry_menu
        self.form = form = Form("outline", self)
        self.tree, self.search = form(DraggingTree, "tree"), form(QLineEdit, "search")
        form(QLabel, "campaign").setText(session.desk.campaign.path.stem)
        form(QPushButton, "add").setMenu(add_menu)
        form(QPushButton, "add").setEnabled(session.editable)
        self._filters = [form(Choice, name) for name in ("kind", "tag", "secrecy")]
        for choice in self._filters:
            choice.chosen.connect(self._search)
        form(Choice, "secrecy").setVisible(session.reader.audience is Audience.NARRATOR)
        form(QWidget, "filters").hide()
        form(QAbstractButton, "filter").toggled.connect(self._show_filters)
        self.tree.bind(session.reader)
        if session.editable:
            self.tree.allow_dragging(session)
        self.tree.chosen.connect(session.open_requested)
        self.tree.customContextMenuRequested.connect(self._show_menu)
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self._open_best)
        session.changed.connect(self._stored)
        self._show_hint()

    def show_all(self) -> None:
        self.search.clear()
        self.form(QAbstractButton, "filter").setChecked(False)

    def _show_filters(self, shown: bool) -> None:
        """Filters that are out of sight filter nothing."""
        kind, tag, secrecy = self._filters
        kind.set_items(_KINDS)
        secrecy.set_items(_SECRECY)
        for choice, value in ((kind, ()), (tag, ""), (secrecy, None)):
            choice.set_value(value)
        self.form(QWidget, "filters").setVisible(shown)
        self._list_tags()
        self._search()

    def _list_tags(self) -> None:
        if self.form(QAbstractButton, "filter").isChecked():
            tags = self._session.reader.browse.tags()
            self.form(Choice, "tag").set_items([Item("", "Any tag"), *map(Item, tags, tags)])

    def _search(self) -> None:
        self._session.desk.store_draft()
        is_filtered = self.form(QAbstractButton, "filter").isChecked()
        only = Filter(*(choice.value for choice in self._filters)) if is_filtered else ANY
        self.tree.search(self.search.text(), only)
        self._show_hint()

    def _open_best(self) -> None:
        for best in self.tree.groups[FOUND].filled_with[: self.tree.is_narrowed]:
            self.tree.chosen.emit(best.id)

    def _stored(self, applied: Applied) -> None:
        changes = (each for each in applied.edit.changes if _listed_differences(each))
        listed = list(islice(changes, 2))
        if len(listed) == 1 and _listed_differences(listed[0]) == {"name"}:
            self.tree.refresh_place_of(listed[0].record.id)
        elif listed or self.tree.is_narrowed:
            self.tree.refresh()
            self._show_hint()
        self._list_tags()

    def _show_hint(self) -> None:
        hint = "Nothing here yet." + " Press Add to begin." * self._session.editable
        if self._session.reader.audience is Audience.PLAYERS:
            hint = "Nothing has been revealed yet."
        hint = "Nothing matches." if self.tree.is_narrowed else hint
        show_text(self.form(QLabel, "hint"), hint if self.tree.is_empty else "")

    def _show_menu(self, at: QPoint) -> None:
        if self._session.editable:
            self._entry_menu.popup(self.tree.viewport().mapToGlobal(at))
