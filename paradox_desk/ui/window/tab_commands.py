"""The commands for arranging tabs, in the menus and on a tab's own menu."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QTabBar

from paradox_desk.ui.kit.widgets.popup_menu import PopupMenu
from paradox_desk.ui.shell.commands import Commands
from paradox_desk.ui.shell.tabs import Tabs


class TabCommands(Commands):
    def install(self) -> None:
        self._beside = self.add(
            "entry", "open_beside", "Open &Beside", self._open_beside, keys="Ctrl+Shift+O"
        )
        self.add("view", "close_other_tabs", "Close Other Ta&bs", self._close_others)
        for tabs in (self.workspace.tabs, self.workspace.beside):
            tabs.tabBar().setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            tabs.tabBar().customContextMenuRequested.connect(self._show_menu)
        self.workspace.state_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._beside.setEnabled(self.workspace.chosen is not None)

    def _open_beside(self) -> None:
        if id := self.workspace.chosen_id:
            self.workspace.move_to(self.workspace.beside, id)

    def _close_others(self) -> None:
        tabs = self.workspace.pane
        tabs.close_others(tabs.currentIndex())

    def _show_menu(self, at: QPoint) -> None:
        bar, workspace = self.sender(), self.workspace
        assert isinstance(bar, QTabBar)
        tabs, place = bar.parentWidget(), bar.tabAt(at)
        assert isinstance(tabs, Tabs)
        if place < 0:
            return
        menu = PopupMenu(bar)
        if place == tabs.bar.passing:
            menu.offer("Keep Open", partial(tabs.keep, place))
        if isinstance(page := tabs.pages[place], str):
            is_main = tabs is workspace.tabs
            other = workspace.beside if is_main else workspace.tabs
            words = "Open Beside" if is_main else "Move to the Main Side"
            menu.offer(words, partial(workspace.move_to, other, page))
        menu.addSeparator()
        menu.offer("Close", partial(tabs.close_tab, place))
        if tabs.count() > 1:
            menu.offer("Close Others", partial(tabs.close_others, place))
        menu.popup(bar.mapToGlobal(at))
