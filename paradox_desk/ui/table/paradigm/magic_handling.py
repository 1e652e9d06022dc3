"""Doing something about magic that is in force, with the odds first."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.base.numbers import percent
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.dice.sums import set_out
from paradox_desk.desk.play.magic_in_force import InForce, Verb
from paradox_desk.rules.characters.fx import FX, Reach
from paradox_desk.rules.paradigm.basics import areas, turns
from paradox_desk.rules.paradigm.basics.demands import demands_of
from paradox_desk.rules.paradigm.basics.questions import Ask
from paradox_desk.rules.paradigm.fight.servants import RunErrand, ServantStrikes
from paradox_desk.rules.paradigm.magic import delivery
from paradox_desk.rules.paradigm.magic.cast import needs_a_named_test
from paradox_desk.rules.paradigm.magic.charms import HandItemOn, UseCharm
from paradox_desk.rules.paradigm.magic.landing import released, takes_a_thing
from paradox_desk.rules.paradigm.magic.triggers import Spring
from paradox_desk.rules.paradigm.magic.withstanding import Withstand
from paradox_desk.rules.play.free_rolls import trait_lines
from paradox_desk.rules.rolls import tests
from paradox_desk.rules.table.machine import Move
from paradox_desk.rules.table.under_way import Destination
from paradox_desk.text import readable
from paradox_desk.ui.dice.roll_controls import RollControls
from paradox_desk.ui.kit.choices import offer, offer_distances
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import caption
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.itemised import Itemised, SumTerm
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.parts.ticks import TickBoxes

_USUAL_ERRAND = 5
_TRAP = "Tick who sets it off. With nobody ticked, it works on what it was left on."
_HINTS = {
    Verb.CROSS: "Only someone whom its words name is kept out. Who forces it, for its Price?",
    Verb.THROW_OFF: "It takes no action, and costs its Price in damage.",
    Verb.ASK: "Answer truly. What you write here goes in the log.",
    Verb.SET_ON: "Its blow is its master's action.",
    Verb.ERRAND: "The servant takes the test, at a difficulty that you set.",
    Verb.SPRING: "Spring it when what it waits for has happened.",
    Verb.USE: "It is the bearer's action, and costs no Qi.",
    Verb.HAND_ON: "Who has it now?",
}


class MagicHandling(QWidget):
    def bind(self, host: Host) -> None:
        self._host = host
        self._form = form = Form("magic_handling", self)
        self._magic: InForce | None = None
        self._verb = Verb.ASK
        self._who, self._subjects = form(Choice, "who"), form(TickBoxes, "subjects")
        self._distance, self._for_test = form(Choice, "distance"), form(Choice, "for_test")
        self._resists, self._agreed = form(QCheckBox, "resists"), form(QCheckBox, "agreed")
        self._words, self._answer = form(QLineEdit, "words"), form(QLineEdit, "answer")
        self._difficulty, self.throw = form(Stepper, "difficulty"), form(RollControls, "throw")
        self._difficulty.set_value(_USUAL_ERRAND)
        self._difficulty.set_range(0, 99)
        self._subjects.bind(columns=3)
        self.throw.tray.hide()
        self.throw.bind(self._make)
        self._answer.returnPressed.connect(self.throw.roll)
        form(QPushButton, "cancel").clicked.connect(self._close)
        for choice in (self._who, self._distance, self._for_test):
            choice.chosen.connect(self._show)
        for changed in (self._subjects.edited, self._difficulty.edited):
            changed.connect(self._show)
        for tick in (self._resists, self._agreed):
            tick.clicked.connect(self._show)
        self.hide()

    def begin(self, magic: InForce, verb: Verb) -> None:
        play = self._host.play
        self._magic, self._verb = magic, verb
        due = turns.next_to_act(play)
        self._who.value = due.ref.id if due else None
        self._subjects.show_items((), ())
        self._resists.setChecked(areas.is_harmful(self._fx, play.rulebook))
        self._agreed.setChecked(False)
        self._words.clear()
        self._answer.clear()
        self._show()
        self.show()
        fields = (self._words, self._who, self.throw.button)
        next(field for field in fields if field.isVisibleTo(self)).setFocus()

    def refresh(self, standing: Sequence[InForce]) -> None:
        """It closes when its magic has gone."""
        if was := self._magic:
            same = (e for e in standing if e.end == was.end and self._verb in e.verbs)
            self._magic = next(same, None)
        self.setVisible(self._magic is not None)
        self._show()

    @property
    def _fx(self) -> FX:
        waiting = self._magic.waiting if self._magic else None
        return released(waiting.held, self._host.play.rulebook).fx if waiting else FX()

    def _close(self) -> None:
        self._magic = None
        self.hide()

    def _show(self) -> None:
        if self._magic is None:
            return
        self._form(QLabel, "heading").setText(readable(self._magic.title))
        waiting = self._magic.waiting
        is_trap = self._verb is Verb.SPRING and waiting is not None and waiting.fact
        self._form(QLabel, "hint").setText(_TRAP if is_trap else _HINTS[self._verb])
        self._show_fields(self._magic)
        self._show_odds(self._magic)

    def _show_fields(self, magic: InForce) -> None:
        play, verb, fx = self._host.play, self._verb, self._fx
        rulebook, is_used = play.rulebook, verb is Verb.USE
        people = [
            Item(id, e.ref.name) for id, e in play.actors.items() if not e.state.morality.fate
        ]
        offer(self._who, people)
        self._who.setVisible(verb in (Verb.CROSS, Verb.HAND_ON))
        aims: list[Item] = []
        if verb is Verb.SET_ON or (verb is Verb.SPRING and magic.waiting and magic.waiting.fact):
            aims = [each for each in people if each.value != magic.on.id]
        elif is_used and delivery.takes_a_subject(fx, rulebook):
            things = play.table.scene.things if takes_a_thing(fx, rulebook) else ()
            aims = [*people, *(Item(each.id, each.name) for each in things)]
        single = not delivery.takes_many(fx, rulebook)
        self._subjects.show_items(aims, self._subjects.values, single=single)
        offer_distances(self._distance, rulebook)
        self._distance.setVisible(is_used and fx.reach is Reach.RANGED)
        self._resists.setVisible(is_used and bool(aims))
        if actor := play.actors.get(next(iter(self._subjects.values), self._bearer(magic))):
            attributes, skills = trait_lines(actor, rulebook)
            labels = (line.label for line in (*skills, *attributes))
            offer(self._for_test, [Item(label, f"For {label} tests") for label in labels])
        self._for_test.setVisible(is_used and bool(actor) and needs_a_named_test(fx, rulebook))
        questions = demands_of(fx, rulebook).questions if is_used else ()
        self._agreed.setText(caption(readable("\n".join(questions))))
        self._agreed.setVisible(bool(questions))
        self._words.setPlaceholderText("The question" if verb is Verb.ASK else "The errand")
        self._words.setAccessibleName(self._words.placeholderText())
        self._words.setVisible(verb in (Verb.ASK, Verb.ERRAND))
        self._answer.setVisible(verb is Verb.ASK)
        self._form(QWidget, "difficulty_row").setVisible(verb is Verb.ERRAND)

    def _show_odds(self, magic: InForce) -> None:
        play, move, why_not = self._host.play, self._move(magic), ""
        rolled: tuple[tests.Test, ...] = ()
        try:
            if isinstance(move, Spring | UseCharm | RunErrand | ServantStrikes):
                rolled = move.tests(play)
            if isinstance(move, Withstand):
                move.faced(play)
            if isinstance(move, UseCharm):
                why_not = turns.why_not_act(play, play.actor(self._bearer(magic)))
        except Refusal as refusal:
            why_not = str(refusal)
        lines = [
            SumTerm(set_out(test), percent(tests.chance(test, play.rulebook)), test.against[0].rule)
            for test in rolled
        ]
        self._form(Itemised, "tests").show_terms(lines, play.rulebook)
        self._form(Itemised, "tests").setVisible(bool(lines))
        self.throw.set_verb("Answer" if self._verb is Verb.ASK else self._verb)
        self.throw.real_dice.setVisible(not isinstance(move, Ask | HandItemOn))
        self.throw.say("", why_not, "warning")

    def _bearer(self, magic: InForce) -> str:
        return magic.waiting.bearer.id if magic.waiting and magic.waiting.bearer else ""

    def _move(self, magic: InForce) -> Move:
        on, fx, who, ticked = magic.on.id, magic.fx.id, self._who.value or "", self._subjects.values
        match self._verb:
            case Verb.CROSS:
                return Withstand(who, on, fx, crossing=True)
            case Verb.THROW_OFF:
                return Withstand(on, on, fx)
            case Verb.ASK:
                return Ask(on, fx, self._words.text(), self._answer.text())
            case Verb.SET_ON:
                return ServantStrikes(on, next(iter(ticked), ""))
            case Verb.ERRAND:
                return RunErrand(on, self._words.text(), self._difficulty.value)
            case Verb.SPRING:
                return Spring(on, fx, ticked)
            case Verb.HAND_ON:
                return HandItemOn(on, who)
            case Verb.USE:
                return UseCharm(on, fx, self._aim(ticked), self._agreed.isChecked())

    def _aim(self, ticked: tuple[str, ...]) -> Destination:
        thing = next(
            (each for each in self._host.play.table.scene.things if each.id in ticked), None
        )
        return Destination(
            subjects=() if thing else ticked,
            metres=self._distance.value,
            unwilling=self._resists.isChecked(),
            test=self._for_test.value or "",
            thing=thing,
        )

    def _make(self, real_dice: tuple[int, ...] | None) -> None:
        if self._magic is None:
            return
        self._host.tabletop.make(self._move(self._magic), real_dice or ())
        if self._verb is Verb.ASK and self._magic:
            self.begin(self._magic, Verb.ASK)
        else:
            self._close()
