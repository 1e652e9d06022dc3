"""The Import and Export commands."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from paradox_desk.rules.refusal import Refusal
from paradox_desk.ui.file_dialogs import ask_for_files, ask_for_folder
from paradox_desk.ui.window.commands import Commands
from paradox_desk.ui.window.workspace import Workspace

_FILES = "Notes, spreadsheets and exports (*.md *.markdown *.csv *.tsv *.json);;All files (*)"


def import_paths(workspace: Workspace, paths: Sequence[Path]) -> None:
    """Show the preview for these files and folders, however they were chosen."""
    from paradox_desk.ui.exchange.import_dialog import preview

    session = workspace.session
    if not session.editable:
        raise Refusal(session.desk.campaign.read_only or "Leave the Players' View to import.")
    if paths:
        preview(workspace, paths)


class ExchangeCommands(Commands):
    def install(self) -> None:
        add = partial(self.add, "file", edits=True)
        add("import_files", "&Import Files…", self._import_files, icon_name="import")
        add("import_folder", "Import a &Folder of Notes…", self._import_folder, icon_name="folder")
        self.add("file", "export", "&Export…", self._export, icon_name="export")

    def _import_files(self) -> None:
        ask_for_files(self.workspace, "Import Files", _FILES, self._import)

    def _import_folder(self) -> None:
        ask_for_folder(self.workspace, "Import a Folder of Notes", lambda it: self._import([it]))

    def _import(self, paths: Sequence[Path]) -> None:
        import_paths(self.workspace, paths)

    def _export(self) -> None:
        from paradox_desk.ui.exchange.export_dialog import ExportDialog

        ExportDialog(self.workspace).open()
