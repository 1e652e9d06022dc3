"""The command that opens an entry's drafts."""

from paradox_desk.ui.shell.commands import Commands


class DraftCommands(Commands):
    def install(self) -> None:
        self.add("entry", "drafts", "Dra&fts", self._open_chosen, icon_name="drafts", edits=True)
        self.session.drafts_requested.connect(self._open)

    def _open_chosen(self) -> None:
        self._open(self.workspace.chosen_id or "")

    def _open(self, id: str) -> None:
        """With nothing chosen that can have a draft, it shows those that there are."""
        from paradox_desk.desk.dossier import dossier
        from paradox_desk.desk.drafts.drafting import can_be_drafted
        from paradox_desk.ui.drafts.view import DraftsView

        held = dossier(self.session.reader, id) if self.session.reader.listed(id) else None
        view = self.workspace.tabs.open_tool(DraftsView)
        if held and can_be_drafted(held):
            view.show_drafts_of(id)
