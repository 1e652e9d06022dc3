"""Play > Invite Phones. The server and its libraries load only when it is chosen."""

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow

from paradox_desk.ui.shell.commands import Commands

if TYPE_CHECKING:
    from paradox_desk.ui.seats.phones import Phones


class SeatCommands(Commands):
    def install(self) -> None:
        self._main = cast("QMainWindow", self._menus.root)
        self.add(
            "play", "invite_phones", "Invite &Phones…", self._invite, icon_name="send", edits=True
        )
        phones = cast("Phones | None", self._main.findChild(QObject, "phones"))
        if phones and phones.hosting.desk is self.session.desk:
            phones.serve(self.workspace)

    def _invite(self) -> None:
        from paradox_desk.ui.seats.invite_dialog import InviteDialog
        from paradox_desk.ui.seats.phones import phones_of

        InviteDialog(phones_of(self.workspace), self.workspace).open()
