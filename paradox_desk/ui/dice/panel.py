"""The dice panel, always at hand beside the open view."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from paradox_desk.rules.table.state import Game
from paradox_desk.store.edits import Applied, Change
from paradox_desk.store.records.entries import (
    ActorBuild,
    ActorPlay,
    AgentBuild,
    Build,
    Entry,
    TableRules,
)
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.play import TableState
from paradox_desk.ui.dice.paradox_page import ParadoxPage
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.choice import Item
from paradox_desk.ui.kit.widgets.segments import Segments

if TYPE_CHECKING:
    from paradox_desk.ui.dice.paradigm_page import ParadigmPage

_GAMES = {AgentBuild.__name__: "paradox", ActorBuild.__name__: "paradigm"}
_FEW = 12


def _bears_on_rolls(change: Change) -> bool:
    before, after = change.before, change.after
    if isinstance(before, Entry) and isinstance(after, Entry):
        return replace(before, text="", facts=()) != replace(after, text="", facts=())
    return isinstance(change.record, Entry | Build | ActorPlay | TableRules)


class DicePanel(QFrame):
    def bind(self, session: Session) -> None:
        self._session = session
        self._table_game = Game.PARADOX
        self.form = form = Form("dice_panel", self)
        self.game = form(Segments, "game")
        self.paradox = form(ParadoxPage, "paradox")
        self._front: QWidget = self.paradox
        self.paradox.bind(session)
        self.game.set_items([Item("paradox", "Paradox"), Item("paradigm", "Paradigm")])
        self.game.chosen.connect(self._show_game)
        self._show_game(self._only_game() or "paradox")
        session.changed.connect(self._stored)
        session.step_roll_requested.connect(self._roll_step)
        session.fx_roll_requested.connect(self._roll_fx)

    @cached_property
    def paradigm(self) -> "ParadigmPage":
        from paradox_desk.ui.dice.paradigm_page import ParadigmPage

        page = ParadigmPage(self)
        self.form(QVBoxLayout, "pages").addWidget(page)
        page.bind(self._session)
        return page

    @property
    def page(self) -> "ParadoxPage | ParadigmPage":
        return self.paradox if self.game.value == "paradox" else self.paradigm

    def roll(self) -> None:
        self._session.desk.store_draft()
        self.page.throw.roll()

    def _only_game(self) -> str:
        """In a player's own file, the game that they play."""
        few = self._session.reader.listing([Kind.CHARACTER], _FEW + 1)
        games = {_GAMES[each.build_type] for each in few if each.build_type in _GAMES}
        return games.pop() if len(games) == 1 and len(few) <= _FEW else ""

    def _show_game(self, game: str) -> None:
        self._front.hide()
        self.game.set_value(game)
        self._front = self.page
        self._front.show()
        self.page.refresh()

    def _roll_step(self, character_id: str, step_key: str) -> None:
        self._session.desk.store_draft()
        self._show_game("paradox")
        self.paradox.roll_for(character_id, step_key)

    def _roll_fx(self, actor_id: str, fx_id: str) -> None:
        self._session.desk.store_draft()
        self._show_game("paradigm")
        self.paradigm.roll_for(actor_id, fx_id)

    def _stored(self, applied: Applied) -> None:
        if any(map(_bears_on_rolls, applied.edit.changes)):
            self.page.refresh()
        made = (each.after for each in applied.edit.changes if each.before is None)
        if any(type(each).__name__ in _GAMES for each in made) and (game := self._only_game()):
            self._show_game(game)
        for change in applied.edit.changes:
            if isinstance(now := change.after, TableState) and now.table.game != self._table_game:
                self._table_game = now.table.game
                self._show_game(now.table.game.value)
