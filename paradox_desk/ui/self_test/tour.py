"""Every view and dialog, opened and painted in a real main window."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QWidget
from shiboken6 import delete, isValid

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.play.seating import add_by_name
from paradox_desk.rules.play.scenes import ChooseGame
from paradox_desk.rules.table.state import Game
from paradox_desk.store.records.classes import subclasses
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.jobs import SlicedJob
from paradox_desk.ui.kit.kinds import look_of
from paradox_desk.ui.kit.session import IDLE_MS
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.play.host import host_of
from paradox_desk.ui.self_test.dialogs import ACTOR, AGENT, Opener, go_on
from paradox_desk.ui.self_test.watch import FaultWatch
from paradox_desk.ui.shell.workspace import Workspace
from paradox_desk.ui.table.view import TableView
from paradox_desk.ui.window.main_window import MainWindow

_MOST_PRESSES = 15


class Tour:
    """It finds views and dialogs among the classes that are defined, so import every module first.

    Whatever a dialog saves goes in `folder`.
    """

    def __init__(self, watch: FaultWatch, folder: Path) -> None:
        self._watch, self._folder = watch, folder
        self.views: set[type[object]] = set()
        self.dialogs: dict[type[QDialog], int] = {}
        """How many times each was taken a step further."""

    def __enter__(self) -> Self:
        with self._watch.step("opening the window"):
            self._window = MainWindow()
            self._window.setProperty("last_folder", str(self._folder))
            self._window.resize(1366, 740)
            self._window.show()
        return self

    def __exit__(self, *_: object) -> None:
        with self._watch.step("closing the window"):
            self._window.close()
            delete(self._window)

    def take(self, empty: Path, sample: Path) -> None:
        self.open(empty)
        self._open_views("an empty campaign")
        self._open_blank_entries()
        self.open(sample)
        self._open_views("the Narrator")
        self._play()
        for kind in list(subclasses(QDialog)):
            if _is_our_dialog(kind):
                self.open(sample)  # Restoring a backup opens another.
                self.run_dialog(kind)
        self.open(sample)
        with self._showing("changing to the dark theme and the Players' View"):
            self._window.form(QAction, "theme_dark").trigger()
            self._window.form(QAction, "players_view").trigger()
        self._open_views("players")
        with self._watch.step("waiting for work in the background", IDLE_MS):
            self.require_every(EntryView)

    def open(self, campaign: Path) -> None:
        with self._watch.step(f"opening “{campaign.name}”"):
            self._window.files.open(campaign)

    def open_tool(self, kind: type[Tool], audience: str) -> None:
        with self._showing(f"opening “{kind.title}” for {audience}"):
            self._workspace.tabs.open_tool(kind)

    def run_dialog(self, kind: type[QDialog]) -> None:
        doing = f"running the dialog {kind.__name__}"
        with self._watch.step(doing):
            Opener(self._window, self._workspace, self._folder).open(kind)
            if not isinstance(dialog := self._dialog_in_front(), kind):
                raise Refusal("It did not open.")
        self.dialogs[kind] = 0
        while self.dialogs[kind] < _MOST_PRESSES and (front := self._dialog_in_front()):
            with self._watch.step(doing):
                _finish_work(front)
                front.grab()
                if go_on(front, self._folder):
                    self.dialogs[kind] += 1
                else:
                    front.done(QDialog.DialogCode.Rejected)
        with self._watch.step(doing):
            if isValid(dialog) and dialog.isVisible():
                raise Refusal("Its main button never closes it.")

    def require_every(self, base: type[object]) -> None:
        for view in subclasses(base):
            if not any(issubclass(seen, view) for seen in self.views):
                raise Refusal(f"Nothing opened as a {view.__name__}.")

    @property
    def _workspace(self) -> Workspace:
        assert self._window.workspace
        return self._window.workspace

    def _dialog_in_front(self) -> QDialog | None:
        shown = [
            each for each in list[QDialog](self._window.findChildren(QDialog)) if each.isVisible()
        ]
        return shown[-1] if shown else None

    @contextmanager
    def _showing(self, doing: str) -> Iterator[None]:
        with self._watch.step(doing):
            yield
        with self._watch.step(doing):
            if view := self._workspace.tabs.currentWidget():
                _finish_work(view)
                self.views.add(type(view))
            self._window.grab()

    def _open_views(self, audience: str) -> None:
        with self._watch.step(f"listing the entries for {audience}"):
            one_of_each = {look_of(each): each for each in self._workspace.session.reader.listing()}
        for listed in one_of_each.values():
            with self._showing(f"opening “{listed.name}” for {audience}"):
                self._workspace.open_entry(listed.id)
        for tool in subclasses(Tool):
            if hasattr(tool, "title"):
                self.open_tool(tool, audience)

    def _open_blank_entries(self) -> None:
        for what in (*Kind, *Sheet):
            with self._showing(f"adding a blank {what.name.lower()}"):
                self._workspace.open_entry(editing.add(self._workspace.session.desk, what))

    def _play(self) -> None:
        for name, game in ((ACTOR, Game.PARADIGM), (AGENT, Game.PARADOX)):
            with self._watch.step(f"seating {name}"):
                tabletop = self._workspace.tabs.open_tool(TableView).host.tabletop
                add_by_name(tabletop, name)
                if tabletop.play.table.game is not game:
                    tabletop.make(ChooseGame(game))
            self.open_tool(TableView, name)
        self._roll()

    def _roll(self) -> None:
        dice, log = self._workspace.dice, self._workspace.session.reader.log
        for seat in host_of(self._workspace.session).play.table.scene.seats:
            with self._showing(f"rolling the dice for {seat.who.name}"):
                before = log.last_number()
                dice.try_out(seat.who.id, "")
                if log.last_number() == before:
                    raise Refusal(f"No roll reached the log. {dice.why_not.text()}")


def _is_our_dialog(kind: type[QDialog]) -> bool:
    """Not one of Qt's, nor a mere base for others."""
    return not kind.__module__.startswith("PySide6") and kind is not Dialog


def _finish_work(view: QWidget) -> None:
    for job in list[SlicedJob](view.findChildren(SlicedJob)):
        while job.busy:
            job.work()
