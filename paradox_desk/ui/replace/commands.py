"""The Find and Replace command."""

from paradox_desk.ui.shell.commands import Commands


class ReplaceCommands(Commands):
    def install(self) -> None:
        words, keys = "Find and Re&place…", "Ctrl+Shift+F"
        self.add("edit", "replace", words, self._begin, keys=keys, icon_name="replace", edits=True)
        self.session.replace_requested.connect(self._begin_in)

    def _begin(self) -> None:
        self._begin_in("", "")

    def _begin_in(self, id: str, words: str) -> None:
        from paradox_desk.ui.replace.dialog import ReplaceDialog

        dialog = self.workspace.findChild(ReplaceDialog) or ReplaceDialog(self.workspace)
        dialog.begin(id, words)
