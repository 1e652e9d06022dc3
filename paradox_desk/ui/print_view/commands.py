"""The Print command."""

from paradox_desk.ui.window.commands import Commands


class PrintCommands(Commands):
    def install(self) -> None:
        self.add(
            "file", "print_cards", "&Print Cards…", self._print, keys="Ctrl+P", icon_name="print"
        )

    def _print(self) -> None:
        from paradox_desk.ui.print_view.cards_dialog import CardsDialog

        CardsDialog(self.workspace, self.session.said.emit).open()
