"""Planning a ritual: the FX, its Master and circle, and the time to give it."""

from dataclasses import replace

from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.entries.editing import set_approved
from paradox_desk.desk.event_text.wording import names
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.characters.fx import Casting
from paradox_desk.rules.paradigm.basics.magic_in_force import duration
from paradox_desk.rules.paradigm.basics.turns import turn_order
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.ritual.moves import (
    DiscardUse,
    GatherQi,
    giver,
    masters_test,
    most_uses,
)
from paradox_desk.rules.paradigm.ritual.planning import Gathering, quickest_share
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.machine import Play
from paradox_desk.ui.kit.choices import offer
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.paradigm.circle import Circle
from paradox_desk.ui.table.paradigm.extra_time import ExtraTime
from paradox_desk.ui.table.paradigm.ritual_charts import Timeline
from paradox_desk.ui.table.parts.order import Order


class RitualPlanner(QWidget):
    def bind(self, host: Host) -> None:
        self._host = host
        self.form = form = Form("ritual_planner", self)
        self._fx, self._circle = form(Choice, "fx"), form(Circle, "circle")
        self._gives, self._extra = form(Stepper, "gives"), form(ExtraTime, "extra")
        self._own_share: int | None = None
        form(Order, "discard").chosen.connect(self._discard)
        form(QPushButton, "approve").clicked.connect(self._approve)
        self._fx.chosen.connect(self._propose)
        self._circle.edited.connect(self._propose)
        self._gives.edited.connect(self._share_edited)
        self._extra.edited.connect(self.refresh)
        form(QPushButton, "quickest").clicked.connect(self._propose)
        form(QPushButton, "perform").clicked.connect(self._perform)

    def refresh(self) -> None:
        play, form = self._host.play, self.form
        able = turn_order(play)
        rituals = {
            (actor.ref.id, held.ref.id): (actor, held, price(held.fx, play.rulebook).qi)
            for actor in able
            for held in actor.fx
            if held.fx.casting is Casting.RITUAL
        }
        offer(
            self._fx,
            [
                Item(key, f"{h.ref.name}, {qi} Qi, led by {a.ref.name}")
                for key, (a, h, qi) in rituals.items()
            ],
        )
        form(QLabel, "none").setVisible(not rituals)
        form(QWidget, "planning").setVisible(bool(rituals))
        if not rituals:
            return
        master, held, cost = rituals[self._fx.value]
        rate = play.rulebook.paradigm.ritual_qi_per_minute.value
        others = [giver(play, each.ref.id) for each in able if each is not master]
        self._circle.show_helpers(others, rate)
        circle = [giver(play, id, self._circle.offers) for id in self._circle.ids]
        form(QPushButton, "approve").setVisible(not held.approved)
        self._show_stored(play, master)
        leader = giver(play, master.ref.id)
        quickest = quickest_share(cost, leader, circle, play.rulebook)
        most = max(min(leader.qi, cost), 1)
        self._gives.set_range(1, most, step=rate)
        self._gives.set_value(min(self._own_share or quickest, most))
        form(QLabel, "of").setText(f"of {leader.qi} Qi")
        form(QPushButton, "quickest").setText(f"Quickest: {quickest}")
        form(QPushButton, "quickest").setEnabled(self._gives.value != quickest)
        self._show_plan(play)

    def _show_stored(self, play: Play, master: ActorInPlay) -> None:
        stored, most = master.state.stored, most_uses(master, play.rulebook)
        titles = {held.ref.id: held.ref.name for held in master.fx}
        uses = [titles.get(use.sheet, "A lost FX") for use in stored]
        room = "" if most is None else f", of {most} at most"
        text = f"{master.ref.name} holds {counted(len(stored), 'stored use')}{room}."
        self.form(QLabel, "stored").setText(text)
        self.form(Order, "discard").set_items(Item(*each) for each in enumerate(uses))
        self.form(Order, "discard").setVisible(bool(uses))

    def _show_plan(self, play: Play) -> None:
        form, move = self.form, self._move()
        try:
            gathering, ritual = move.plan(play)
        except Refusal as refusal:
            show_text(form(QLabel, "why_not"), str(refusal))
            form(QWidget, "plan").hide()
            return
        form(QLabel, "why_not").hide()
        form(QWidget, "plan").show()
        form(Timeline, "timeline").show_plan(gathering, move.extra)
        show_text(form(QLabel, "control"), _control(gathering))
        form(QLabel, "minutes").setText(f"{duration(ritual.minutes)} in all")
        unhurried = masters_test(play, replace(ritual, extra=0))
        self._extra.show_tests(masters_test(play, ritual), unhurried, play.rulebook)

    def _move(self) -> GatherQi:
        master, fx = self._fx.value
        rite = self.form(QLineEdit, "rite").text()
        circle, offers, extra = self._circle.ids, self._circle.offers, self._extra.minutes
        return GatherQi(master, fx, self._gives.value, circle, extra, rite, offers)

    def _approve(self) -> None:
        set_approved(self._host.session.desk, self._fx.value[1], True)

    def _discard(self, place: int) -> None:
        self.form(Order, "discard").set_value(None)
        self._host.make(DiscardUse(self._fx.value[0], place))

    def _propose(self) -> None:
        self._own_share = None
        self.refresh()

    def _share_edited(self, share: int) -> None:
        self._own_share = share
        self.refresh()

    def _perform(self) -> None:
        if self._host.make(self._move()):
            self.form(QLineEdit, "rite").clear()


def _control(gathering: Gathering) -> str:
    controlled: dict[Ref, list[Ref]] = {}
    for share in gathering.circle:
        if share.controller:
            controlled.setdefault(share.controller, []).append(share.giver.who)
    lines = [f"{who.name} controls {names(others)}." for who, others in controlled.items()]
    if out := gathering.left_out:
        lines.append(
            f"With nobody to control them, {names(each.who for each in out)} must sit out."
        )
    return " ".join(lines)
