"""The main window: menus around a workspace, or a welcome when no campaign is open."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QAction, QActionGroup, QCloseEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QMessageBox, QPushButton, QStackedWidget
from shiboken6 import delete

from paradox_desk import __version__
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.reader import Audience
from paradox_desk.store.records import Kind
from paradox_desk.ui.forms import Form
from paradox_desk.ui.messages import offer, tell
from paradox_desk.ui.plain_text import caption
from paradox_desk.ui.settings import Settings
from paradox_desk.ui.theme import THEMES, apply_theme, icon
from paradox_desk.ui.widgets.tab_order import follow_layout
from paradox_desk.ui.window.entry_commands import EntryCommands, disable_entry_commands
from paradox_desk.ui.window.features import feature_commands
from paradox_desk.ui.window.files import Files
from paradox_desk.ui.window.tabs import Page
from paradox_desk.ui.window.workspace import Workspace

ABOUT = f"""Paradox Desk {__version__}

Paradox (Karbon) and Paradigm: True Magic are other people's games. This program is an unofficial \
aid. Where a game's published rules are silent, it uses house rules, and says so."""


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.settings = Settings()
        apply_theme(self.settings.theme)
        self.form = form = Form("main_window", self)
        self.setWindowIcon(icon("dice", "accent"))
        self.workspace: Workspace | None = None
        self.files = files = Files(self, self.settings)
        files.desk_changed.connect(self._show_campaign)
        files.said.connect(self.say)
        for name, slot in (
            ("new", files.ask_new),
            ("open", files.ask_open),
            ("sample", files.open_sample),
        ):
            form(QAction, name).triggered.connect(slot)
            form(QPushButton, f"{name}_button").clicked.connect(slot)
        self._campaign_commands: dict[str, Callable[[], object]] = {
            "save_copy": files.ask_save_copy,
            "find": self._find,
            "roll": self._roll,
            "close_tab": self._close_tab,
        }
        always = {"quit": self.close, "about": self._about}
        for name, command in (self._campaign_commands | always).items():
            form(QAction, name).triggered.connect(command)
        form(QMenu, "recent_menu").aboutToShow.connect(self._list_recent)
        form(QMenu, "recent_menu").triggered.connect(self._open_recent)
        themes = QActionGroup(self)
        for name in ("system", *THEMES):
            themes.addAction(form(QAction, f"theme_{name}")).setChecked(name == self.settings.theme)
        themes.triggered.connect(self._choose_theme)
        self._show_campaign()

    def say(self, text: str) -> None:
        self.statusBar().showMessage(text, 8000)

    def focusNextPrevChild(self, next: bool) -> bool:
        follow_layout(self.form(QStackedWidget, "pages"))
        return super().focusNextPrevChild(next)

    def closeEvent(self, event: QCloseEvent) -> None:
        try:
            if self.files.desk:
                self.files.desk.store_draft()
        except Refusal as refusal:
            event.ignore()
            text = f"Your last typing is not saved. {refusal}"
            offer(self, text, "Close and Lose It", self._close_without_draft)
        else:
            self.files.close()

    def _close_without_draft(self) -> None:
        if self.files.desk:
            self.files.desk.draft = None
        self.close()

    def _show_campaign(self) -> None:
        """Build the workspace afresh. For the same campaign, the same views are opened again."""
        form, desk, earlier = self.form, self.files.desk, self.workspace
        reopen: list[Page] = []
        if earlier:
            if earlier.session.desk is desk:
                reopen = earlier.tabs.open_pages()
            earlier.session.end()
            delete(earlier)
        self.workspace = None
        disable_entry_commands(form)
        for name in self._campaign_commands:
            form(QAction, name).setEnabled(desk is not None)
        self.setWindowTitle(f"{desk.campaign.path.stem} – Paradox Desk" if desk else "Paradox Desk")
        if desk is None:
            return
        menus = form(QMenu, "add_menu"), form(QMenu, "entry_menu")
        self.workspace = workspace = Workspace(desk, Audience.NARRATOR, *menus)
        workspace.session.said.connect(self.say)
        EntryCommands(workspace, form, self)
        for commands in feature_commands():
            commands(workspace, form)
        pages = form(QStackedWidget, "pages")
        pages.setCurrentIndex(pages.addWidget(workspace))
        if not (earlier and reopen):
            reopen = [each.id for each in workspace.session.reader.listing([Kind.CHARACTER], 1)]
        workspace.tabs.reopen(reopen)

    def _list_recent(self) -> None:
        menu = self.form(QMenu, "recent_menu")
        menu.clear()
        for path in self.settings.recent:
            menu.addAction(caption(f"{path.stem}  ({path.parent})")).setData(str(path))
        if menu.isEmpty():
            menu.addAction("No campaigns yet").setEnabled(False)

    def _open_recent(self, action: QAction) -> None:
        self.files.open(Path(action.data()))

    def _choose_theme(self, action: QAction) -> None:
        if self.files.desk:
            self.files.desk.store_draft()
        self.settings.theme = action.objectName().removeprefix("theme_")
        apply_theme(self.settings.theme)
        self._show_campaign()
        self.form.ink_icons()

    def _find(self) -> None:
        if self.workspace:
            self.workspace.outline.search.setFocus()
            self.workspace.outline.search.selectAll()

    def _roll(self) -> None:
        if self.workspace:
            self.workspace.dice.roll()

    def _close_tab(self) -> None:
        if self.workspace:
            self.workspace.tabs.close_tab(self.workspace.tabs.currentIndex())

    def _about(self) -> None:
        tell(self, ABOUT, QMessageBox.Icon.Information)
