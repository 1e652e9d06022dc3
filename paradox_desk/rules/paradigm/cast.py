"""Casting an FX at the table. What happens follows from its parts, never from its name."""

from dataclasses import dataclass, replace

from paradox_desk.rules.paradigm.actor import ActorInPlay, NamedFX
from paradox_desk.rules.paradigm.attacks import ActorMove, subject_of
from paradox_desk.rules.paradigm.casting import CastingPlan, Situation, plan_casting
from paradox_desk.rules.paradigm.effects import Landing, behaviour_of, behaviours_in
from paradox_desk.rules.paradigm.events import FXCast, MagicFailed, Paid, TurnBegan
from paradox_desk.rules.paradigm.fx import FX, Casting, Reach, effects_of, modifier_level
from paradox_desk.rules.paradigm.fx_problems import unmet_requirements
from paradox_desk.rules.paradigm.magic import roll_test, take_test
from paradox_desk.rules.paradigm.paradigm_rules import ModifierBehaviour
from paradox_desk.rules.paradigm.pricing import price
from paradox_desk.rules.paradigm.tests import Test
from paradox_desk.rules.paradigm.turns import act, most_wicked_opponent
from paradox_desk.rules.play.dice_source import DiceSource
from paradox_desk.rules.play.machine import Play
from paradox_desk.rules.play.table import Fight
from paradox_desk.rules.reasons import Line, total
from paradox_desk.rules.refusal import Refusal
from paradox_desk.rules.rulebook import Rulebook


def fx_of(actor: ActorInPlay, id: str) -> NamedFX:
    for held in actor.fx:
        if held.ref.id == id:
            return held
    raise Refusal(f"{actor.ref.name} has no such FX.")


def seeks(fx: FX, rulebook: Rulebook) -> bool:
    return any(each.seeks for each in behaviours_in(fx, rulebook))


def needs_a_named_test(fx: FX, rulebook: Rulebook) -> bool:
    effects = effects_of(fx, rulebook)
    return any(behaviour_of(e.behaviour).names_a_test and not p.detail.strip() for e, p in effects)


def _is_kept_up(fx: FX, rulebook: Rulebook) -> bool:
    return any(each.kept_up for each in behaviours_in(fx, rulebook))


def takes_many(fx: FX, rulebook: Rulebook) -> bool:
    """An Area covers several, but a Sense or a Reveal is tested against one at a time."""
    return modifier_level(fx, ModifierBehaviour.AREA, rulebook) > 0 and not seeks(fx, rulebook)


def takes_a_subject(fx: FX, rulebook: Rulebook) -> bool:
    return fx.reach is not Reach.SELF or modifier_level(fx, ModifierBehaviour.AREA, rulebook) > 0


def why_not_cast(caster: ActorInPlay, held: NamedFX, rulebook: Rulebook) -> str:
    for problem in unmet_requirements(held.fx, caster, rulebook):
        return problem.text
    if not held.fx.effects:
        return "It has no effect yet."
    if held.fx.casting is Casting.RITUAL:
        return "" if caster.uses_of(held.ref.id) else "No use is stored. Perform its ritual first."
    cost, qi = price(held.fx, rulebook).qi, caster.qi(rulebook)
    return f"It costs {cost} Qi, and {caster.ref.name} has {qi}." if cost > qi else ""


@dataclass(frozen=True)
class Cast(ActorMove):
    """Cast an FX, or release a stored use of one that is cast by Ritual.

    `unwilling` of None goes by the effects. `test` names what a Bonus is for.
    """

    name = "Cast"
    fx: str
    subjects: tuple[str, ...] = ()
    metres: int = 0
    unwilling: bool | None = None
    test: str = ""

    def tests(self, play: Play) -> tuple[Test, ...]:
        """For the first of the subjects."""
        caster, held, subjects = self._checked(play)
        if self.is_resisted(play):
            return ()
        plan = self._plan(play, subjects[0])
        if held.fx.casting is Casting.RITUAL:
            plan = replace(plan, cast=None)
        return plan.with_bonuses(caster, subjects[0]).tests

    def make(self, play: Play, source: DiceSource) -> None:
        caster, held, subjects = self._checked(play)
        fx, ref = held.fx, held.ref
        act(play, self.who)
        if _is_kept_up(fx, play.rulebook) and play.table.fight is None:
            play.set_table(fight=Fight(acted=(self.who,)))
            play.tell(TurnBegan(number=1))
        result = self._pay(play, held, subjects)
        if self.is_resisted(play):
            play.tell(MagicFailed(who=subjects[0].ref, fx=ref, resisted=True))
            return
        plan = self._plan(play, subjects[0])
        worked = True
        if plan.cast and result is None:
            rolled = take_test(play, source, plan.cast, self.who, fx=ref)
            worked, result = rolled.won, rolled.total
        elif plan.cast and result is not None and seeks(fx, play.rulebook):
            worked = result >= total(plan.cast.against)
            if not worked:
                play.tell(MagicFailed(who=subjects[0].ref, fx=ref, resisted=False))
        reached = [each.ref for each in subjects if worked and self._hits(play, source, held, each)]
        if reached and plan.contest:
            reached *= roll_test(play, source, plan.contest, caster.ref, ref).won
        if not reached:
            source.spare_the_rest()
            return
        for effect, pick in effects_of(fx, play.rulebook):
            behaviour_of(effect.behaviour).play(
                Landing(play, source, caster, held, effect, pick, tuple(reached), result, self.test)
            )

    def _checked(self, play: Play) -> tuple[ActorInPlay, NamedFX, list[ActorInPlay]]:
        caster, rulebook = play.actor(self.who), play.rulebook
        held = fx_of(caster, self.fx)
        if why_not := why_not_cast(caster, held, rulebook):
            raise Refusal(why_not)
        ids = self.subjects if takes_a_subject(held.fx, rulebook) else (self.who,)
        subjects = [subject_of(play, id) for id in dict.fromkeys(ids or ("",))]
        if len(subjects) > 1 and not takes_many(held.fx, rulebook):
            raise Refusal("It affects one subject at a time.")
        tethered = {tether.id for tether in caster.state.tethers} | {self.who}
        for subject in subjects:
            if held.fx.reach is Reach.TETHER and subject.ref.id not in tethered:
                raise Refusal(f"{caster.ref.name} holds no Token or Tether of {subject.ref.name}.")
        if needs_a_named_test(held.fx, rulebook) and not self.test.strip():
            raise Refusal("Name the test that the Bonus is for.")
        self._plan(play, subjects[0])
        return caster, held, subjects

    def is_resisted(self, play: Play) -> bool:
        """A Bonus that is simply given, by touch, cannot be forced on anyone."""
        fx, rulebook = fx_of(play.actor(self.who), self.fx).fx, play.rulebook
        given = fx.casting is Casting.AUTOMATIC and fx.reach is Reach.TOUCH
        refusable = any(each.must_be_welcome for each in behaviours_in(fx, rulebook))
        return bool(self.unwilling) and given and refusable

    def _plan(self, play: Play, subject: ActorInPlay) -> CastingPlan:
        caster, rulebook = play.actor(self.who), play.rulebook
        fx = fx_of(caster, self.fx).fx
        situation = Situation(
            subject=subject,
            metres=self.metres if fx.reach is Reach.RANGED else 0,
            unwilling=self.unwilling,
            opponent=most_wicked_opponent(play, self.who),
        )
        plan = plan_casting(fx, caster, rulebook, situation)
        return replace(plan, contest=None) if _is_kept_up(fx, rulebook) else plan

    def _pay(self, play: Play, held: NamedFX, subjects: list[ActorInPlay]) -> int | None:
        """Returns the ritual's result, if a stored use paid."""
        caster, id = play.actor(self.who), held.ref.id
        use = next((each for each in caster.state.stored if each.sheet == id), None)
        if use and held.fx.casting is Casting.RITUAL:
            play.set_actor(self.who, stored=tuple(e for e in caster.state.stored if e is not use))
            qi, paid, result = 0, Paid.STORED_USE, use.result
        else:
            qi, paid, result = price(held.fx, play.rulebook).qi, Paid.QI, None
            play.set_actor(self.who, qi_spent=caster.state.qi_spent + qi)
        others = tuple(each.ref for each in subjects if each.ref.id != self.who)
        cost = Line("Qi", qi, "spending_qi", id)
        play.tell(FXCast(who=caster.ref, fx=held.ref, subjects=others, cost=cost, paid=paid))
        return result

    def _hits(self, play: Play, source: DiceSource, held: NamedFX, subject: ActorInPlay) -> bool:
        test = self._plan(play, subject).hit
        return test is None or take_test(play, source, test, self.who, subject.ref.id, held.ref).won
