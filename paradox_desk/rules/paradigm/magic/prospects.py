"""Whether an FX can work for its caster, and so whether it has a chance to show."""

from fractions import Fraction

from paradox_desk.rules.characters.actor import (
    ORDINARY_PERSON,
    ActorInPlay,
    ActorState,
    trait_that_is,
)
from paradox_desk.rules.characters.fx import FX, Casting, effects_of
from paradox_desk.rules.paradigm.building.fx_problems import unmet_requirements
from paradox_desk.rules.paradigm.building.idle_parts import why_not_reach
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.casting import CastingPlan, plan_casting
from paradox_desk.rules.rulebook.morality import Morality
from paradox_desk.rules.rulebook.paradigm import TraitBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook


def why_it_cannot_work(fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> str:
    """What stops it even when its caster is rested and the dice are kind."""
    if not effects_of(fx, rulebook):
        return "It has no effect yet."
    for problem in unmet_requirements(fx, caster, rulebook):
        return problem.text
    if why_not := why_not_reach(fx, fx.reach, rulebook):
        return why_not
    if fx.casting is Casting.RITUAL:  # Helpers can give Qi, and more time raises the test.
        return ""
    qi, pool = price(fx, rulebook).qi, caster.qi_pool(rulebook)
    if qi > pool:
        return f"It costs {qi} Qi, and the whole Qi Pool is {pool}."
    plan = plan_casting(fx, caster, rulebook).with_bonuses(caster)
    if plan.cast and not CastingPlan(plan.cast, None, None, "").chance(rulebook):
        return "No roll of the dice wins its casting test."
    return ""


def chance_to_show(
    fx: FX, caster: ActorInPlay, rulebook: Rulebook, plan: CastingPlan | None = None
) -> Fraction | None:
    """The chance of a plan, by default the usual one. None for an FX that cannot work."""
    if why_it_cannot_work(fx, caster, rulebook):
        return None
    return (plan or plan_casting(fx, caster, rulebook)).chance(rulebook)


def ordinary_caster(fx: FX, rulebook: Rulebook) -> ActorInPlay:
    """An ordinary person, but for the Ritual skill and the moral score that the FX calls for."""
    build = ORDINARY_PERSON.actor
    if ritual := trait_that_is(TraitBehaviour.RITUAL, rulebook):
        build = build.with_level(ritual.key, 1)
    states = (ActorState(morality=Morality(score)) for score in (0, 1, -1))
    casters = (ActorInPlay(ORDINARY_PERSON.ref, build, state) for state in states)
    return min(casters, key=lambda each: len(list(unmet_requirements(fx, each, rulebook))))
