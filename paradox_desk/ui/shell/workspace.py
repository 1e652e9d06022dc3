"""One campaign on screen, for one audience: the outline, the open views and the dice."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QMenu,
    QPushButton,
    QSplitter,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.purpose import is_a_players_own, makers_of
from paradox_desk.desk.secrecy.advice import NOTHING_REVEALED
from paradox_desk.store.edits import Applied, Change
from paradox_desk.store.reader import Audience, Listed
from paradox_desk.store.records.entries import Map
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.play import TableState
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.kit.delay import AfterPainting
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.outline.branch import Folder
from paradox_desk.ui.outline.outline import Outline
from paradox_desk.ui.shell.tabs import Page, Tabs
from paradox_desk.ui.shell.trail import Trail

if TYPE_CHECKING:
    from paradox_desk.ui.dice.panel import DicePanel


def _keeps_its_name(change: Change) -> bool:
    return getattr(change.before, "name", "") == getattr(change.after, "name", "")


class Workspace(QWidget):
    state_changed = Signal()
    """What can be undone, or which entry is chosen, may be different."""
    guide_requested = Signal(Sheet)
    sides_changed = Signal()
    """The second side has opened or closed."""
    play_changed = Signal(bool)
    """A view for play has come to the front, or left it."""
    dice_needed = Signal()
    outline_needed = Signal()

    def __init__(self, desk: Desk, audience: Audience, add_menu: QMenu, entry_menu: QMenu) -> None:
        super().__init__()
        self.session = session = Session(desk, audience, self)
        self.form = form = Form("workspace", self)
        self.outline, self.tabs = form(Outline, "outline"), form(Tabs, "tabs")
        # The tabs hear of an edit first, so that no view refreshes an entry that has gone.
        self.tabs.bind(session)
        self.beside = form(Tabs, "beside")
        self.beside.bind(session)
        self.beside.hide()
        self.beside.currentChanged.connect(self._beside_changed)
        self.outline.bind(session, add_menu, entry_menu)
        self._dice: DicePanel | None = None
        self.is_at_play = False
        AfterPainting(self, self._build_dice)
        show_text(form(QLabel, "banner"), desk.campaign.read_only)
        for name, slot in (("first_agent", self._add_agent), ("first_actor", self._add_actor)):
            form(QPushButton, name).clicked.connect(slot)
            form(QPushButton, name).setEnabled(session.editable)
            applies = session.serves(makers_of(name.removeprefix("first_")))
            form(QPushButton, name).setVisible(audience is Audience.NARRATOR and applies)
        if audience is Audience.PLAYERS:
            self._greet_players()
        session.open_requested.connect(self._follow)
        self.outline.tree.glanced_at.connect(self.tabs.glance_at)
        for signal in (self.outline.tree.glanced_at, self.outline.tree.chosen):
            signal.connect(self._show_what_was_sought)
        session.naming_requested.connect(self.name_entry)
        session.step_roll_requested.connect(self.dice_needed)
        session.fx_roll_requested.connect(self.dice_needed)
        session.trial_requested.connect(self.dice_needed)
        self.trail: Trail[Page] = Trail(self._exists)
        self.tabs.currentChanged.connect(self._tab_changed)
        for signal in (session.changed, session.drafted, self.outline.tree.itemSelectionChanged):
            signal.connect(self._state_changed)

    @property
    def dice(self) -> "DicePanel":
        return self._build_dice()

    @property
    def pane(self) -> Tabs:
        """The side that has the keyboard."""
        is_beside = self.beside.count() and self.beside.isAncestorOf(self.window().focusWidget())
        return self.beside if is_beside else self.tabs

    @property
    def view(self) -> EntryView | None:
        return self.pane.view

    @property
    def chosen_ids(self) -> list[str]:
        """What commands act on: the entries picked in the outline, or else the one open."""
        picked = self.outline.tree.picked if self.pane is self.tabs else []
        view = self.view
        ids = [row.id for row in picked if isinstance(row, Listed)]
        return ids if picked or not view else [view.id]

    @property
    def chosen_id(self) -> str | None:
        return next(iter(self.chosen_ids), None)

    @property
    def chosen_folder(self) -> str:
        """Empty unless a folder, and nothing else, is picked."""
        picked = self.outline.tree.picked
        return picked[0].path if len(picked) == 1 and isinstance(picked[0], Folder) else ""

    @property
    def chosen(self) -> Listed | None:
        """None for an entry in the trash."""
        return self.session.reader.listed(self.chosen_id or "")

    def open_entry(self, id: str) -> None:
        pane = self.pane
        if pane.open_entry(id) and pane is self.tabs:
            self.outline.tree.reveal(id)
        elif pane is self.beside:
            pane.setFocus()

    def show_words(self, typed: str) -> None:
        """In the entry that a search has just opened."""
        if self.view and typed.strip():
            self.view.notes.show_words(typed)

    def move_to(self, pane: Tabs, id: str) -> None:
        """Open an entry on one side, and close it on the other."""
        other = self.tabs if pane is self.beside else self.beside
        if pane.open_entry(id) and id in other.pages:
            other.close_tab(other.pages.index(id))

    def name_entry(self, id: str) -> None:
        self.outline.show_all()
        self.open_entry(id)
        if self.view:
            self.view.start_naming()

    def add(self, what: Kind | Sheet) -> None:
        """A Step or an FX goes to the character in view if it can hold one, or to the library."""
        owner = None
        if self.view and what in (Kind.STEP, Kind.FX):
            shown = self.view.dossier.owner or self.view.dossier
            owner = shown.id if (shown.agent if what is Kind.STEP else shown.actor) else None
        folder = "" if owner else self.chosen_folder
        self.name_entry(editing.add(self.session.desk, what, owner, folder=folder))

    def go(self, way: int) -> None:
        """Back, for −1, or forward."""
        if page := self.trail.go(way):
            self.tabs.reopen([page])
        self.state_changed.emit()

    def show_where(self, applied: Applied) -> None:
        """After an undo or a redo, bring what it changed into view."""
        if applied.touches(TableState) or (self.is_at_play and applied.log_changed):
            if not is_a_players_own(self.session.reader):
                self.session.table_requested.emit()
            return
        maps = [e.record.id for e in applied.edit.changes if e.before and isinstance(e.after, Map)]
        if maps:
            self.session.map_requested.emit(maps[0], "")
            return
        # A rename also changes the entries that link to it, which are not where to look.
        changes = sorted(applied.edit.changes, key=_keeps_its_name)
        records = [change.record for change in changes]
        ids = [record.id for record in records if self.session.reader.listed(record.id)]
        ids += [owner for record in records if (owner := getattr(record, "owner", None))]
        if ids and ids[0] not in (self.tabs.page, self.beside.page):
            self.open_entry(ids[0])

    def _show_what_was_sought(self) -> None:
        self.show_words(self.outline.search.text())

    def _follow(self, id: str) -> None:
        """With Shift held, a link opens on the other side."""
        if QApplication.keyboardModifiers() == Qt.KeyboardModifier.ShiftModifier:
            (self.beside if self.pane is self.tabs else self.tabs).open_entry(id)
        else:
            self.open_entry(id)

    def _beside_changed(self) -> None:
        if self.beside.isHidden() == bool(self.beside.count()):
            self.beside.setVisible(bool(self.beside.count()))
            self.sides_changed.emit()
            self.form(QSplitter, "sides").setSizes([self.width(), self.width()])
        self.state_changed.emit()

    def _build_dice(self) -> "DicePanel":
        if self._dice is None:
            from paradox_desk.ui.dice.panel import DicePanel

            self._dice = DicePanel(self.form(QWidget, "dice_side"))
            self._dice.bind(self.session)
            self.form(QVBoxLayout, "dice_slot").addWidget(self._dice)
        return self._dice

    def _greet_players(self) -> None:
        words = "The Players' View", "Open any entry from the outline."
        if not self.session.reader.count():
            words = "Nothing has been revealed yet", NOTHING_REVEALED
        self.form(QLabel, "greeting").setText(words[0])
        self.form(QLabel, "advice").setText(words[1])

    def _add_agent(self) -> None:
        self.guide_requested.emit(Sheet.AGENT)

    def _add_actor(self) -> None:
        self.guide_requested.emit(Sheet.ACTOR)

    def _exists(self, page: Page) -> bool:
        return not isinstance(page, str) or self.session.reader.listed(page) is not None

    def _tab_changed(self) -> None:
        if page := self.tabs.page:
            self.trail.visit(page)
        self.form(QStackedWidget, "centre").setCurrentIndex(1 if self.tabs.count() else 0)
        self.outline.tree.reveal(self.tabs.view.id if self.tabs.view else "")
        front = self.tabs.currentWidget()
        if (is_at_play := isinstance(front, Tool) and front.is_for_play) != self.is_at_play:
            self.is_at_play = is_at_play
            self.play_changed.emit(is_at_play)
        self.state_changed.emit()

    def _state_changed(self) -> None:
        self.state_changed.emit()
