"""Ctrl+K: one field that finds entries, rolls, rules, lines of the log and menu commands.

It offers to create what it does not find.
"""

import re

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAction, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QLineEdit, QMenu, QMenuBar
from shiboken6 import isValid

from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.finding import Found, FoundKind, closeness, entry_found, find
from paradox_desk.desk.improvise.offers import CREATABLE, creations, name_to_create, table_rolls
from paradox_desk.desk.purpose import makers_of
from paradox_desk.store.records.kinds import WORLD_KINDS
from paradox_desk.text.folding import matches, words_of
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.widgets.found_list import FoundList
from paradox_desk.ui.shell.workspace import Workspace

_IN_SIGHT = 7
"""The offer to create stands after at most this many results."""


def _words(caption: str) -> str:
    return re.sub("&(.)", r"\1", caption)


def _commands(bar: QMenuBar) -> list[tuple[Found, QAction]]:
    """Whatever the menus offer at this moment."""
    menus: list[QMenu] = list(bar.findChildren(QMenu))
    submenus = {menu.menuAction() for menu in menus}
    commands: list[tuple[Found, QAction]] = []
    for menu in filter(QMenu.isEnabled, menus):
        for action in menu.actions():
            if action.isEnabled() and action.text() and action not in submenus:
                title, path = _words(action.text()), _words(menu.title())
                if menu.parent() is not bar:
                    title, path = f"{path}: {title}", "Command"
                keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                label = " · ".join(filter(None, (path, keys)))
                commands.append(
                    (Found(FoundKind.COMMAND, title, label, key=str(len(commands))), action)
                )
    return commands


class Palette(QFrame):
    """It lies over the workspace, and goes with it."""

    def __init__(self, workspace: Workspace, bar: QMenuBar) -> None:
        super().__init__(workspace)
        self._workspace, self._bar, self._session = workspace, bar, workspace.session
        self.form = form = Form("palette", self)
        self.field, self.results = form(QLineEdit, "words"), form(FoundList, "results")
        self.field.textChanged.connect(self._search)
        self.field.installEventFilter(self)
        self.results.worked_from(self.field, self._take, self._end)
        self.results.itemClicked.connect(self._take)
        workspace.installEventFilter(self)

    def begin(self, creating: str = "") -> None:
        self._session.desk.store_draft()
        self._commands = _commands(self._bar)
        if not self.isVisible():
            self._focused = QApplication.focusWidget()
        self.setGeometry(self._workspace.rect())
        self.field.setText(creating)
        self._search()
        if creating:
            self._ask_kind()
        self.show()
        self.raise_()
        self.field.setFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.childAt(event.position().toPoint()) is None:
            self._end()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self.parent():
            if event.type() == QEvent.Type.Resize:
                self.setGeometry(self._workspace.rect())
        elif event.type() == QEvent.Type.FocusOut and QApplication.focusWidget() not in (
            None,
            watched,
        ):
            self.hide()
        return False

    def _search(self) -> None:
        typed, reader, tabs = self.field.text(), self._session.reader, self._workspace.tabs
        commands = [each for each, _ in self._commands if matches(typed, each.title)]
        if words_of(typed):
            shown = tabs.view and (tabs.view.dossier.owner or tabs.view.dossier)
            found = [*find(reader, typed, shown.id if shown else ""), *commands]
            found += (rolls := table_rolls(reader, typed, found))
            found.sort(key=lambda each: closeness(each, typed))
            is_a_roll = bool(rolls) and words_of(typed)[0] == "roll"
            if self._session.editable and not is_a_roll and (name := name_to_create(reader, typed)):
                found.insert(_IN_SIGHT, Found(FoundKind.CREATE, f"Create “{name}”…", "A new entry"))
        else:
            opened = filter(None, map(reader.listed, tabs.entry_ids))
            found = [*(entry_found(reader, each) for each in opened), *commands]
        self.results.show_found(found, typed)
        show_text(self.form(QLabel, "nothing"), "" if found else "Nothing matches.")

    def _ask_kind(self) -> None:
        """A step of its own, so that Enter after a slip of the keys makes nothing."""
        kinds = creations(" ".join(self.field.text().split()))
        self.results.show_found([e for e in kinds if self._session.serves(makers_of(e.key))], "")

    def _end(self) -> None:
        self.hide()
        if self._focused and isValid(self._focused):
            self._focused.setFocus()

    def _take(self) -> None:
        if not self.results.found:
            return
        found, session = self.results.found[self.results.currentRow()], self._session
        if found.sort is FoundKind.CREATE and not found.key:
            self._ask_kind()
            return
        self._end()
        match found.sort:
            case FoundKind.CREATE:
                name = " ".join(self.field.text().split())
                id = editing.add(session.desk, CREATABLE[found.key], name=name)
                session.open_requested.emit(id)
                if (view := self._workspace.view) and CREATABLE[found.key] in WORLD_KINDS:
                    view.notes.edit_at(0)
            case FoundKind.TABLE_ROLL:
                session.table_roll_requested.emit(found.who, "", int(found.key))
            case FoundKind.COMMAND:
                # Later, since the command may take the workspace away, and this with it.
                QTimer.singleShot(0, self._commands[int(found.key)][1].trigger)
            case FoundKind.ENTRY:
                session.open_requested.emit(found.key)
                self._workspace.show_words(self.field.text())
            case FoundKind.STEP_ROLL:
                session.step_roll_requested.emit(found.who, found.key)
            case FoundKind.FX_ROLL:
                session.fx_roll_requested.emit(found.who, found.key)
            case FoundKind.RULE:
                session.rule_requested.emit(found.key)
            case FoundKind.LOG:
                session.open_requested.emit(found.who)
                session.said.emit(" · ".join((found.title, found.snippet, found.label)))
