"""The Table: the scene, its cast, and the page of play that is in front."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QLabel,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from paradox_desk.desk.party import party
from paradox_desk.desk.play.seating import bring_in_the_party, choose_game, start_planned
from paradox_desk.desk.story.recap import end_session
from paradox_desk.rules.events import Rolled
from paradox_desk.rules.table.state import Game
from paradox_desk.store.edits import Applied
from paradox_desk.store.records.play import TableState
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.layouts import lay_out_now
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.log.correction_dialog import CorrectionDialog
from paradox_desk.ui.log.panel import LogPanel
from paradox_desk.ui.play.host import host_of
from paradox_desk.ui.story.date_button import DateButton
from paradox_desk.ui.table.cast.aiming import who_acts
from paradox_desk.ui.table.cast.cast_card import CastCard
from paradox_desk.ui.table.cast.cast_list import CastList
from paradox_desk.ui.table.clocks_strip import ClocksStrip
from paradox_desk.ui.table.notes_page import NotesPage
from paradox_desk.ui.table.parts.page import TablePage
from paradox_desk.ui.table.parts.party_dialog import PartyDialog
from paradox_desk.ui.table.parts.scene_dialog import SceneDialog
from paradox_desk.ui.table.scene_heading import show_heading
from paradox_desk.ui.table.scene_menu import scene_menu
from paradox_desk.ui.table.secrets_page import SecretsPage, secrets_in_play

_NARROWEST, _CAST_WIDTH, _ROOM_FOR_BOTH, _ROOM_FOR_HEADER = 300, 274, 760, 600
_PAGES: dict[type[QWidget], str] = {
    CastList: "Cards",
    SecretsPage: "Scene",
    NotesPage: "Notes",
}


class TableView(Tool):
    title, icon_name = "Table", "table"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.host = host = host_of(session)
        self.form = form = Form("table", self)
        self.cast, self._pager = form(CastList, "cast"), form(Segments, "pager")
        self._scroll = form(QScrollArea, "scroll")
        self._pages: dict[type[TablePage], TablePage] = {}
        self._offered: list[type[QWidget]] = []
        self._is_narrow, self._announced = False, ""
        self._wanted: type[QWidget] | None = None
        self.page: TablePage | None = None
        self.cast.bind(host)
        self.cast.setFixedWidth(scaled(_CAST_WIDTH))
        self.setMinimumWidth(scaled(_NARROWEST))
        self.setAutoFillBackground(True)  # Or all that is behind it is repainted at each move.
        self._pager.set_items(
            Item(kind, name, "F9 turns the page") for kind, name in _PAGES.items()
        )
        self._pager.chosen.connect(self.show_page)
        form(Choice, "game").set_items(Item(game, game.title()) for game in Game)
        form(Choice, "game").chosen.connect(self._choose_game)
        form(QWidget, "controls").setVisible(session.editable)
        form(QPushButton, "new_scene").clicked.connect(self.new_scene)
        form(QPushButton, "more").clicked.connect(self._show_menu)
        form(QPushButton, "end_session").clicked.connect(self.end_session)
        form(QPushButton, "gather").clicked.connect(self._gather)
        form(QLabel, "refusal").hide()
        self._clocks, self._date = ClocksStrip(host), DateButton()
        form(QBoxLayout, "head").addWidget(self._clocks)
        form(QBoxLayout, "when").insertWidget(1, self._date)
        self.log = LogPanel()
        self.log.bind(host)
        form(QBoxLayout, "foot").addWidget(self.log)
        self._date.bind(session, host.tabletop)
        host.refused.connect(self._refused)
        host.picks.changed.connect(self._picked)
        host.notes_requested.connect(self._show_notes)
        host.picks.settled.connect(self.cast.refresh)
        session.changed.connect(self._stored)

    def show_page(self, kind: type[QWidget]) -> None:
        self._wanted = kind
        self.refresh()
        self._scroll.verticalScrollBar().setValue(0)

    def turn_page(self, by: int) -> None:
        self.refresh()
        place = self._offered.index(self._pager.value) + by
        self.show_page(self._offered[place % len(self._offered)])
        self.take_focus()

    def take_focus(self) -> None:
        if self.page:
            self.page.take_focus()
        elif self.session.editable:
            self.cast.name.setFocus()

    def start_scene(self, id: str) -> None:
        self.host.leaving_step.emit()
        with self.host.refusals():
            start_planned(self.host.tabletop, id)
            if secrets_in_play(self.host):
                self.show_page(SecretsPage)
            self.take_focus()

    def new_scene(self) -> None:
        self.host.leaving_step.emit()
        SceneDialog(self.host, self, new=True).open()

    def end_session(self) -> None:
        self.host.leaving_step.emit()
        self.host.ending_session.emit()
        with self.host.refusals():
            self.session.open_requested.emit(end_session(self.host.tabletop))

    def correct_last_roll(self) -> None:
        rolls = [line for line in self.session.reader.log(50, kinds=[Rolled]) if not line.struck]
        if rolls:
            CorrectionDialog(self.host, rolls[-1], self).open()
        else:
            self._refused("Nothing has been rolled yet.")

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """With no room beside the pages, the cast becomes one of them."""
        form, ways = self.form, QBoxLayout.Direction
        has_room = self.width() >= scaled(_ROOM_FOR_HEADER)
        form(QBoxLayout, "header").setDirection(ways.LeftToRight if has_room else ways.TopToBottom)
        if (is_narrow := self.width() < scaled(_ROOM_FOR_BOTH)) == self._is_narrow:
            return
        self._is_narrow = is_narrow
        if is_narrow:
            self.cast.setMaximumWidth(scaled(_ROOM_FOR_BOTH))
            form(QBoxLayout, "column").insertWidget(2, self.cast, 1)
        else:
            self.cast.setFixedWidth(scaled(_CAST_WIDTH))
            form(QBoxLayout, "body").insertWidget(0, self.cast)
        self.refresh()

    def refresh(self) -> None:
        show_heading(self.form, self.host.play.table)
        self._date.refresh()
        self._clocks.refresh()
        self._show_pages()
        self.cast.refresh()
        if (acting := who_acts(self.host.play, self.host.picks)) != self._announced:
            self._announced = acting
            self.session.acting_chosen.emit(acting)

    def _show_pages(self) -> None:
        form, play = self.form, self.host.play
        table, scene = play.table, play.table.scene
        offered: list[type[QWidget]] = []
        has_cards = bool(scene.present or self.host.tabletop.character(scene.title.sheet))
        offered += [SecretsPage, *[NotesPage] * has_cards]
        if not self.session.editable:
            offered = [each for each in offered if each is NotesPage]
        if not self.session.editable:
            offered.reverse()  # Players come to read the log.
        kind = self._wanted if self._wanted in offered else offered[0]
        if self._is_narrow:
            offered.insert(0, CastList)
            kind = CastList if self._wanted is CastList else kind
        self._offered = sorted(offered, key=list(_PAGES).index)
        for each in _PAGES:
            self._pager.button(each).setVisible(each in offered and len(offered) > 1)
        self._pager.set_value(kind)
        ready = kind in (SecretsPage, NotesPage) or bool(
            play.agents if table.game is Game.PARADOX else play.actors
        )
        sheet = "Agent" if table.game is Game.PARADOX else "Actor"
        form(QLabel, "nobody").setText(
            f"Nobody here is an {sheet}" if scene.seats else "Who is in the scene?"
        )
        form(QWidget, "empty").setVisible(not ready)
        if not ready:
            gather = form(QPushButton, "gather")
            gather.setText("Bring In the Party" if self._absent() else "Choose the Party…")
            gather.setVisible(self.session.editable)
        self.cast.setVisible(not self._is_narrow or kind is CastList or not ready)
        self._scroll.setVisible(kind is not CastList)
        self._bring_forward(kind if ready and issubclass(kind, TablePage) else None)

    def _bring_forward(self, kind: type[TablePage] | None) -> None:
        if kind and kind not in self._pages:
            self._pages[kind] = kind(self.host)
            self.form(QVBoxLayout, "pages").addWidget(self._pages[kind])
        self.page = self._pages[kind] if kind else None
        if self.page:
            with self.page.rearranging():
                self.page.refresh()
        for page in sorted(self._pages.values(), key=lambda each: each is self.page):
            page.setVisible(page is self.page)

    def _stored(self, applied: Applied) -> None:
        if applied.touches(TableState):
            self.host.picks.is_aiming = False
        if self._is_narrow and self.cast.name.hasFocus():
            self._wanted = CastList  # Whoever adds one name may have more to add.
        self.form(QLabel, "refusal").hide()
        if self.isVisible():
            self.refresh()
            # Each layout tells the next one out by an event, and the page would be painted between.
            lay_out_now(self)

    def _refused(self, reason: str) -> None:
        """The fields go back to what is stored, since the move changed nothing."""
        self.refresh()
        show_text(self.form(QLabel, "refusal"), reason)

    def _absent(self) -> list[str]:
        table = self.host.play.table
        members = party(self.session.reader, table.game if table.scene.seats else None)
        return [id for id in members if id not in table.scene.present]

    def _gather(self) -> None:
        if self._absent():
            with self.host.refusals():
                bring_in_the_party(self.host.tabletop)
        else:
            PartyDialog(self.host, self).open()

    def _show_menu(self) -> None:
        button = self.form(QPushButton, "more")
        scene_menu(self.host, self).popup(button.mapToGlobal(QPoint(0, button.height())))

    def _show_notes(self, id: str) -> None:
        self.show_page(NotesPage)
        if isinstance(self.page, NotesPage):
            self.page.turn_to(id)

    def _picked(self) -> None:
        """The page of play comes forward, once a narrow Table's cards have done their part."""
        stays = self._is_narrow and self.host.picks.is_aiming
        if self._wanted in (SecretsPage, NotesPage, CastList) and not stays:
            self._wanted = None
        self.form(QLabel, "refusal").hide()
        self.refresh()
        if self.page and not isinstance(
            QApplication.focusWidget(), QComboBox | QCheckBox | CastCard
        ):
            self.page.take_focus()

    def _choose_game(self, game: Game) -> None:
        self.host.leaving_step.emit()
        with self.host.refusals():
            choose_game(self.host.tabletop, game)
