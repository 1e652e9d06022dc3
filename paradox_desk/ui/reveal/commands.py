"""The command that reviews secret entries and reveals them."""

from collections.abc import Iterable, Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMessageBox

from paradox_desk.store.reader import Listed
from paradox_desk.ui.kit.messages import tell
from paradox_desk.ui.outline.branch import Folder
from paradox_desk.ui.shell.commands import Commands
from paradox_desk.ui.shell.workspace import Workspace


def offer_reveal(workspace: Workspace, ids: Iterable[str], folders: Sequence[str] = ()) -> None:
    """If none of these is secret, all the campaign's secrets are listed, with none ticked."""
    from paradox_desk.desk.secrecy.revealing import Revealing
    from paradox_desk.ui.reveal.dialog import RevealDialog

    revealing = Revealing(workspace.session.desk.current(), ids, folders)
    if revealing.listed:
        RevealDialog(workspace, revealing).open()
    else:
        tell(
            workspace,
            "No entry is secret, so there is none to reveal.",
            QMessageBox.Icon.Information,
        )


class RevealCommands(Commands):
    def install(self) -> None:
        action = self.add(
            "entry", "review", "Revie&w and Reveal…", self._review, icon_name="players", edits=True
        )
        self._menus(QMenu, "entry_menu").insertAction(self._menus(QAction, "reveal"), action)

    def _review(self) -> None:
        picked = self.workspace.outline.tree.picked
        ids = [row.id for row in picked if isinstance(row, Listed)]
        offer_reveal(self.workspace, ids, [row.path for row in picked if isinstance(row, Folder)])
