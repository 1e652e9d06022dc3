"""What a player should know of an FX before counting on it."""

from collections.abc import Iterable, Iterator

from paradox_desk.rules.characters.actor import ORDINARY_PERSON, ActorInPlay
from paradox_desk.rules.characters.fx import FX, Reach, effects_of, is_lasting
from paradox_desk.rules.paradigm.basics.areas import radius
from paradox_desk.rules.paradigm.basics.effects import behaviour_of, behaviours_in
from paradox_desk.rules.paradigm.building.fx_problems import limits_in_a_fight
from paradox_desk.rules.paradigm.magic.casting import CastingPlan, Situation, plan_casting
from paradox_desk.rules.paradigm.magic.landing import how_it_waits
from paradox_desk.rules.rulebook.paradigm import Effect
from paradox_desk.rules.rulebook.rulebook import Rulebook


def casters_catches(fx: FX, rulebook: Rulebook) -> Iterator[str]:
    """What it takes from its own user, which a card says too."""
    if is_lasting(fx, rulebook) or how_it_waits(fx, rulebook):
        yield "It holds its Qi until you rest after it ends."
    elif any(each.names_a_test for each in behaviours_in(fx, rulebook)):
        yield "It holds its Qi until you rest after it is used."
    yield from (each.text for each in limits_in_a_fight(fx, rulebook))


def catches(fx: FX, rulebook: Rulebook) -> Iterator[str]:
    yield from casters_catches(fx, rulebook)
    if metres := radius(fx, rulebook):
        yield f"It takes in everyone within {metres} m, you and your friends too."
    effects = [each for each, _ in effects_of(fx, rulebook)]
    if any(each.key == "effect.influence" for each in effects):
        yield "The Operator rules what a sleeping or swayed foe does."
    kinds = behaviours_in(fx, rulebook)
    if any(each.wounds for each in kinds) and (helps := _helpful(effects)):
        yield f"All its effects land on the same subject, so a foe gets its {helps} too."
    if any(each.bars for each in kinds):
        yield "It bars the way, but stops nobody from attacking."
    binds = any(each.hostile for each in effects) or any(each.can_be_forced for each in kinds)
    if binds and fx.reach is not Reach.SELF and is_lasting(fx, rulebook):
        price = rulebook.paradigm.price_of_freedom.value
        yield f"A foe can break free by paying the Price: {price} damage a level."


def plan_if_resisted(fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> CastingPlan | None:
    """Against an ordinary foe. None unless it is of use on one, and is then harder than usual."""
    if fx.reach is Reach.SELF or not any(e.can_be_forced for e in behaviours_in(fx, rulebook)):
        return None
    plan = plan_casting(fx, caster, rulebook, Situation(subject=ORDINARY_PERSON, unwilling=True))
    return plan if len(plan.tests) > len(plan_casting(fx, caster, rulebook).tests) else None


def _helpful(effects: Iterable[Effect]) -> str:
    """The name of the first that would do its subject good."""
    kinds = ((each.name, behaviour_of(each.behaviour)) for each in effects if not each.hostile)
    return next((name for name, kind in kinds if kind.is_help or kind.heals), "")
