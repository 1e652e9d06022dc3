"""Stage 7: who narrates, the fact on offer, and the clocks that it may tick."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QLabel,
    QLineEdit,
    QWidget,
)

from paradox_desk.desk.event_text.wording import names
from paradox_desk.desk.play.facts import write_fact
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.adjustments import Adjustment, adjustments
from paradox_desk.rules.rulebook.paradox import ConditionBehaviour
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.sequence import StepInProgress
from paradox_desk.rules.table.stand_ins import STAND_INS
from paradox_desk.rules.table.state import Role
from paradox_desk.store.records.entries import Fact
from paradox_desk.text import readable
from paradox_desk.ui.dice.clock_offers import ClockOffers
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.link_button import LinkButton
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.play.jot_box import JotBox


class Fallout(QFrame):
    """It opens for each new fallout, and folds when all is written or play goes on."""

    changed = Signal()
    """It has been opened or folded, or its fact has been edited."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self.is_open = host, False
        self.form = form = Form("fallout_panel", self)
        self._offered, self._card = form(Choice, "offered"), form(Choice, "card")
        self._fact, self._narration = form(QLineEdit, "fact"), form(JotBox, "narration")
        self._clocks = ClockOffers(host, form(QWidget, "clocks"))
        self._shown_for: object = None
        self._is_all_written = self._is_put_away = self._has_clocks = False
        self._to_come: list[Adjustment] = []
        self._narration.bind(host.session, "narration", "What happens?", host.tabletop.follow_up)
        self._narration.field.setAccessibleName("Narrate the fallout")
        self._narration.button.hide()
        if host.session.purpose.is_a_players_own:
            self._narration.leave_out_secrecy()
        self._narration.jotted.connect(self._fact.setFocus)
        host.leaving_step.connect(self._narration.jot_unfinished)
        self._offered.chosen.connect(self._offer_chosen)
        self._card.chosen.connect(self.changed)
        self._fact.textEdited.connect(self.changed)
        form(LinkButton, "heading").clicked.connect(self._fold)

    @property
    def to_write(self) -> str:
        """The fact in hand and where it goes, while Roll would write it."""
        fact = readable(self._fact.text()).strip()
        if not (fact and self.is_open) or self._card.value is None:
            return ""
        return f"“{fact}” goes on {self._card.currentText()}"

    @property
    def is_wanted(self) -> bool:
        """Once it is put away, its bar stays only while there is something to go back for."""
        in_hand = self._fact.text().strip() or self._narration.field.text().strip()
        return self.is_open or not self._is_put_away or self._has_clocks or bool(in_hand)

    def put_away(self) -> None:
        self.is_open, self._is_put_away = False, True

    def refresh(self, step: StepInProgress) -> None:
        play, form, facts = self._host.play, self.form, adjustments(step)
        facts = tuple(e for e in facts if not (e.card and e.card.id in STAND_INS))
        present = play.table.scene.present.items()
        self._card.set_items(Item(id, each.name) for id, each in present)
        if (shown_for := (play.table.sequence.steps, step.result, facts)) != self._shown_for:
            self._shown_for, self.is_open = shown_for, step.stands
            self._is_all_written = self._is_put_away = self._has_clocks = False
            self._offer(facts, step)
        if self.is_open:
            self._has_clocks = self._clocks.refresh(step)
        if self._is_all_written and not self._has_clocks:
            self.is_open = self._is_all_written = False
        form(LinkButton, "heading").set_text(f"{_narrator(play, step)} narrates the fallout")
        form(LinkButton, "heading").setIcon(icon("down" if self.is_open else "right", "accent"))
        if self.is_open:
            form(QLabel, "what").setText(_what_came_of_it(step))
            reminders = step.attempt.step.reminders if step.won and step.stands else ()
            show_text(form(QLabel, "reminders"), "\n".join(reminders))
            form(QWidget, "adjustment").setVisible(step.stands and bool(present))
        form(QWidget, "inside").setVisible(self.is_open)

    def write(self) -> None:
        """The narration is jotted first. The next fact on offer, if any, then comes up."""
        contested, written = self.form(QCheckBox, "contested").isChecked(), self._card.value
        self._narration.jot()
        fact = Fact(self._fact.text().strip(), contested=contested)
        write_fact(self._host.tabletop, written, fact, as_fallout=True)
        self._to_come = [each for each in self._to_come if each != self._in_hand]
        self._fact.clear()
        self._is_all_written = not self._to_come
        if self._to_come:
            self._take_offer(self._to_come[0])
            if self._card.value is None:
                self._card.set_value(written)

    def _fold(self) -> None:
        self.is_open = not self.is_open
        self.changed.emit()

    def _offer_chosen(self, offered: Adjustment) -> None:
        self._take_offer(offered)
        self.changed.emit()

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
        fresh = (each for each in facts if not self._is_written(each))
        self._take_offer(next(fresh, Adjustment("", usual)))
        self.form(QCheckBox, "contested").setChecked(False)

    def _is_written(self, offered: Adjustment) -> bool:
        card = self._host.tabletop.character(offered.card.id) if offered.card else None
        return card is not None and any(each.text == offered.fact for each in card.entry.facts)

    def _take_offer(self, offered: Adjustment) -> None:
        self._in_hand = offered
        self._offered.set_value(None)
        self._fact.setText(offered.fact)
        self._card.set_value(offered.card.id if offered.card else None)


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
