"""The rules that an FX can break."""

from collections.abc import Iterator
from fractions import Fraction

from paradox_desk.base.numbers import mixed
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.characters.fx import (
    FX,
    Casting,
    effects_of,
    hand_picked,
    hand_picked_options,
    levels_of,
)
from paradox_desk.rules.characters.picks import choice_problems, pick_problems
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.building.idle_parts import idle_parts
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.reasons import Problem
from paradox_desk.rules.rulebook.paradigm import ModifierBehaviour, TraitBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook


def fx_problems(
    fx: FX, caster: ActorInPlay | None, approved: bool, rulebook: Rulebook
) -> Iterator[Problem]:
    """`caster` is None for an FX in the library, which nobody has to approve."""
    if not fx.effects:
        yield Problem("Add an effect.", "building_fx")
    if not fx.belief.strip():
        yield Problem("Say how it follows from the Actor's belief.", "belief")
    for pick in fx.effects:
        yield from choice_problems(pick.key, pick.detail, rulebook.paradigm.effects)
    yield from pick_problems(fx.modifiers, hand_picked_options(rulebook))
    yield from _impossible_numbers(fx, rulebook)
    yield from limits_passed(fx, caster, rulebook)
    if caster is None:
        return
    qi, pool = price(fx, rulebook).qi, caster.qi_pool(rulebook)
    if qi > pool and fx.casting is not Casting.RITUAL:
        rule = rulebook.paradigm.qi_per_will.key
        yield Problem(f"It costs {qi} Qi, and the whole Qi Pool is {pool}.", rule)
    if not approved:
        yield Problem("The Operator has not approved it yet.", "approval")


def _impossible_numbers(fx: FX, rulebook: Rulebook) -> Iterator[Problem]:
    for effect, chosen in effects_of(fx, rulebook):
        if chosen.level < 1:
            yield Problem(f"{effect.name} needs 1 level or more, not {chosen.level}.", effect.key)
        least = rulebook.paradigm.least_custom_qi
        if behaviour_of(effect.behaviour).priced_by_hand and chosen.custom_qi < least.value:
            text = f"A level costs {least.value} Qi or more, not {chosen.custom_qi}."
            yield Problem(text, least.key)
    for modifier, pick in hand_picked(fx, rulebook):
        if modifier.levels and not 1 <= pick.level <= len(modifier.levels):
            text = f"{modifier.name} runs from 1 to {len(modifier.levels)}, not {pick.level}."
            yield Problem(text, modifier.key)


def limits_passed(fx: FX, caster: ActorInPlay | None, rulebook: Rulebook) -> Iterator[Problem]:
    """What the Operator should look at in the mechanics themselves."""
    rules, effects = rulebook.paradigm, effects_of(fx, rulebook)
    for effect, pick in effects:
        yield from behaviour_of(effect.behaviour).limits_passed(effect, pick, rulebook)
    yield from idle_parts(fx, rulebook)
    by_hand = {modifier.key for modifier, _ in hand_picked(fx, rulebook)}
    values = [line.value for line in price(fx, rulebook).modifiers if line.rule in by_hand]
    discounts = -sum((value for value in values if value < 0), Fraction())
    if discounts > rules.discount_limit.value:
        most = mixed(rules.discount_limit.value)
        text = f"Hand-picked discounts come to {mixed(discounts)}, above {most}."
        yield Problem(text, rules.discount_limit.key)
    if caster is not None:
        levels = levels_of(fx)
        will = caster.line(TraitBehaviour.WILL, rulebook)
        if levels > will.amount:
            text = f"It has {levels} levels, more than the caster's {will.label} of {will.amount}."
            yield Problem(text, "levels_and_will")
        yield from unmet_requirements(fx, caster, rulebook)


def limits_in_a_fight(fx: FX, rulebook: Rulebook) -> Iterator[Problem]:
    """What the five limits take from it in a fight. It breaks no rule by that."""
    kinds = [(behaviour_of(effect.behaviour), pick) for effect, pick in effects_of(fx, rulebook)]
    limit, levels = rulebook.paradigm.help_limit, sum(p.level for kind, p in kinds if kind.is_help)
    if levels > limit.value:
        text = f"In a fight, only {limit.value} of its {levels} levels of help work on one subject."
        yield Problem(text, limit.key)
    if any(kind.shelters for kind, _ in kinds):
        yield Problem("Its subject cannot attack in a turn begun under it.", "no_harm_from_hiding")


def unmet_requirements(fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> Iterator[Problem]:
    """What stops this caster using the FX at all, as things stand."""
    morality = caster.state.morality
    for modifier, _ in hand_picked(fx, rulebook):
        if modifier.behaviour is ModifierBehaviour.WICKED and not morality.wicked:
            yield Problem("It works only while the caster's score is Wicked.", modifier.key)
        if modifier.behaviour is ModifierBehaviour.RIGHTEOUS and not morality.right:
            yield Problem("It works only while the caster's score is Righteous.", modifier.key)
    if fx.casting is Casting.RITUAL and caster.level(TraitBehaviour.RITUAL, rulebook) < 1:
        yield Problem("A Ritual Master must have the Ritual skill.", "ritual_master")
