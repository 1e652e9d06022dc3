"""Stage 7: who narrates, the data adjustment on offer, and Cool spent on the condition."""

from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.desk.event_text.wording import names
from paradox_desk.desk.play.facts import write_fact
from paradox_desk.rules.numbers import counted
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.outcome import SpendOnCondition
from paradox_desk.rules.paradox.paradox_rules import ConditionBehaviour
from paradox_desk.rules.paradox.sequence import StepInProgress
from paradox_desk.rules.play.machine import Play
from paradox_desk.rules.play.table import Role
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.records.entries import Fact
from paradox_desk.ui.forms import Form
from paradox_desk.ui.table.host import Host
from paradox_desk.ui.table.step_chooser import agent_items
from paradox_desk.ui.widgets.choice import Choice, Item


class FalloutPanel(QWidget):
    def bind(self, host: Host) -> None:
        self._host = host
        self.form = form = Form("fallout_panel", self)
        self._offered, self._card = form(Choice, "offered"), form(Choice, "card")
        self._fact, self._more = form(QLineEdit, "fact"), form(Choice, "more")
        self._shown_for: object = None
        self._offered.chosen.connect(self._take_offer)
        self._fact.returnPressed.connect(self._write)
        form(QPushButton, "write").clicked.connect(self._write)
        form(QPushButton, "degree").clicked.connect(self._buy_degree)
        self._more.chosen.connect(self._buy_target)

    def refresh(self, step: StepInProgress) -> None:
        play, form = self._host.play, self.form
        form(QLabel, "narrates").setText(f"{_narrator(play, step)} narrates the fallout")
        form(QLabel, "what").setText(_what_came_of_it(step))
        self._facts = facts = offers.adjustments(step)
        form(QWidget, "adjustment").setVisible(step.stands)
        self._card.set_items(agent_items(play))
        if (
            shown_for := (play.table.sequence.steps, step.result, facts, step.hit)
        ) != self._shown_for:
            self._shown_for = shown_for
            self._offered.set_items(Item(fact, fact) for fact in facts)
            self._offered.setVisible(len(facts) > 1)
            usual = step.attempt.who if not step.won else next(reversed(step.hit), None)
            self._card.set_value(usual.id if usual else None)
            self._take_offer(next(iter(facts), ""))
            form(QCheckBox, "contested").setChecked(False)
        who = play.agent(step.attempt.who.id)
        form(QWidget, "spending").setVisible(step.won and step.stands and who.state.cool > 0)
        aimed = {each.id for each in step.subjects}
        others = [each for each in agent_items(play, but=who.ref.id) if each.value not in aimed]
        self._more.set_items(others)
        self._more.set_value(None)
        self._more.setVisible(bool(others))

    def _take_offer(self, fact: str) -> None:
        self._offered.set_value(None)
        self._fact.setText(fact)
        if card := self._facts.get(fact):
            self._card.set_value(card.id)

    def _write(self) -> None:
        fact = Fact(
            self._fact.text().strip(), contested=self.form(QCheckBox, "contested").isChecked()
        )
        with self._host.refusals():
            if self._card.currentIndex() < 0:
                raise Refusal("Choose whose card it goes on.")
            write_fact(self._host.tabletop, self._card.value, fact, as_fallout=True)
            self._fact.clear()

    def _buy_degree(self) -> None:
        self._host.make(SpendOnCondition())

    def _buy_target(self, subject: str) -> None:
        self._host.make(SpendOnCondition(subject))


def _narrator(play: Play, step: StepInProgress) -> str:
    who = offers.fallout_narrator(play, step)
    if who is not None:
        player = play.agents[who.id].agent.player.strip() if who.id in play.agents else ""
        return player or f"{who.name}'s player"
    if play.table.scene.role_of(step.attempt.who.id) is Role.OPPONENT:
        return "Another player"
    return play.table.narrator.strip() or "The Narrator"


def _what_came_of_it(step: StepInProgress) -> str:
    taken = step.attempt.step
    if not step.won:
        return (
            f"{step.trouble.name}: {step.trouble.text}"
            if step.stands
            else f"{step.trouble.name} is averted."
        )
    condition = " and ".join(each.name for each in step.conditions) or taken.ref.name
    if not step.stands:
        return f"{condition} is sidestepped."
    helping = step.brings(ConditionBehaviour.HELP)
    if helping:
        condition = "Hindrance" if step.hinder else "Help"
    on = f" {'for' if helping else 'against'} {names(step.hit)}" if step.hit else ""
    more = f", {counted(step.degrees, 'degree')} more" if step.degrees else ""
    return f"{condition}{on}{more}: {taken.success or 'it succeeds'}."
