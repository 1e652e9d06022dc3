"""The Table: one page with the cast, the scene, the chosen card's notes and the log."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QWidget

from paradox_desk.desk.play.seating import start_planned
from paradox_desk.rules.events import Rolled
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.log.correction_dialog import CorrectionDialog
from paradox_desk.ui.log.panel import LogPanel
from paradox_desk.ui.play.host import host_of
from paradox_desk.ui.table.card_notes import CardNotes
from paradox_desk.ui.table.cast.cast_list import CastList
from paradox_desk.ui.table.heading import TableHeading
from paradox_desk.ui.table.scene_column import SceneColumn

_NARROWEST, _CAST_WIDTH, _ROOM_FOR_TWO, _ROOM_FOR_THREE = 300, 280, 620, 900
_STACKED_HEIGHT = 420


class TableView(Tool):
    """It has three columns. With room for fewer, the last of them scrolls."""

    title, icon_name, is_for_play = "Table", "table", True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.host = host = host_of(session)
        self.form = form = Form("table", self)
        self.heading, self.cast = form(TableHeading, "heading"), form(CastList, "cast")
        self.scene, self.notes = form(SceneColumn, "setting"), form(CardNotes, "card_notes")
        self.log = form(LogPanel, "log")
        self._columns, self._acting = 0, ""
        for part in (self.heading, self.cast, self.scene, self.notes, self.log):
            part.bind(host)
        self.setMinimumWidth(scaled(_NARROWEST))
        self.setAutoFillBackground(True)  # Or all that is behind it is repainted at each move.
        self._arrange(3)
        self.cast.cards.chosen.connect(self._show_notes)
        self.scene.notes_requested.connect(self._show_notes)
        host.refused.connect(self._refused)
        host.picks.changed.connect(self._picked)
        host.picks.settled.connect(self._picked)
        self._refresher = refresh_on(session, self, self.refresh)

    def start_scene(self, id: str) -> None:
        self.host.leaving_step.emit()
        with self.host.refusals():
            start_planned(self.host.tabletop, id)

    def correct_last_roll(self) -> None:
        rolls = [line for line in self.session.reader.log(50, kinds=[Rolled]) if not line.struck]
        if rolls:
            CorrectionDialog(self.host, rolls[-1], self).open()
        else:
            self._refused("Nothing has been rolled yet.")

    def refresh(self) -> None:
        """Each part does nothing unless what it shows has changed."""
        self.form(QLabel, "refusal").hide()
        self.heading.refresh()
        self.scene.refresh()
        self._picked()

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = [self.width() >= scaled(room) for room in (_ROOM_FOR_TWO, _ROOM_FOR_THREE)]
        self._arrange(1 + sum(fitting))

    def _arrange(self, columns: int) -> None:
        if columns == self._columns:
            return
        self._columns, form, ways = columns, self.form, QBoxLayout.Direction
        page, height = form(QBoxLayout, "columns"), 0 if columns == 3 else scaled(_STACKED_HEIGHT)
        page.setDirection(ways.LeftToRight if columns == 3 else ways.TopToBottom)
        self.heading.stack(columns == 1)
        self.scene.setMinimumHeight(height)
        form(QWidget, "story").setMinimumHeight(height)
        self.cast.setMinimumHeight(height if columns == 1 else 0)
        if columns == 1:
            self.cast.setMinimumWidth(0)
            self.cast.setMaximumWidth(scaled(_ROOM_FOR_TWO))
            page.insertWidget(0, self.cast)
        else:
            self.cast.setFixedWidth(scaled(_CAST_WIDTH))
            form(QBoxLayout, "body").insertWidget(0, self.cast)

    def _picked(self) -> None:
        if not self.isVisible():
            self._refresher.is_due = True
            return
        self.notes.refresh()
        self.cast.refresh(self.notes.id)
        if self.host.picks.acting != self._acting:
            self._acting = self.host.picks.acting
            self.session.acting_chosen.emit(self._acting)

    def _show_notes(self, id: str) -> None:
        self.notes.turn_to(id)
        self._picked()

    def _refused(self, reason: str) -> None:
        """The fields go back to what is stored, since the move changed nothing."""
        self.refresh()
        show_text(self.form(QLabel, "refusal"), reason)
