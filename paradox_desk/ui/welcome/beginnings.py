"""Beginning something in a new file of the person's own, with no question about where it goes."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from pathvalidate import sanitize_filename
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.rules.table.state import Game
from paradox_desk.store.campaign import SUFFIX, create
from paradox_desk.store.file.connection import explained
from paradox_desk.store.home import own_folder
from paradox_desk.store.records.purpose import Purpose
from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.kit.messages import offer_choice
from paradox_desk.ui.shell.files import Files
from paradox_desk.ui.shell.workspace import Workspace


def guide(workspace: Workspace, sheet: Sheet) -> None:
    """Guided creation. Someone who was only looking at the sample gets a file of their own."""
    window = workspace.window()
    if not files_of(window).has_the_sample:
        _guide_in(workspace, sheet)
        return
    places = {
        "In a File of My Own": partial(soon, window, partial(make_a_character, window, sheet)),
        "In the Sample": partial(soon, workspace, partial(_guide_in, workspace, sheet)),
    }
    text = "This is the sample campaign. Where should your character go?"
    offer_choice(window, text, places, QMessageBox.Icon.NoIcon)


def make_a_character(window: QWidget, sheet: Sheet) -> None:
    game = Game.PARADOX if sheet is Sheet.AGENT else Game.PARADIGM
    beginning = _Beginning(window, "My Character", Purpose(games=(game,), is_a_players_own=True))
    if workspace := beginning.workspace:
        beginning.rests_on(_guide_in(workspace, sheet))


def bring_in(window: QWidget, paths: Sequence[Path]) -> None:
    """Notes, a spreadsheet, or a file that someone has sent. A campaign is simply opened."""
    from paradox_desk.ui.exchange.import_dialog import ImportDialog, preview

    first = paths[0]
    if first.suffix.lower() == SUFFIX:
        files_of(window).open(first)
        return
    name = first.name if first.is_dir() else first.stem if len(paths) == 1 else first.parent.name
    beginning = _Beginning(window, name.partition(", from the Narrator")[0], Purpose())
    if workspace := beginning.workspace:
        try:
            preview(workspace, paths)
        finally:
            beginning.rests_on(workspace.findChild(ImportDialog))


def files_of(window: QWidget) -> Files:
    files = window.findChild(Files)
    assert isinstance(files, Files)
    return files


class _Beginning(QObject):
    """A new campaign, opened. If it is given up while still empty, its file goes again."""

    def __init__(self, window: QWidget, name: str, purpose: Purpose) -> None:
        self._files = files = files_of(window)
        self._earlier = files.desk.campaign.path if files.desk else None
        self._path = _free_path(name)
        create(self._path, [purpose])
        files.open(self._path)
        self.workspace = window.findChild(Workspace) if self._is_open else None
        super().__init__(self.workspace)

    @property
    def _is_open(self) -> bool:
        return self._files.desk is not None and self._files.desk.campaign.path == self._path

    def rests_on(self, dialog: QDialog | None) -> None:
        if dialog and dialog.isVisible():
            dialog.finished.connect(self._finished)
        else:
            self._finished()

    def _finished(self) -> None:
        soon(self._files, self._keep_or_give_up)

    def _keep_or_give_up(self) -> None:
        files, path = self._files, self._path
        if not (files.desk and self._is_open):
            return
        if files.desk.campaign.edits or files.desk.draft:
            files.said.emit(f"Your work is saved as you go, in “{path}”.")
            return
        files.close_and_forget()
        with suppress(OSError):
            path.unlink()
        if self._earlier:
            files.open(self._earlier)


def _guide_in(workspace: Workspace, sheet: Sheet) -> QDialog:
    from paradox_desk.ui.guided.dialog import GuideDialog

    dialog = GuideDialog(workspace.session, sheet, workspace)
    dialog.print_requested.connect(partial(_print, workspace))
    dialog.open()
    return dialog


def _print(workspace: Workspace, id: str) -> None:
    from paradox_desk.ui.print_view.view import PrintView

    view = workspace.tabs.open_tool(PrintView)
    view.chooser.start_with([id])
    view.take_keyboard()


def _free_path(name: str) -> Path:
    stem = sanitize_filename(name, "_", platform="universal", max_len=100).strip(". ") or "Campaign"
    names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    folder = own_folder()
    with explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder.absolute() / f"{each}{SUFFIX}" for each in names)
        return next(path for path in paths if not (path.exists() or path.is_symlink()))
