"""The head of the Table: the scene, its Agenda, the date and the play session."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QBoxLayout, QLabel, QPushButton, QWidget

from paradox_desk.desk.play.meeting import announce
from paradox_desk.desk.play.seating import choose_game
from paradox_desk.desk.story.recap import end_session
from paradox_desk.rules.table.state import Game
from paradox_desk.store.records.entries import SceneBuild
from paradox_desk.text import HIDDEN, readable
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.story.date_button import DateButton
from paradox_desk.ui.table.parts.scene_dialog import SceneDialog
from paradox_desk.ui.table.scene_menu import scene_menu


class TableHeading(QWidget):
    def bind(self, host: Host) -> None:
        self._host, self._is_announced = host, False
        self._shown_for: object = None
        self._form = form = Form("table_heading", self)
        form(DateButton, "date").bind(host.session, host.tabletop)
        form(Choice, "game").chosen.connect(self._choose_game)
        form(QWidget, "controls").setVisible(host.session.editable)
        form(QPushButton, "new_scene").clicked.connect(self.new_scene)
        form(QPushButton, "end_session").clicked.connect(self.end_session)
        form(QPushButton, "more").clicked.connect(self._show_menu)
        form(QPushButton, "announce").clicked.connect(self._announce)

    def stack(self, is_stacked: bool) -> None:
        """In a narrow Table the buttons go under the title."""
        ways = QBoxLayout.Direction
        way = ways.TopToBottom if is_stacked else ways.LeftToRight
        for name in ("header", "when"):
            self._form(QBoxLayout, name).setDirection(way)

    def refresh(self) -> None:
        form, table = self._form, self._host.play.table
        scene, session = table.scene, (table.session, table.in_session, table.narrator)
        shown = self._host.tabletop.edition, scene.title, scene.agenda, table.game, table.date
        games = [each for each in Game if each in (*self._host.session.purpose.games, table.game)]
        form(Choice, "game").set_items(Item(game, game.title()) for game in games)
        form(Choice, "game").setVisible(len(games) > 1)
        form(Choice, "game").set_value(table.game)
        if (shown, session) == self._shown_for:
            return
        self._shown_for = shown, session
        title, agenda = (
            "" if e.text == HIDDEN else readable(e.text) for e in (scene.title, scene.agenda)
        )
        form(QLabel, "scene").setText(title or "At the table")
        show_text(form(QLabel, "agenda"), f"Agenda: {agenda}" if agenda else "")
        words = f"Session {table.session}"
        if not table.in_session:
            words = f"Session {table.session + 1} begins with play"
        if table.narrator:
            master = "Narrator" if table.game is Game.PARADOX else "Operator"
            words += f" · {master}: {table.narrator}"
        form(QLabel, "session").setText(words)
        form(QPushButton, "end_session").setEnabled(table.in_session)
        form(DateButton, "date").refresh()
        self._offer_the_title(scene.title.sheet)

    def new_scene(self) -> None:
        self._host.leaving_step.emit()
        SceneDialog(self._host, self, new=True).open()

    def end_session(self) -> None:
        host = self._host
        host.leaving_step.emit()
        host.ending_session.emit()
        with host.refusals():
            host.session.open_requested.emit(end_session(host.tabletop))

    def _offer_the_title(self, id: str) -> None:
        """A secret scene's title stays secret until the Narrator takes the offer."""
        session, button = self._host.session, self._form(QPushButton, "announce")
        scene, plan = self._host.tabletop.character(id), session.reader.get(SceneBuild, id)
        self._is_announced = bool(plan and plan.announced)
        button.setText("Hide the Title" if self._is_announced else "Show Players the Title")
        button.setChecked(not self._is_announced)
        is_secret = bool(scene and plan and (scene.entry.secret or plan.secret))
        button.setVisible(is_secret and session.editable)

    def _announce(self) -> None:
        id = self._host.play.table.scene.title.sheet
        with self._host.refusals():
            announce(self._host.session.desk, id, not self._is_announced)

    def _choose_game(self, game: Game) -> None:
        self._host.leaving_step.emit()
        with self._host.refusals():
            choose_game(self._host.tabletop, game)

    def _show_menu(self) -> None:
        button = self._form(QPushButton, "more")
        scene_menu(self._host, self).popup(button.mapToGlobal(QPoint(0, button.height())))
