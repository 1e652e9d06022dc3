"""The menu commands that change the campaign: undo, redo, and those on entries."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from paradox_desk.desk import entries
from paradox_desk.desk.entries import Sheet
from paradox_desk.store.edits import Applied
from paradox_desk.store.records import Kind
from paradox_desk.ui.forms import Form
from paradox_desk.ui.plain_text import caption
from paradox_desk.ui.window.workspace import Workspace

_ADDS: dict[str, Kind | Sheet] = {f"add_{what.name.lower()}": what for what in (*Sheet, *Kind)}
_COMMANDS = ("undo", "redo", "rename", "duplicate", "delete", "restore")


def disable_entry_commands(menus: Form) -> None:
    for name in (*_ADDS, *_COMMANDS):
        menus(QAction, name).setEnabled(False)


class EntryCommands(QObject):
    """A child of the workspace, so it lets go of the menus when the workspace goes."""

    def __init__(self, workspace: Workspace, menus: Form, window: QMainWindow) -> None:
        super().__init__(workspace)
        self._workspace, self._menus, self._status = workspace, menus, window.statusBar()
        self._desk = workspace.session.desk
        for name in _ADDS:
            menus(QAction, name).triggered.connect(self._add)
        for name in _COMMANDS:
            menus(QAction, name).triggered.connect(getattr(self, f"_{name}"))
        redo_keys = QKeySequence.keyBindings(QKeySequence.StandardKey.Redo)
        menus(QAction, "redo").setShortcuts(redo_keys)
        workspace.state_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        workspace, desk = self._workspace, self._desk
        live = workspace.chosen is not None
        possible = dict.fromkeys(_ADDS, True) | dict.fromkeys(
            ("rename", "duplicate", "delete"), live
        )
        possible["restore"] = workspace.chosen_id is not None and not live
        for name, word, edit in (
            ("undo", "&Undo", desk.undo_name),
            ("redo", "&Redo", desk.redo_name),
        ):
            possible[name] = edit is not None
            shown = edit if edit and workspace.session.editable else ""
            self._menus(QAction, name).setText(f"{word} {caption(shown[:60])}".strip())
        for name, enabled in possible.items():
            self._menus(QAction, name).setEnabled(enabled and workspace.session.editable)

    def _add(self) -> None:
        self._workspace.add(_ADDS[self.sender().objectName()])

    def _undo(self) -> None:
        self._show("Undid", self._desk.undo())

    def _redo(self) -> None:
        self._show("Redid", self._desk.redo())

    def _show(self, verb: str, applied: Applied | None) -> None:
        if applied:
            self._workspace.show_where(applied)
            self._status.showMessage(f"{verb}: {applied.edit.name}", 6000)
        self._refresh()

    def _rename(self) -> None:
        if id := self._workspace.chosen_id:
            self._workspace.name_entry(id)

    def _duplicate(self) -> None:
        if id := self._workspace.chosen_id:
            self._workspace.name_entry(entries.duplicate(self._desk, id))

    def _delete(self) -> None:
        if chosen := self._workspace.chosen:
            entries.delete(self._desk, [chosen.id])
            self._status.showMessage(f"“{chosen.name}” is in the trash.", 6000)

    def _restore(self) -> None:
        if id := self._workspace.chosen_id:
            entries.restore(self._desk, [id])
            self._workspace.open_entry(id)
