"""The main window: menus around a workspace, or a welcome when no campaign is open."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QMainWindow,
    QMenu,
    QMessageBox,
    QPushButton,
    QStackedWidget,
    QToolTip,
    QWidget,
)
from shiboken6 import delete

from paradox_desk import __version__
from paradox_desk.desk.purpose import purpose_of
from paradox_desk.store.edits import Applied
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.kinds import WORLD_KINDS, Kind
from paradox_desk.store.records.purpose import Purpose
from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.kit.digit_keys import DigitKeys
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.messages import tell
from paradox_desk.ui.kit.plain_text import caption
from paradox_desk.ui.kit.settings import Settings, tabs_key
from paradox_desk.ui.kit.widgets.pool import forget_focus
from paradox_desk.ui.kit.widgets.tab_order import follow_layout
from paradox_desk.ui.shell.files import Files
from paradox_desk.ui.shell.tabs import Page, ToolPage
from paradox_desk.ui.shell.workspace import Workspace
from paradox_desk.ui.window.appearance import Appearance, apply_saved_look
from paradox_desk.ui.window.applying import show_what_applies
from paradox_desk.ui.window.entry_commands import EntryCommands, disable_entry_commands
from paradox_desk.ui.window.features import FEATURES
from paradox_desk.ui.window.navigation import NAVIGATION, Navigation
from paradox_desk.ui.window.signposts import put_up_signposts

ABOUT = f"""Paradox Desk {__version__}

Paradox (Karbon) and Paradigm: True Magic are other people's games. This program is an unofficial \
aid. Where a game's published rules are silent, it uses house rules, and says so."""


def _beside_key(workspace: Workspace) -> str:
    return f"{tabs_key(workspace.session.desk.campaign.path)}/beside"


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.settings = Settings()
        apply_saved_look(self.settings)
        self.form = form = Form("main_window", self)
        for kind in WORLD_KINDS:
            adding = form.add_action("add_menu", f"add_{kind}", kind.about.menu, kind.value)
            adding.setShortcut(kind.about.keys)
            form.add_action("kind_menu", f"make_{kind}", kind.label, kind.value)
        self.workspace: Workspace | None = None
        self._welcome: QWidget | None = None
        self.audience = Audience.NARRATOR
        self._narrators_pages: list[Page] = []
        self.files = files = Files(self, self.settings)
        files.desk_changed.connect(self._show_campaign)
        files.said.connect(self.say)
        for name, slot in (
            ("new", files.ask_new),
            ("open", files.ask_open),
            ("sample", files.open_sample),
        ):
            form(QAction, name).triggered.connect(slot)
        self._campaign_commands: dict[str, Callable[[], object]] = {
            "save_copy": files.ask_save_copy,
            "players_view": self._switch_audience,
            "roll": self._roll,
            "close_tab": self._close_tab,
        }
        always = {"quit": self.close, "about": self._about, "manual": self._show_manual}
        for name, command in (self._campaign_commands | always).items():
            form(QAction, name).triggered.connect(command)
        form(QPushButton, "leave_players_view").clicked.connect(self._switch_audience)
        form(QMenu, "recent_menu").aboutToShow.connect(self._list_recent)
        form(QMenu, "recent_menu").triggered.connect(self._open_recent)
        DigitKeys(self)
        self.appearance = Appearance(self, form, self.settings)
        self.appearance.changed.connect(self._change_look)
        self.setAcceptDrops(True)
        self._show_campaign()

    def say(self, text: str) -> None:
        self.statusBar().showMessage(text, 8000)

    def note_fault(self, error: BaseException) -> None:
        if self.workspace:
            self.workspace.pane.note_fault(error)
            self._remember_pages(self.workspace)

    def focusNextPrevChild(self, next: bool) -> bool:
        follow_layout(self.form(QStackedWidget, "pages"))
        return super().focusNextPrevChild(next)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        if self.audience is Audience.NARRATOR and urls and all(url.isLocalFile() for url in urls):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        from paradox_desk.ui.window.drops import take_files

        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls()]
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # The program that the files came from waits until this returns.
        soon(self, lambda: take_files(self.files, self.workspace, paths))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.appearance.remember_geometry()
        self.files.close()

    def _show_campaign(self, pages_wanted: Sequence[Page] = (), *, new_look: bool = False) -> None:
        """Build the workspace afresh. For the same campaign, the same views are opened again."""
        form, desk, earlier = self.form, self.files.desk, self.workspace
        reopen = self._remembered_pages() if desk else None
        if earlier:
            if earlier.session.desk is desk:
                self._remember_beside(earlier)
                reopen = list(pages_wanted or earlier.tabs.open_pages()) or None
            else:
                self._remember_pages(earlier)
                self.audience = Audience.NARRATOR
            earlier.session.end()
            forget_focus(earlier)  # Or a field hears of losing it when it is half deleted.
            delete(earlier)
        self.workspace = None
        if new_look:
            apply_saved_look(self.settings)
        disable_entry_commands(form)
        for name in (*self._campaign_commands, *NAVIGATION):
            form(QAction, name).setEnabled(desk is not None)
        self._dress_for_audience()
        if self._welcome:
            self._welcome.deleteLater()
            self._welcome = None
        if desk is None:
            show_what_applies(self, Purpose())
            soon(self, self._show_welcome)  # At most starts a campaign has opened by then.
            return
        menus = form(QMenu, "add_menu"), form(QMenu, "entry_menu")
        self.workspace = workspace = Workspace(desk, self.audience, *menus)
        self.appearance.arrange(workspace)
        workspace.session.said.connect(self.say)
        EntryCommands(workspace, form, self)
        Navigation(workspace, form)
        for commands in FEATURES:
            commands(workspace, form)
        workspace.session.changed.connect(self._stored)
        pages = form(QStackedWidget, "pages")
        pages.setCurrentIndex(pages.addWidget(workspace))
        show_what_applies(self, workspace.session.purpose)
        put_up_signposts(self, workspace.outline.form(QWidget, "signposts"))
        is_narrators = self.audience is Audience.NARRATOR
        beside = self.settings.get(_beside_key(workspace), []) if is_narrators else []
        self._remember_pages(workspace)  # None yet: they must not return if they end the process.
        workspace.tabs.reopen(reopen or ())
        if reopen != [] and not workspace.tabs.count():
            workspace.tabs.reopen(
                e.id for e in workspace.session.reader.listing([Kind.CHARACTER], 1)
            )
        workspace.beside.reopen(map(str, beside))
        self._remember_pages(workspace)

    def _stored(self, applied: Applied) -> None:
        if applied.touches(Purpose):
            self._follow_purpose_soon()

    def _follow_purpose_soon(self) -> None:
        soon(self, self._follow_purpose)

    def _follow_purpose(self) -> None:
        """Views read the purpose as they are built. An import's report is left to be read first."""
        if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
            dialog.finished.connect(self._follow_purpose_soon)
        elif self.workspace:
            session = self.workspace.session
            if session.purpose != purpose_of(session.desk.current()):
                self._show_campaign()

    def _show_welcome(self) -> None:
        if self.isVisible() and not (self.workspace or self._welcome):
            from paradox_desk.ui.welcome.view import Welcome

            pages = self.form(QStackedWidget, "pages")
            self._welcome = Welcome(self.files, pages)
            pages.setCurrentIndex(pages.addWidget(self._welcome))

    def _remember_pages(self, workspace: Workspace) -> None:
        is_narrators = self.audience is Audience.NARRATOR
        pages = workspace.tabs.open_pages() if is_narrators else self._narrators_pages
        self.settings.set(tabs_key(workspace.session.desk.campaign.path), [__version__, *pages])
        self._remember_beside(workspace)

    def _remember_beside(self, workspace: Workspace) -> None:
        if workspace.session.reader.audience is Audience.NARRATOR:
            self.settings.set(_beside_key(workspace), workspace.beside.open_pages())

    def _remembered_pages(self) -> list[Page] | None:
        """Another release may not have the same Tools, so only its entries are opened again."""
        assert self.files.desk
        remembered = self.settings.get(tabs_key(self.files.desk.campaign.path), [])
        if not remembered:
            return None
        release, *pages = remembered
        kept = (page for page in pages if isinstance(page, str) or release == __version__)
        return [page if isinstance(page, str) else ToolPage(*page) for page in kept]

    def _list_recent(self) -> None:
        menu = self.form(QMenu, "recent_menu")
        menu.clear()
        for path in self.settings.recent if self.audience is Audience.NARRATOR else ():
            menu.addAction(caption(f"{path.stem}  ({path.parent})")).setData(str(path))
        if menu.isEmpty():
            menu.addAction("No campaigns yet").setEnabled(False)

    def _open_recent(self, action: QAction) -> None:
        self.files.open(Path(action.data()))

    def _change_look(self) -> None:
        if self.files.desk:
            self.files.desk.store_draft()
        self._show_campaign(new_look=True)
        self.form.ink_icons()

    def _switch_audience(self) -> None:
        """The workspace is built afresh, so nothing that the Narrator saw can linger in it."""
        to_players = self.audience is Audience.NARRATOR
        self.form(QAction, "players_view").setChecked(not to_players)
        if self.workspace:
            self.workspace.session.desk.store_draft()
            if to_players:
                self._narrators_pages = self.workspace.tabs.open_pages()
                # The laptop may be turning already, and the new view takes a moment to build.
                self.workspace.hide()
                self.repaint()
            self.audience = Audience.PLAYERS if to_players else Audience.NARRATOR
            self._show_campaign(() if to_players else self._narrators_pages)

    def _dress_for_audience(self) -> None:
        form, for_players = self.form, self.audience is Audience.PLAYERS
        form(QAction, "players_view").setChecked(for_players)
        form(QWidget, "players_banner").setVisible(for_players)
        # A file dialog shows the Narrator's files, and a copy of the campaign holds its secrets.
        for name in ("new", "open", "sample"):
            form(QAction, name).setEnabled(not for_players)
        form(QAction, "save_copy").setEnabled(self.files.desk is not None and not for_players)
        form(QMenu, "recent_menu").setEnabled(not for_players)
        form(QMenu, "recent_menu").clear()
        self.statusBar().clearMessage()
        QToolTip.hideText()
        stem = self.files.desk.campaign.path.stem if self.files.desk else ""
        parts = ("Players' View" * for_players, stem, "Paradox Desk")
        self.setWindowTitle(" – ".join(filter(None, parts)))

    def _roll(self) -> None:
        if self.workspace:
            self.workspace.dice_needed.emit()
            self.workspace.dice.roll()

    def _close_tab(self) -> None:
        if self.workspace:
            self.workspace.pane.close_tab(self.workspace.pane.currentIndex())

    def _about(self) -> None:
        tell(self, ABOUT, QMessageBox.Icon.Information)

    def _show_manual(self) -> None:
        from paradox_desk.ui.manual.window import Manual

        manual = self.findChild(Manual) or Manual(self)
        manual.open_for(self.workspace.tabs.currentWidget() if self.workspace else None)
