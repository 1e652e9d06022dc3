"""The Print commands."""

from typing import TYPE_CHECKING

from paradox_desk.ui.shell.commands import Commands

if TYPE_CHECKING:
    from paradox_desk.ui.print_view.view import PrintView


class PrintCommands(Commands):
    def install(self) -> None:
        self.add("file", "print_cards", "&Print…", self._print, keys="Ctrl+P", icon_name="print")

    def _print(self) -> None:
        """In the Print view itself, with nothing newly picked, the choices stay as they are."""
        front = self.workspace.tabs.currentWidget()
        ids = self.workspace.chosen_ids
        view = self._open()
        if ids or view is not front:
            view.chooser.start_with(ids)

    def _open(self) -> "PrintView":
        from paradox_desk.ui.print_view.view import PrintView

        view = self.workspace.tabs.open_tool(PrintView)
        view.take_keyboard()
        return view
