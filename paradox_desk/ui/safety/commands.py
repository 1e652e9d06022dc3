"""The History command, and the banner for a fault of the file."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout

from paradox_desk.store.reader import Audience
from paradox_desk.ui.shell.commands import Commands
from paradox_desk.ui.shell.files import Files


class SafetyCommands(Commands):
    def install(self) -> None:
        files = self._menus.root.findChild(Files)
        assert isinstance(files, Files)
        self._files: Files = files
        self._has_banner: bool = False
        self._for_narrator: bool = self.session.reader.audience is Audience.NARRATOR
        files.restore.setEnabled(self._for_narrator)
        self._history: QAction = self.add(
            "entry",
            "history",
            "Histor&y…",
            self._show_history,
            keys="Ctrl+Shift+Y",
            icon_name="history",
        )
        self.workspace.state_changed.connect(self._refresh)
        files.guard.changed.connect(self._add_banner)
        self._refresh()
        self._add_banner()

    def _refresh(self) -> None:
        self._history.setEnabled(self._for_narrator and self.workspace.chosen is not None)

    def _show_history(self) -> None:
        from paradox_desk.ui.safety.history_dialog import HistoryDialog

        if chosen := self.workspace.chosen:
            HistoryDialog(self.workspace, self.session, chosen).open()

    def _add_banner(self) -> None:
        if self._files.guard.fault and not self._has_banner:
            from paradox_desk.ui.safety.banner import Banner

            layout, self._has_banner = self.workspace.layout(), True
            assert isinstance(layout, QBoxLayout)
            banner = Banner(self.workspace, self._files, for_narrator=self._for_narrator)
            layout.insertWidget(0, banner)
