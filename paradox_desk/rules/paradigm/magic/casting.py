"""The tests that casting an FX takes, and the chance of winning them all."""

from dataclasses import dataclass, replace
from fractions import Fraction

from paradox_desk.rules.characters.actor import ORDINARY_PERSON, ActorInPlay
from paradox_desk.rules.characters.fx import FX, Casting, Reach, effects_of, modifier_level
from paradox_desk.rules.paradigm.basics.effects import behaviour_of, behaviours_in
from paradox_desk.rules.paradigm.basics.hitting import (
    EVEN_FOOTING,
    Footing,
    call_lines,
    contact_test,
    distance_line,
    ranged_test,
    traits,
)
from paradox_desk.rules.paradigm.basics.magic_in_force import used_up_by, with_bonuses
from paradox_desk.rules.paradigm.building.pricing import difficulty_line, price
from paradox_desk.rules.reasons import Line, total
from paradox_desk.rules.rolls.tests import Test, chance_of_all
from paradox_desk.rules.rulebook.paradigm import Effect, ModifierBehaviour, TraitBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook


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
    footing: Footing = EVEN_FOOTING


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
    cast, hit = None, _test_to_hit(fx, caster, situation, metres, rulebook)
    own = _own_difficulties(fx, situation.subject, metres, rulebook)
    if fx.casting is not Casting.AUTOMATIC:
        lines = casting_lines(fx, caster, rulebook)
        lines += () if hit else call_lines(situation.footing.call)
        cast = Test(f"{fx.casting.label} test", lines, _difficulty(fx, own, rulebook))
    contest = None
    if modifier_level(fx, ModifierBehaviour.MORAL_CONTEST, rulebook):
        contest = moral_contest(caster, situation.opponent or situation.subject, rulebook)
    assumes = ""
    if hit or contest or (cast and any(own)):
        assumes = f"against {situation.subject.ref.name}" + (f" at {metres} m" if metres else "")
    return CastingPlan(cast, hit, contest, assumes)


def casting_test(fx: FX, caster: ActorInPlay, rulebook: Rulebook, call: int = 0) -> Test | None:
    """The test against its cost alone, as for an FX that is to wait. An Automatic one has none."""
    if fx.casting is Casting.AUTOMATIC:
        return None
    lines = (*casting_lines(fx, caster, rulebook), *call_lines(call))
    return Test(f"{fx.casting.label} test", lines, _difficulty(fx, [], rulebook))


def moral_contest(caster: ActorInPlay, opponent: ActorInPlay, rulebook: Rulebook) -> Test:
    right = Line("Right", caster.state.morality.right, "right_and_wicked", caster.ref.id)
    wicked = Line("Wicked", opponent.state.morality.wicked, "right_and_wicked", opponent.ref.id)
    lines = (caster.line(TraitBehaviour.WILL, rulebook), right)
    against = (opponent.line(TraitBehaviour.WILL, rulebook), wicked)
    return Test("Moral Contest", lines, against, opposed=True)


def casting_lines(fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> tuple[Line, ...]:
    """What the caster adds to a Focus or a Ritual test."""
    if fx.casting is not Casting.FOCUS:
        return traits(caster, rulebook, TraitBehaviour.WILL, TraitBehaviour.RITUAL)
    lines = traits(caster, rulebook, TraitBehaviour.WILL, TraitBehaviour.FOCUS)
    return (*lines, *_rulebender(caster, rulebook))


def _rulebender(caster: ActorInPlay, rulebook: Rulebook) -> tuple[Line, ...]:
    line = caster.line(TraitBehaviour.RULEBENDER, rulebook)
    return (line,) if line.amount else ()


def _own_difficulties(
    fx: FX, subject: ActorInPlay, metres: int, rulebook: Rulebook
) -> list[tuple[Line, ...]]:
    """For each kind of effect, what its card says. That is nothing, for most."""
    kinds = behaviours_in(fx, rulebook)
    return [tuple(kind.difficulty(subject, metres, rulebook)) for kind in kinds]


def _difficulty(fx: FX, own: list[tuple[Line, ...]], rulebook: Rulebook) -> tuple[Line, ...]:
    """The hardest of the effects' difficulties. One with none of its own has the cost's."""
    by_cost = (difficulty_line(price(fx, rulebook).qi, rulebook),)
    return max((each or by_cost for each in own), key=total, default=by_cost)


def _test_to_hit(
    fx: FX, caster: ActorInPlay, situation: Situation, metres: int, rulebook: Rulebook
) -> Test | None:
    aimed = [effect for effect, _ in effects_of(fx, rulebook) if _must_hit(effect)]
    subject, footing, unwilling = situation.subject, situation.footing, situation.unwilling
    by_will = modifier_level(fx, ModifierBehaviour.BASED_ON_WILL, rulebook) > 0
    if unwilling is None:
        unwilling = by_will or any(effect.hostile for effect in aimed)
    if not (aimed and unwilling) or subject.ref.id == caster.ref.id != "":
        return None
    has_area = modifier_level(fx, ModifierBehaviour.AREA, rulebook)
    if fx.reach is Reach.TETHER or (fx.reach is Reach.SELF and not has_area):
        return None
    if by_will:
        lines = (caster.line(TraitBehaviour.WILL, rulebook), *call_lines(footing.call))
        against = traits(subject, rulebook, TraitBehaviour.WILL)
        test = Test("Test of wills", lines, against, opposed=True)
    elif fx.reach is Reach.TOUCH:
        test = contact_test(caster, subject, footing, rulebook)
    else:
        away = metres if fx.reach is Reach.RANGED else rulebook.paradigm.area_metres.value
        test = ranged_test(caster, subject, away, footing, rulebook)
    bends = _rulebender(caster, rulebook)
    return replace(test, lines=(*test.lines, *bends)) if bends else test


def _must_hit(effect: Effect) -> bool:
    kind = behaviour_of(effect.behaviour)
    return not (kind.seeks or kind.stays_with_caster)
