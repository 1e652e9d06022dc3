"""Every view of a campaign, opened and painted in a real main window."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtGui import QAction
from shiboken6 import delete

from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.log import subclasses
from paradox_desk.store.records.entries import Kind
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.kinds import look_of
from paradox_desk.ui.self_test.watch import Watch
from paradox_desk.ui.session import IDLE_MS
from paradox_desk.ui.tool import Tool
from paradox_desk.ui.window.main_window import MainWindow
from paradox_desk.ui.window.workspace import Workspace


class Tour:
    """It finds the views among the classes that are defined, so import every module first."""

    def __init__(self, watch: Watch) -> None:
        self._watch = watch
        self._seen: set[type[object]] = set()

    def take(self, campaign: Path) -> int:
        """Returns how many kinds of view were opened."""
        with self._watch.step("opening the window"):
            self._window = MainWindow()
        try:
            with self._showing("opening the sample"):
                self._window.resize(1366, 740)
                self._window.show()
                self._window.files.open(campaign)
            self._open_views("the Narrator")
            self._open_blank_entries()
            self._roll()
            with self._showing("changing to the dark theme and the Players' View"):
                self._window.form(QAction, "theme_dark").trigger()
                self._window.form(QAction, "players_view").trigger()
            self._open_views("players")
            with self._watch.step("waiting for work in the background", IDLE_MS):
                self._require_every_entry_view()
        finally:
            with self._watch.step("closing the window"):
                self._window.close()
                delete(self._window)
        return len(self._seen)

    @property
    def _workspace(self) -> Workspace:
        assert self._window.workspace
        return self._window.workspace

    @contextmanager
    def _showing(self, doing: str) -> Iterator[None]:
        with self._watch.step(doing):
            yield
        with self._watch.step(doing):
            self._window.grab()
            if view := self._workspace.tabs.currentWidget():
                self._seen.add(type(view))

    def _open_views(self, audience: str) -> None:
        with self._watch.step(f"listing the entries for {audience}"):
            one_of_each = {look_of(each): each for each in self._workspace.session.reader.listing()}
        for listed in one_of_each.values():
            with self._showing(f"opening “{listed.name}” for {audience}"):
                self._workspace.open_entry(listed.id)
        for tool in subclasses(Tool):
            if hasattr(tool, "title"):
                with self._showing(f"opening “{tool.title}” for {audience}"):
                    self._workspace.tabs.open_tool(tool)

    def _open_blank_entries(self) -> None:
        for what in (*Kind, *Sheet):
            with self._showing(f"adding a blank {what.name.lower()}"):
                self._workspace.open_entry(editing.add(self._workspace.session.desk, what))

    def _roll(self) -> None:
        dice, log = self._workspace.dice, self._workspace.session.reader.log
        for page in (dice.paradox, dice.paradigm):
            with self._showing("rolling the dice"):
                before = log.last_number()
                page.refresh()
                page.throw.button.click()
                if log.last_number() == before:
                    raise Refusal(f"No roll reached the log. {page.throw.reason.text()}")

    def _require_every_entry_view(self) -> None:
        for view in subclasses(EntryView):
            if not any(issubclass(seen, view) for seen in self._seen):
                raise Refusal(f"No entry opened as a {view.__name__}.")
