"""The Import and Export commands."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from paradox_desk.ui.exchange.file_types import NOTE_FILES, SENT_FILES
from paradox_desk.ui.exchange.importing import import_paths
from paradox_desk.ui.kit.file_dialogs import ask_for_files, ask_for_folder
from paradox_desk.ui.shell.commands import Commands


class ExchangeCommands(Commands):
    def install(self) -> None:
        add = partial(self.add, "file", edits=True)
        add("import_files", "&Import Files…", self._import_files, icon_name="import")
        add("import_folder", "Import a &Folder of Notes…", self._import_folder, icon_name="folder")
        self.add("file", "export", "&Export…", self._export, icon_name="export")
        for name, text, slot, icon_name in (
            ("send_to_players", "Send to the Pla&yers…", self._send_to_players, "send"),
            ("take_from_players", "&Take In Players' Files…", self._take_from_players, "inbox"),
            ("send_to_narrator", "Sen&d to the Narrator…", self._send_to_narrator, "send"),
            ("take_from_narrator", "Take In t&he Narrator's File…", self._take_as_player, "inbox"),
        ):
            add(name, text, slot, icon_name=icon_name)

    def _send_to_players(self) -> None:
        from paradox_desk.ui.exchange.send_dialog import SendDialog

        SendDialog(self.workspace, as_narrator=True).open()

    def _send_to_narrator(self) -> None:
        from paradox_desk.ui.exchange.send_dialog import SendDialog

        SendDialog(self.workspace, as_narrator=False).open()

    def _take_from_players(self) -> None:
        take = partial(import_paths, self.workspace, as_a_player=False)
        ask_for_files(self.workspace, "Take In Players' Files", SENT_FILES, take)

    def _take_as_player(self) -> None:
        """A player's character is kept out of the sample, whose rules it would change."""
        from paradox_desk.ui.welcome.beginnings import bring_in, files_of

        window = self.workspace.window()
        take = partial(import_paths, self.workspace, as_a_player=True)
        if files_of(window).has_the_sample:
            take = partial(bring_in, window)
        ask_for_files(window, "Take In the Narrator's File", SENT_FILES, take)

    def _import_files(self) -> None:
        ask_for_files(self.workspace, "Import Files", NOTE_FILES, self._import)

    def _import_folder(self) -> None:
        ask_for_folder(self.workspace, "Import a Folder of Notes", lambda it: self._import([it]))

    def _import(self, paths: Sequence[Path]) -> None:
        import_paths(self.workspace, paths)

    def _export(self) -> None:
        from paradox_desk.ui.exchange.export_dialog import ExportDialog

        ExportDialog(self.workspace).open()
