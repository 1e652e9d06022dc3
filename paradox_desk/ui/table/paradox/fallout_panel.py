"""Stage 7: who narrates, the data adjustment on offer, and Cool spent on the condition."""

from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QPushButton, QVBoxLayout, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.event_text.wording import names
from paradox_desk.desk.play.facts import write_fact
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.adjustments import Adjustment, adjustments, next_degree
from paradox_desk.rules.paradox.outcome import SpendOnCondition
from paradox_desk.rules.rulebook.paradox import ConditionBehaviour
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.sequence import StepInProgress
from paradox_desk.rules.table.state import Role
from paradox_desk.store.records.entries import Fact
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import caption, show_text
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.paradox.fallout_story import FalloutStory
from paradox_desk.ui.table.paradox.step_chooser import subject_items


class FalloutPanel(QWidget):
    def bind(self, host: Host) -> None:
        self._host = host
        self.form = form = Form("fallout_panel", self)
        self._offered, self._card = form(Choice, "offered"), form(Choice, "card")
        self._fact, self._more = form(QLineEdit, "fact"), form(Choice, "more")
        self._shown_for: object = None
        self._to_come: list[Adjustment] = []
        self._story = FalloutStory(self)
        self._story.bind(host)
        column = self.layout()
        assert isinstance(column, QVBoxLayout)
        column.insertWidget(column.indexOf(form(QLabel, "what")) + 1, self._story)
        self._offered.chosen.connect(self._take_offer)
        self._fact.returnPressed.connect(self._write)
        form(QPushButton, "write").clicked.connect(self._write)
        form(QPushButton, "degree").clicked.connect(self._buy_degree)
        self._more.chosen.connect(self._buy_target)

    def refresh(self, step: StepInProgress) -> None:
        play, form = self._host.play, self.form
        form(QLabel, "narrates").setText(f"{_narrator(play, step)} narrates the fallout")
        form(QLabel, "what").setText(_what_came_of_it(step))
        won = step.won and step.stands
        show_text(form(QLabel, "reminders"), "\n".join(step.attempt.step.reminders) * won)
        self._story.refresh(step)
        form(QWidget, "adjustment").setVisible(step.stands)
        present = subject_items(play, but="")
        self._card.set_items(present)
        facts = adjustments(step)
        if (shown_for := (play.table.sequence.steps, step.result, facts)) != self._shown_for:
            self._shown_for = shown_for
            self._offer(facts, step)
        who = play.agent(step.attempt.who.id)
        form(QWidget, "spending").setVisible(won and who.state.cool > 0)
        raised = next_degree(step)
        form(QPushButton, "degree").setVisible(bool(raised))
        named = f": {raised[0]}" if len(raised) == 1 else ""
        form(QPushButton, "degree").setText(caption(f"One More Degree{named}"))
        aimed = {each.id for each in (who.ref, *step.subjects, *step.shared)}
        others = [each for each in present if each.value not in aimed]
        self._more.set_items(others)
        self._more.set_value(None)
        self._more.setVisible(bool(others))
        if not (raised or others):
            form(QWidget, "spending").hide()

    def _offer(self, facts: tuple[Adjustment, ...], step: StepInProgress) -> None:
        """A win's facts come up one after another. A trouble's are alternatives."""
        cards = {each.card for each in facts}
        self._offered.set_items(
            Item(
                each,
                f"{each.card.name}: {each.fact}"
                if each.card and cards - {each.card}
                else each.fact,
            )
            for each in facts
        )
        self._offered.setVisible(len(facts) > 1)
        self._to_come = [each for each in facts if step.won and not self._is_written(each)]
        usual = next(reversed(step.hit), None) if step.won else step.attempt.who
        self._take_offer(next(iter(self._to_come or facts), Adjustment("", usual)))
        self.form(QCheckBox, "contested").setChecked(False)

    def _is_written(self, offered: Adjustment) -> bool:
        card = self._host.tabletop.character(offered.card.id) if offered.card else None
        return card is not None and any(each.text == offered.fact for each in card.entry.facts)

    def _take_offer(self, offered: Adjustment) -> None:
        self._in_hand = offered
        self._offered.set_value(None)
        self._fact.setText(offered.fact)
        self._card.set_value(offered.card.id if offered.card else None)

    def _write(self) -> None:
        fact = Fact(
            self._fact.text().strip(), contested=self.form(QCheckBox, "contested").isChecked()
        )
        with self._host.refusals():
            if self._card.currentIndex() < 0:
                raise Refusal("Choose whose card it goes on.")
            self._story.narration.jot()
            write_fact(self._host.tabletop, self._card.value, fact, as_fallout=True)
            written = self._card.value
            self._to_come = [each for each in self._to_come if each != self._in_hand]
            self._fact.clear()
            if self._to_come:
                self._take_offer(self._to_come[0])
                if self._card.value is None:
                    self._card.set_value(written)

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
    shared = f", shared with {names(step.shared)}" if step.shared else ""
    degree = f", at {step.degree} degrees" if step.degree > 1 else ""
    return f"{condition}{on}{shared}{degree}: {taken.success or 'it succeeds'}."
