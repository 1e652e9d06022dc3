"""The File menu's commands for an open campaign: what it is for, Import, Share and Export."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from paradox_desk.ui.exchange.file_types import IMPORTED_FILES
from paradox_desk.ui.kit.file_dialogs import ask_for_files, ask_for_folder
from paradox_desk.ui.shell.commands import Commands


class ExchangeCommands(Commands):
    def install(self) -> None:
        add = partial(self.add, "file")
        add("purpose", "&What This File Is For…", self._change_purpose, edits=True)
        first = add("import", "&Import…", self._import, icon_name="import", edits=True)
        add("share", "S&hare…", self._share, icon_name="send")
        add("export", "&Export…", self._export, icon_name="export")
        line = QAction(self)
        line.setSeparator(True)
        self._menus(QMenu, "file_menu").insertAction(first, line)

    def _change_purpose(self) -> None:
        from paradox_desk.ui.shell.purpose_dialogs import PurposeDialog

        PurposeDialog(self.session, self.workspace).open()

    def _import(self) -> None:
        """No system's file dialog can pick both files and folders, so that much is asked."""
        from paradox_desk.ui.exchange.ways_dialog import WayOn, WaysDialog

        window = self.workspace.window()  # What is chosen may take the workspace away.
        ways = {
            "Choose Files…": WayOn(
                "note",
                "A player's or a Narrator's file, notes, Word documents, spreadsheets, a zip, "
                "an export, a pack or a rulebook.",
                partial(ask_for_files, window, "Import", IMPORTED_FILES, self._take),
            ),
            "Choose a Folder…": WayOn(
                "folder",
                "Every note, document and spreadsheet in it, with their pictures.",
                partial(ask_for_folder, window, "Import", lambda it: self._take([it])),
            ),
        }
        about = "You see what would change before it does. You can also drop files on the window."
        WaysDialog(self.workspace, "Import", about, ways).open()

    def _take(self, paths: Sequence[Path]) -> None:
        from paradox_desk.ui.welcome.beginnings import files_of
        from paradox_desk.ui.window.drops import take_files

        take_files(files_of(self.workspace.window()), self.workspace, paths)

    def _share(self) -> None:
        from paradox_desk.ui.window.sharing import offer_to_share

        offer_to_share(self.workspace)

    def _export(self) -> None:
        from paradox_desk.ui.exchange.export_dialog import ExportDialog
        from paradox_desk.ui.library.pack_dialog import PackDialog

        session, workspace = self.session, self.workspace
        others = {"The rulebook": self._export_rules}
        if session.editable:
            others["A pack from the Library"] = lambda: PackDialog(session, workspace).open()
        ExportDialog(workspace, others).open()

    def _export_rules(self) -> None:
        from paradox_desk.ui.rulebook.view import RulebookView

        self.workspace.tabs.open_tool(RulebookView).changes.ask_export()
