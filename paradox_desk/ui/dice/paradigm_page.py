"""The dice panel's Paradigm tests: any test, plain or opposed, or those of an FX."""

from PySide6.QtWidgets import QLabel, QWidget

from paradox_desk.desk.accounts import account
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.free_rolls import free_test, trait_lines
from paradox_desk.desk.rolling import roll_tests
from paradox_desk.desk.sums import reason_for_test, set_out
from paradox_desk.rules.events import TestRolled
from paradox_desk.rules.numbers import percent
from paradox_desk.rules.paradigm import tests
from paradox_desk.rules.paradigm.actor import ORDINARY_PERSON, ActorInPlay
from paradox_desk.rules.paradigm.casting import CastingPlan, Situation, plan_casting
from paradox_desk.rules.paradigm.fx import FX, Reach
from paradox_desk.rules.paradigm.tests import Test
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rule import on_offer
from paradox_desk.store.records import ActorBuild
from paradox_desk.ui.dice.character_choice import CharacterChoice
from paradox_desk.ui.dice.throw import Throw
from paradox_desk.ui.dice.tray import paradigm_dice
from paradox_desk.ui.forms import Form
from paradox_desk.ui.plain_text import rule_tip, show_text
from paradox_desk.ui.session import Session
from paradox_desk.ui.widgets.choice import Choice, Item
from paradox_desk.ui.widgets.segments import Segments
from paradox_desk.ui.widgets.stepper import Stepper


class ParadigmPage(QWidget):
    def bind(self, session: Session) -> None:
        self._session = session
        self.form = form = Form("paradigm_roll", self)
        self.who, self.fx = form(CharacterChoice, "who"), form(Choice, "fx")
        self.attribute, self.skill = form(Choice, "attribute"), form(Choice, "skill")
        self.bonus, self.against = form(Stepper, "bonus"), form(Stepper, "against")
        self.opposed, self.throw = form(Segments, "opposed"), form(Throw, "throw")
        self.subject, self.distance = form(CharacterChoice, "subject"), form(Choice, "distance")
        self._actor: Dossier | None = None
        self._cast: Ref | None = None
        self._series: tuple[Test, ...] = ()
        self._shown: object = None
        self.who.bind(session.reader, ActorBuild, "Anyone")
        self.subject.bind(session.reader, ActorBuild, "An ordinary person")
        self.opposed.set_items([Item(False, "Difficulty"), Item(True, "Opposed")])
        self.opposed.set_value(False)
        self.bonus.set_range(-99, 99, sign=True)
        self.against.set_range(-99, 99)
        self.against.set_value(6)
        choices = (self.who, self.fx, self.attribute, self.skill, self.subject, self.distance)
        for choice in (*choices, self.opposed):
            choice.chosen.connect(self.refresh)
        for number in (self.bonus, self.against):
            number.edited.connect(self.refresh)
        self.throw.bind(self._roll)
        self.refresh()

    def roll_for(self, actor_id: str, fx_id: str) -> None:
        """Set the panel as the sheet shows the FX, and roll."""
        self.who.value, self.fx.value = actor_id, fx_id
        self.subject.value, self.distance.value = "", None
        self.throw.real_dice.clear()
        self.refresh()
        self.throw.roll()

    def refresh(self) -> None:
        form, rulebook = self.form, self._session.rulebook
        self._actor = who = self.who.character()
        held = {each.id: each for each in (who.owned if who else ()) if each.fx}
        self.fx.set_items(
            [Item("", "Any test"), *(Item(id, each.entry.title) for id, each in held.items())]
        )
        self.fx.set_value(self.fx.value if self.fx.value in held else "")
        cast = held.get(self.fx.value)
        plan = (
            self._casting(cast.fx, who.actor)
            if cast and cast.fx and who and who.actor
            else CastingPlan(self._free_test(), None, None, "")
        )
        self._cast, self._series = cast.entry.ref if cast else None, plan.tests
        form(QWidget, "free_test").setVisible(cast is None)
        form(QWidget, "aim").setVisible(bool(plan.assumes))
        sums = "\n".join(map(set_out, plan.tests)) or "It works with no test."
        show_text(form(QLabel, "sums"), sums if cast else "")
        dice = tests.dice_of(rulebook)
        form(QLabel, "chance").setText(percent(plan.chance(rulebook)))
        form(QLabel, "chance_of").setText(f"Chance to win, on {dice}" if plan.tests else "Chance")
        form(QLabel, "chance_of").setToolTip(rule_tip(rulebook.paradigm.test_dice))
        if (shown := (self.who.value, self._cast, self._series, dice)) != self._shown:
            self._shown = shown
            self.throw.tray.show_dice(
                paradigm_dice(dice, plan.tests[0].opposed) if plan.tests else ()
            )
            self.throw.say()

    def _casting(self, fx: FX, caster: ActorInPlay) -> CastingPlan:
        rulebook, subject = self._session.rulebook, self.subject.character()
        distances = on_offer(rulebook.paradigm.distances)
        self.distance.set_items(Item(each.metres, each.name, rule_tip(each)) for each in distances)
        if self.distance.currentIndex() < 0 or self.distance.value is None:
            usual = rulebook.paradigm.usual_distance.value
            near_enough = (each.metres for each in distances if each.metres >= usual)
            self.distance.set_value(next(near_enough, distances[-1].metres))
        ranged = fx.reach is Reach.RANGED
        self.distance.setVisible(ranged)
        situation = Situation(
            subject=(subject.actor if subject else None) or ORDINARY_PERSON,
            metres=self.distance.value if ranged else None,
        )
        return plan_casting(fx, caster, rulebook, situation)

    def _free_test(self) -> Test:
        actor = self._actor.actor if self._actor else None
        self.form(QWidget, "traits").setVisible(actor is not None)
        self.form(QLabel, "bonus_name").setText("Bonuses" if actor else "Attribute + skill")
        lines: list[Line] = []
        if actor:
            attributes, skills = trait_lines(actor, self._session.rulebook)
            lines += _chosen_line(self.attribute, attributes, [])
            lines += _chosen_line(self.skill, skills, [Item("", "No skill")])
        return free_test(lines, self.bonus.value, self.against.value, opposed=self.opposed.value)

    def _roll(self, real_dice: tuple[int, ...] | None) -> None:
        actor = self._actor.actor if self._actor else None
        who = actor.ref if actor else None
        events = roll_tests(self._session.desk, who, self._cast, self._series, real_dice)
        results = [event.result for event in events if isinstance(event, TestRolled)]
        if results:
            last = results[-1]
            faces = last.faces + last.opposing_faces
            self.throw.tray.show_dice(paradigm_dice(last.dice, last.test.opposed, faces))
        told = account(events[-1])
        reasons = " ".join(map(reason_for_test, results))
        self.throw.say(told.outcome, reasons, "good" if told.won else "bad")


def _chosen_line(choice: Choice, lines: list[Line], first: list[Item]) -> list[Line]:
    items = first + [Item(line.label, f"{line.label} {line.amount}") for line in lines]
    choice.set_items(items)
    if items and choice.currentIndex() < 0:
        choice.set_value(items[0].value)
    return [line for line in lines if line.label == choice.value][:1]
