"""The tests that casting an FX takes, and the chance of winning them all."""

from dataclasses import dataclass, replace
from fractions import Fraction

from paradox_desk.rules.paradigm.actor import ORDINARY_PERSON, ActorInPlay
from paradox_desk.rules.paradigm.effects import Behaviour, behaviour_of, behaviours_in
from paradox_desk.rules.paradigm.fx import FX, Casting, Reach, effects_of, modifier_level
from paradox_desk.rules.paradigm.magic import used_up_by, with_bonuses
from paradox_desk.rules.paradigm.paradigm_rules import ModifierBehaviour, TraitBehaviour
from paradox_desk.rules.paradigm.pricing import difficulty_line, price
from paradox_desk.rules.paradigm.tests import Test, chance_of_all
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.refusal import Refusal
from paradox_desk.rules.rule import on_offer
from paradox_desk.rules.rulebook import Rulebook


@dataclass(frozen=True, kw_only=True)
class Situation:
    """Whom an FX is aimed at. The defaults give the odds that sheets and cards show.

    `metres` of None is the rulebook's usual distance, and `unwilling` of None goes by the
    effects. A Moral Contest is with `opponent`, or else with the subject.
    """

    subject: ActorInPlay = ORDINARY_PERSON
    metres: int | None = None
    unwilling: bool | None = None
    opponent: ActorInPlay | None = None


USUAL_SITUATION = Situation()


@dataclass(frozen=True)
class CastingPlan:
    """The tests in the order that they are taken. An FX with none always works."""

    cast: Test | None
    hit: Test | None
    contest: Test | None
    assumes: str

    @property
    def tests(self) -> tuple[Test, ...]:
        return tuple(test for test in (self.cast, self.hit, self.contest) if test)

    def chance(self, rulebook: Rulebook) -> Fraction:
        return chance_of_all(self.tests, rulebook)

    def with_bonuses(
        self, caster: ActorInPlay, subject: ActorInPlay | None = None
    ) -> "CastingPlan":
        """As it would be rolled now. A Bonus that the first test uses up is gone for the second."""
        used = used_up_by(self.cast.lines, caster) if self.cast else []
        left = tuple(magic for magic in caster.state.magic if magic not in used)
        then = replace(caster, state=replace(caster.state, magic=left))
        cast = self.cast and with_bonuses(self.cast, caster)
        return replace(self, cast=cast, hit=self.hit and with_bonuses(self.hit, then, subject))


def plan_casting(
    fx: FX, caster: ActorInPlay, rulebook: Rulebook, situation: Situation = USUAL_SITUATION
) -> CastingPlan:
    """By the caster's build, as a card prints it: without the Bonuses that come and go."""
    metres = situation.metres
    if metres is None:
        metres = rulebook.paradigm.usual_distance.value if fx.reach is Reach.RANGED else 0
    if fx.reach is Reach.RANGED:
        distance_line(metres, rulebook)  # Out of reach is refused even with no test to hit.
    behaviours = behaviours_in(fx, rulebook)
    cast, own_difficulty = None, _own_difficulty(behaviours, situation.subject, metres, rulebook)
    if fx.casting is not Casting.AUTOMATIC:
        against = own_difficulty or (difficulty_line(price(fx, rulebook).qi, rulebook),)
        cast = Test(f"{fx.casting.label} test", casting_lines(fx, caster, rulebook), against)
    hit = _test_to_hit(fx, caster, situation, metres, rulebook)
    contest = None
    if modifier_level(fx, ModifierBehaviour.MORAL_CONTEST, rulebook):
        contest = moral_contest(caster, situation.opponent or situation.subject, rulebook)
    assumes = ""
    if hit or contest or (cast and own_difficulty):
        assumes = f"against {situation.subject.ref.name}" + (f" at {metres} m" if metres else "")
    return CastingPlan(cast, hit, contest, assumes)


def distance_line(metres: int, rulebook: Rulebook) -> Line:
    if metres < 0:
        raise Refusal(f"A distance is 0 m or more, not {metres}.")
    distances = on_offer(rulebook.paradigm.distances)
    for distance in distances:
        if metres <= distance.metres:
            return Line(distance.name, distance.difficulty, distance.key)
    raise Refusal(f"{metres} m is out of reach: the furthest is {distances[-1].metres} m.")


def ranged_test(attacker: ActorInPlay, metres: int, rulebook: Rulebook) -> Test:
    lines = _lines(attacker, rulebook, TraitBehaviour.REFLEX, TraitBehaviour.RANGED)
    return Test("Ranged test", lines, (distance_line(metres, rulebook),))


def contact_test(attacker: ActorInPlay, subject: ActorInPlay, rulebook: Rulebook) -> Test:
    traits = (TraitBehaviour.REFLEX, TraitBehaviour.MELEE)
    lines, against = _lines(attacker, rulebook, *traits), _lines(subject, rulebook, *traits)
    return Test("Contact test", lines, against, opposed=True)


def moral_contest(caster: ActorInPlay, opponent: ActorInPlay, rulebook: Rulebook) -> Test:
    right = Line("Right", caster.state.morality.right, "right_and_wicked", caster.ref.id)
    wicked = Line("Wicked", opponent.state.morality.wicked, "right_and_wicked", opponent.ref.id)
    lines = (caster.line(TraitBehaviour.WILL, rulebook), right)
    against = (opponent.line(TraitBehaviour.WILL, rulebook), wicked)
    return Test("Moral Contest", lines, against, opposed=True)


def _lines(who: ActorInPlay, rulebook: Rulebook, *traits: TraitBehaviour) -> tuple[Line, ...]:
    return tuple(who.line(trait, rulebook) for trait in traits)


def casting_lines(fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> tuple[Line, ...]:
    """What the caster adds to a Focus or a Ritual test."""
    skill = TraitBehaviour.FOCUS if fx.casting is Casting.FOCUS else TraitBehaviour.RITUAL
    lines = list(_lines(caster, rulebook, TraitBehaviour.WILL, skill))
    rulebender = caster.line(TraitBehaviour.RULEBENDER, rulebook)
    if fx.casting is Casting.FOCUS and rulebender.amount:
        lines.append(rulebender)
    lines += [
        Line(
            f"{effect.name} {pick.level}",
            effect.amount * (pick.level - 1),
            effect.key,
            caster.ref.id,
        )
        for effect, pick in effects_of(fx, rulebook)
        if behaviour_of(effect.behaviour).sharpens and pick.level > 1
    ]
    return tuple(lines)


def _own_difficulty(
    behaviours: list[Behaviour], subject: ActorInPlay, metres: int, rulebook: Rulebook
) -> tuple[Line, ...]:
    for behaviour in behaviours:
        if lines := behaviour.difficulty(subject, metres, rulebook):
            return tuple(lines)
    return ()


def _test_to_hit(
    fx: FX, caster: ActorInPlay, situation: Situation, metres: int, rulebook: Rulebook
) -> Test | None:
    aimed = [e for e, _ in effects_of(fx, rulebook) if not behaviour_of(e.behaviour).seeks]
    unwilling = situation.unwilling
    if unwilling is None:
        unwilling = any(effect.hostile for effect in aimed)
    on_oneself = situation.subject.ref.id == caster.ref.id != ""
    if not (aimed and unwilling) or on_oneself or fx.reach in (Reach.SELF, Reach.TETHER):
        return None
    if modifier_level(fx, ModifierBehaviour.BASED_ON_WILL, rulebook):
        lines = _lines(caster, rulebook, TraitBehaviour.WILL)
        against = _lines(situation.subject, rulebook, TraitBehaviour.WILL)
        return Test("Test of wills", lines, against, opposed=True)
    if fx.reach is Reach.RANGED:
        return ranged_test(caster, metres, rulebook)
    return contact_test(caster, situation.subject, rulebook)
