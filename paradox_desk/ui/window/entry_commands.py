"""The menu commands that change the campaign: undo, redo, and those on entries."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from paradox_desk.base.numbers import counted
from paradox_desk.desk.entries import editing, filing
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.store.edits import Applied
from paradox_desk.store.reader import Listed
from paradox_desk.store.records.kinds import WORLD_KINDS, Kind
from paradox_desk.ui.entry.folder_dialog import ask_to_move, ask_to_rename
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.messages import offer
from paradox_desk.ui.kit.plain_text import caption
from paradox_desk.ui.outline.tree import TRASH
from paradox_desk.ui.shell.workspace import Workspace
from paradox_desk.ui.window import text_keys

_ADDS: dict[str, Kind | Sheet] = {f"add_{what.name.lower()}": what for what in (*Sheet, *Kind)}
_OPPONENTS = {f"add_opposing_{sheet.name.lower()}": sheet for sheet in Sheet}
_KINDS = {f"make_{kind}": kind for kind in WORLD_KINDS}
_COMMANDS = (
    *("undo", "redo", "rename", "duplicate", "move", "reveal", "conceal"),
    *("edit_notes", "conceal_passage", "delete", "restore", "empty_trash"),
)


def disable_entry_commands(menus: Form) -> None:
    for name in (*_ADDS, *_OPPONENTS, *_KINDS, *_COMMANDS):
        menus(QAction, name).setEnabled(False)


class EntryCommands(QObject):
    """A child of the workspace, so it lets go of the menus when the workspace goes."""

    def __init__(self, workspace: Workspace, menus: Form, window: QMainWindow) -> None:
        super().__init__(workspace)
        self._workspace, self._menus, self._status = workspace, menus, window.statusBar()
        self._session, self._desk = workspace.session, workspace.session.desk
        for names, slot in (
            (_ADDS, self._add),
            (_OPPONENTS, self._add_opponent),
            (_KINDS, self._change_kind),
        ):
            for name in names:
                menus(QAction, name).triggered.connect(slot)
        for name, slot in (
            ("undo", self._undo),
            ("redo", self._redo),
            ("rename", self._rename),
            ("duplicate", self._duplicate),
            ("move", self._move),
            ("reveal", self._reveal),
            ("conceal", self._conceal),
            ("edit_notes", self._edit_notes),
            ("conceal_passage", self._conceal_passage),
            ("delete", self._delete),
            ("restore", self._restore),
            ("empty_trash", self._empty_trash),
        ):
            menus(QAction, name).triggered.connect(slot)
        redo_keys = QKeySequence.keyBindings(QKeySequence.StandardKey.Redo)
        menus(QAction, "redo").setShortcuts(redo_keys)
        if text_keys.ON_MAC:  # Most Mac keyboards have no Del key.
            keys = [QKeySequence("Ctrl+Backspace"), QKeySequence("Del")]
            menus(QAction, "delete").setShortcuts(keys)
        text_keys.TextKeys(self)
        workspace.state_changed.connect(self._refresh)
        self._refresh()

    @property
    def _live(self) -> list[Listed]:
        return list(filter(None, map(self._session.reader.listed, self._workspace.chosen_ids)))

    @property
    def _live_ids(self) -> list[str]:
        return [each.id for each in self._live]

    def _refresh(self) -> None:
        workspace, desk, live = self._workspace, self._desk, self._live
        possible = {
            **dict.fromkeys((*_ADDS, *_OPPONENTS), True),
            **dict.fromkeys(_KINDS, any(each.kind in _KINDS.values() for each in live)),
            **dict.fromkeys(("edit_notes", "conceal_passage"), workspace.view is not None),
            "rename": len(live) == 1 or bool(workspace.chosen_folder),
            "duplicate": len(live) == 1,
            "move": any(not each.owner for each in live) or bool(workspace.chosen_folder),
            "reveal": any(not each.public for each in live),
            "conceal": any(each.public for each in live),
            "delete": bool(live),
            "restore": len(live) < len(workspace.chosen_ids),
            "empty_trash": bool(workspace.outline.tree.groups[TRASH].filled_with),
        }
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

    def _add_opponent(self) -> None:
        sheet, folder = _OPPONENTS[self.sender().objectName()], self._workspace.chosen_folder
        self._workspace.name_entry(editing.add_opponent(self._desk, sheet, folder))

    def _change_kind(self) -> None:
        editing.set_kind(self._desk, self._live_ids, _KINDS[self.sender().objectName()])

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
        else:
            self._move()

    def _move(self) -> None:
        if folder := self._workspace.chosen_folder:
            ask_to_rename(self._workspace, self._session, folder)
        else:
            ask_to_move(self._workspace, self._session, self._live_ids)

    def _duplicate(self) -> None:
        if id := self._workspace.chosen_id:
            self._workspace.name_entry(editing.duplicate(self._desk, id))

    def _reveal(self) -> None:
        editing.set_secret(self._desk, self._live_ids, False)
        if any(not each.public for each in self._live):
            self._status.showMessage(
                "A Step or an FX stays secret while its owner's sheet is.", 6000
            )

    def _conceal(self) -> None:
        editing.set_secret(self._desk, self._live_ids, True)

    def _edit_notes(self) -> None:
        if view := self._workspace.view:
            view.notes.toggle()

    def _conceal_passage(self) -> None:
        if view := self._workspace.view:
            view.notes.conceal()

    def _delete(self) -> None:
        live = self._live
        editing.delete(self._desk, [each.id for each in live])
        what = f"“{live[0].name}” is" if len(live) == 1 else f"{len(live)} entries are"
        self._status.showMessage(f"{what} in the trash.", 6000)

    def _restore(self) -> None:
        ids = self._workspace.chosen_ids
        editing.restore(self._desk, ids)
        self._workspace.open_entry(ids[0])

    def _empty_trash(self) -> None:
        held = counted(len(self._session.reader.trash()), "entry", "entries")
        text = (
            f"Delete {held} for good? Undo can bring them back only until the campaign is closed."
        )
        offer(self._workspace, text, "Empty the Trash", lambda: filing.empty_trash(self._desk))
