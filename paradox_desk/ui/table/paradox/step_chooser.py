"""Stages 1 and 2: the dramatic moment, who acts, and with which Step."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from paradox_desk.base.numbers import percent
from paradox_desk.rules.paradox.offers import StepOffer, step_offers
from paradox_desk.rules.paradox.stepping import TakeStep
from paradox_desk.rules.table.machine import Play
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import rule_tip
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.tiles import GAP, Tile, Tiles
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.cast.aiming import who_acts


def agent_items(play: Play, but: str = "") -> list[Item]:
    return [Item(id, agent.ref.name) for id, agent in play.agents.items() if id != but]


def subject_items(play: Play, but: str) -> list[Item]:
    return [Item(id, ref.name) for id, ref in play.table.scene.present.items() if id != but]


class StepChooser(QWidget):
    naming_moment = Signal()

    def bind(self, host: Host) -> None:
        self._host = host
        form = Form("step_chooser", self)
        self.moment, self.tiles = form(QLineEdit, "moment"), form(Tiles, "steps")
        self._who, self._against = form(Choice, "who"), form(Choice, "against")
        self._shown_for: object = None
        self._who.chosen.connect(self._chosen)
        self._against.chosen.connect(self._chosen)
        self.moment.returnPressed.connect(self._moment_named)
        self.moment.installEventFilter(self)
        self.tiles.picked.connect(self._take)

    def refresh(self) -> None:
        play, picks = self._host.play, self._host.picks
        who, table = who_acts(play, picks), play.table
        picks.settle(who, (id for id in picks.aimed if id != who and id in table.scene.present))
        self._who.set_items(agent_items(play))
        self._who.set_value(who)
        self._against.set_items([Item("", "nobody in particular"), *subject_items(play, who)])
        self._against.set_value(next(iter(picks.aimed), ""))
        most_explicit = max(len(agent.steps) for agent in play.agents.values())
        sequence = table.sequence
        inputs = (
            play.agents[who],
            most_explicit,
            table.scene,
            table.used_this_session,
            sequence.boosts,
            sequence.denials,
        )
        if (inputs, play.rulebook) != self._shown_for:
            self._shown_for = (inputs, play.rulebook)
            offers = step_offers(play, who)
            usual = min((each.advantage for each in offers), default=0)
            offers.sort(key=lambda each: "" if each.step.is_explicit else each.step.ref.name)
            tiles, own = (
                [offer_tile(each, play, usual) for each in offers],
                len(play.agents[who].steps),
            )
            self.tiles.show_tiles([*tiles[:own], *[GAP] * (most_explicit - own), *tiles[own:]])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.naming_moment.emit()
        return False

    def _moment_named(self) -> None:
        self.tiles.setFocus()

    def _chosen(self) -> None:
        self._host.picks.choose(self._who.value, filter(None, [self._against.value]))

    def _take(self, key: str) -> None:
        picks = self._host.picks
        if self._host.make(TakeStep(picks.acting, key, picks.aimed, self.moment.text())):
            self.moment.clear()


def offer_tile(
    offered: StepOffer, play: Play, usual_advantage: int = 0, *, priced: bool = False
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
