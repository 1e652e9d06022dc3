"""Fits a recipe's FX or Step to one character and one rulebook."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.characters.fx import FX, Casting, hand_picked, hand_picked_options
from paradox_desk.rules.characters.picks import Pick, drop, take
from paradox_desk.rules.characters.toolkit import ExplicitStep, step_problems
from paradox_desk.rules.paradigm.building.fx_problems import fx_problems
from paradox_desk.rules.paradigm.building.idle_parts import why_not_modifier
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.prospects import chance_to_show
from paradox_desk.rules.rulebook.paradigm import ModifierBehaviour, TraitBehaviour
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook

RELIABLE = Fraction(7, 10)
_DEAREST = Fraction(3, 2)
"""How many times its recipe's Qi an FX may cost, for the sake of being reliable."""


def is_legal(fx: FX, caster: ActorInPlay | None, rulebook: Rulebook) -> bool:
    """Apart from its tie to a belief and its approval, which only people can give."""
    return all(each.rule == "belief" for each in fx_problems(fx, caster, True, rulebook))


def fitted_fx(fx: FX, caster: ActorInPlay | None, rulebook: Rulebook) -> FX | None:
    """The nearest legal FX that this caster can use. Levels are the last thing to go."""
    fx = _with_usable_modifiers(fx, caster, rulebook)
    if caster is None:
        return fx if is_legal(fx, None, rulebook) else None
    lowered: FX | None = fx
    while lowered:
        usable: dict[FX, Fraction] = {}
        dearest = price(lowered, rulebook).qi * _DEAREST
        for way in _ways(lowered, caster, rulebook):
            if is_legal(way, caster, rulebook) and (odds := chance_to_show(way, caster, rulebook)):
                qi = price(way, rulebook).qi
                if odds >= RELIABLE and qi <= dearest:
                    return way
                usable[way] = odds**2 / max(qi, 1)  # A loss wastes an action as well as the Qi.
        if usable:
            return max(usable, key=usable.__getitem__)
        lowered = one_level_lower(lowered)
    return None


def fitted_step(step: ExplicitStep, rulebook: Rulebook) -> ExplicitStep | None:
    """Without the parts that this rulebook has retired or makes idle. None if still illegal."""
    offered = {each.key for each in on_offer(rulebook.paradox.parts)}
    offered -= {each.rule for each in step_problems(step, True, rulebook)}
    step = replace(step, parts=tuple(each for each in step.parts if each.key in offered))
    return None if step_problems(step, True, rulebook) else step


def one_level_lower(fx: FX) -> FX | None:
    """Its highest effect loses a level or, if all are at 1, its last effect goes."""
    highest = max(fx.effects, key=lambda pick: pick.level, default=None)
    if highest and highest.level > 1:
        lower = replace(highest, level=highest.level - 1)
        return replace(fx, effects=tuple(lower if e is highest else e for e in fx.effects))
    return replace(fx, effects=fx.effects[:-1]) if len(fx.effects) > 1 else None


def based_on_will(fx: FX, rulebook: Rulebook) -> FX | None:
    options = hand_picked_options(rulebook)
    for each in on_offer(options):
        is_it = each.behaviour is ModifierBehaviour.BASED_ON_WILL
        if is_it and not why_not_modifier(fx, each, rulebook):
            return replace(fx, modifiers=take(fx.modifiers, Pick(each.key), options))
    return None


def _ways(fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> Iterator[FX]:
    """Its own way of casting and then the others, each also with WILL for its test to hit."""
    ritual, focus = (
        caster.level(each, rulebook) for each in (TraitBehaviour.RITUAL, TraitBehaviour.FOCUS)
    )
    skilled = Casting.RITUAL if ritual > focus else Casting.FOCUS
    for casting in dict.fromkeys((fx.casting, skilled, Casting.FOCUS, Casting.AUTOMATIC)):
        way = replace(fx, casting=casting)
        yield way
        if willed := based_on_will(way, rulebook):
            yield willed


def _with_usable_modifiers(fx: FX, caster: ActorInPlay | None, rulebook: Rulebook) -> FX:
    morality = caster.state.morality if caster else None
    kept = tuple(pick for each, pick in hand_picked(fx, rulebook) if not each.retired)
    for each, _ in hand_picked(fx, rulebook):
        is_wrong_side = morality and (
            (each.behaviour is ModifierBehaviour.WICKED and not morality.wicked)
            or (each.behaviour is ModifierBehaviour.RIGHTEOUS and not morality.right)
        )
        if is_wrong_side or why_not_modifier(fx, each, rulebook):
            kept = drop(kept, each.key)
    return replace(fx, modifiers=tuple(sorted(kept, key=lambda pick: pick.key)))
