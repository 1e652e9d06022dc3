"""Stages 1 and 2: the dramatic moment, who acts, and with which Step."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from paradox_desk.rules.numbers import percent
from paradox_desk.rules.paradox.offers import Offer, step_offers
from paradox_desk.rules.paradox.stepping import TakeStep
from paradox_desk.rules.play.machine import Play
from paradox_desk.ui.dice.choices import offer
from paradox_desk.ui.forms import Form
from paradox_desk.ui.plain_text import rule_tip
from paradox_desk.ui.table.host import Host
from paradox_desk.ui.table.tiles import Tile, Tiles
from paradox_desk.ui.widgets.choice import Choice, Item


def agent_items(play: Play, but: str = "") -> list[Item]:
    return [Item(id, agent.ref.name) for id, agent in play.agents.items() if id != but]


class StepChooser(QWidget):
    naming_moment = Signal()

    def bind(self, host: Host) -> None:
        self._host = host
        form = Form("step_chooser", self)
        self.moment, self.tiles = form(QLineEdit, "moment"), form(Tiles, "steps")
        self._who, self._against = form(Choice, "who"), form(Choice, "against")
        self._shown_for: object = None
        self._who.chosen.connect(self.refresh)
        self.moment.returnPressed.connect(self._moment_named)
        self.moment.installEventFilter(self)
        self.tiles.picked.connect(self._take)

    def refresh(self) -> None:
        play = self._host.play
        offer(self._who, agent_items(play))
        who, table = self._who.value, play.table
        offer(self._against, [Item("", "nobody in particular"), *agent_items(play, but=who)])
        sequence = table.sequence
        inputs = (
            play.agents[who],
            table.scene,
            table.used_this_session,
            sequence.boosts,
            sequence.denials,
        )
        if (inputs, play.rulebook) != self._shown_for:
            self._shown_for = (inputs, play.rulebook)
            offers = step_offers(play, who)
            offers.sort(key=lambda each: (not each.step.is_explicit, -each.advantage))
            usual = min((each.advantage for each in offers), default=0)
            self.tiles.show_tiles([offer_tile(each, play, usual) for each in offers])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.naming_moment.emit()
        return False

    def _moment_named(self) -> None:
        self.tiles.setFocus()

    def _take(self, key: str) -> None:
        subjects = (self._against.value,) if self._against.value else ()
        if self._host.make(TakeStep(self._who.value, key, subjects, self.moment.text())):
            self.moment.clear()


def offer_tile(
    offered: Offer, play: Play, usual_advantage: int = 0, *, priced: bool = False
) -> Tile:
    """A Step with more than the usual Advantage stands out. If `priced`, a free one says so."""
    step = offered.step
    cost = f"{offered.price} Cool · " if offered.price else "free · " * priced
    return Tile(
        key=step.key,
        name=step.ref.name,
        figure=cost + percent(offered.chance),
        tip=rule_tip(play.rulebook.rule(step.key), offered.why_not, step.sentence),
        ink="step"
        if step.is_explicit
        else "accent"
        if offered.advantage > usual_advantage
        else "text",
        barred=bool(offered.why_not),
        rule="sidestep_price" if priced else "toolkit" if step.is_explicit else step.key,
    )
