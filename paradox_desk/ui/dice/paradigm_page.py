"""The dice panel's Paradigm tests: any test, plain or opposed, or those of an FX."""

from PySide6.QtWidgets import QLabel, QWidget

from paradox_desk.base.numbers import percent
from paradox_desk.desk.dice.sums import reason_for_test, set_out
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.event_text import describe
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, ActorInPlay
from paradox_desk.rules.characters.fx import FX, Reach
from paradox_desk.rules.events import TestRolled
from paradox_desk.rules.paradigm.basics.magic_in_force import with_bonuses
from paradox_desk.rules.paradigm.magic.casting import CastingPlan, Situation, plan_casting
from paradox_desk.rules.paradigm.magic.delivery import seeks
from paradox_desk.rules.paradigm.magic.prospects import why_it_cannot_work
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rolls import tests
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.store.records.entries import ActorBuild
from paradox_desk.ui.dice.character_choice import CharacterChoice
from paradox_desk.ui.dice.free_test import FreeTest
from paradox_desk.ui.dice.roll_controls import RollControls
from paradox_desk.ui.dice.tray import dice_of_test, paradigm_dice
from paradox_desk.ui.kit.choices import offer_distances
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import rule_tip, show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.rule_link import RuleLink


class ParadigmPage(QWidget):
    def bind(self, session: Session) -> None:
        self._session = session
        self.form = form = Form("paradigm_roll", self)
        self.who, self.fx = form(CharacterChoice, "who"), form(Choice, "fx")
        self.free, self.throw = form(FreeTest, "free_test"), form(RollControls, "throw")
        self.subject, self.distance = form(CharacterChoice, "subject"), form(Choice, "distance")
        self._actor: Dossier | None = None
        self._cast: Ref | None = None
        self._series: tuple[Test, ...] = ()
        self._shown: object = None
        self.who.bind(session.reader, ActorBuild, "Anyone")
        self.subject.bind(session.reader, ActorBuild, "An ordinary person")
        for choice in (self.who, self.fx, self.subject, self.distance):
            choice.chosen.connect(self.refresh)
        self.free.edited.connect(self.refresh)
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
        actor, aimed = who.actor if who else None, False
        if cast and cast.fx and actor:
            plan = self._casting(cast.fx, actor)
            aimed = bool(plan.assumes) or seeks(cast.fx, rulebook)
        else:
            test = self.free.test_for(actor, rulebook)
            plan = CastingPlan(with_bonuses(test, actor) if actor else test, None, None, "")
        self._cast, self._series = cast.entry.ref if cast else None, plan.tests
        form(QWidget, "free_test").setVisible(cast is None)
        form(QWidget, "aim").setVisible(aimed)
        sums = "\n".join(map(set_out, plan.tests)) or "It works with no test."
        show_text(form(QLabel, "sums"), sums if cast else "")
        dice = tests.dice_of(rulebook)
        form(RuleLink, "chance").lead_to(rulebook.paradigm.test_dice.key)
        cannot = cast and cast.fx and actor and why_it_cannot_work(cast.fx, actor, rulebook)
        form(QLabel, "chance").setText("Cannot work" if cannot else percent(plan.chance(rulebook)))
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
        offer_distances(self.distance, rulebook)
        ranged = fx.reach is Reach.RANGED
        self.distance.setVisible(ranged)
        situation = Situation(
            subject=(subject.actor if subject else None) or ORDINARY_PERSON,
            metres=self.distance.value if ranged else None,
        )
        return plan_casting(fx, caster, rulebook, situation).with_bonuses(caster, situation.subject)

    def _roll(self, real_dice: tuple[int, ...] | None) -> None:
        from paradox_desk.desk.dice.rolling import roll_tests

        actor = self._actor.actor if self._actor else None
        who = actor.ref if actor else None
        events = roll_tests(self._session.desk, who, self._cast, self._series, real_dice)
        results = [event.result for event in events if isinstance(event, TestRolled)]
        if results:
            self.throw.tray.show_dice(dice_of_test(results[-1]))
        told = describe(events[-1])
        reasons = " ".join(map(reason_for_test, results))
        self.throw.say(told.outcome, reasons, "good" if told.won else "bad")
