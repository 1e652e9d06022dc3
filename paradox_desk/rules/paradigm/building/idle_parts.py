"""Why a part could do nothing on an FX. Such a part cannot be picked, and is flagged if held."""

from collections.abc import Iterator
from dataclasses import replace

from paradox_desk.rules.characters.fx import (
    FX,
    EffectPick,
    Reach,
    effects_of,
    hand_picked,
    is_lasting,
    modifier_level,
)
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.reasons import Problem
from paradox_desk.rules.rulebook.paradigm import Effect, Modifier, ModifierBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook

_WAITS = (ModifierBehaviour.TRIGGER, ModifierBehaviour.CHARM)
_CONSTANT = (ModifierBehaviour.CONSTANT_GESTURES, ModifierBehaviour.CONSTANT_INCANTATION)


def idle_parts(fx: FX, rulebook: Rulebook) -> tuple[Problem, ...]:
    return rulebook.once(_idle_parts, fx)


def _idle_parts(fx: FX, rulebook: Rulebook) -> tuple[Problem, ...]:
    return tuple(Problem(text, "idle_parts") for text in _reasons(fx, rulebook))


def _reasons(fx: FX, rulebook: Rulebook) -> Iterator[str]:
    for place, pick in enumerate(fx.effects):
        earlier, effect = replace(fx, effects=fx.effects[:place]), rulebook.rule(pick.key)
        if isinstance(effect, Effect) and (why := why_not_effect(earlier, effect, rulebook, pick)):
            yield why
    if why := why_not_reach(fx, fx.reach, rulebook):
        yield why
    for modifier, _ in hand_picked(fx, rulebook):
        if why := why_not_modifier(fx, modifier, rulebook):
            yield f"{modifier.name} does nothing here. {why}"


def why_not_effect(
    fx: FX, effect: Effect, rulebook: Rulebook, pick: EffectPick | None = None
) -> str:
    """Why it cannot be added. With no `pick`, its words are still to be written."""
    new = behaviour_of(effect.behaviour)
    for held, held_pick in effects_of(fx, rulebook):
        same_words = pick is not None and _plainly(pick.detail) == _plainly(held_pick.detail)
        if held.key == effect.key and (same_words or not new.differs_by_words):
            return f"It already has {effect.name}. Raise that level instead."
    return ""


def why_not_reach(fx: FX, reach: Reach, rulebook: Rulebook) -> str:
    effects = [effect for effect, _ in effects_of(fx, rulebook)]
    names = " and ".join(dict.fromkeys(each.name for each in effects))
    if effects and reach in (Reach.RANGED, Reach.TETHER) and _stay_with_caster(effects):
        return f"{names} comes to its caster, so the {reach.label} reach would do nothing."
    is_alone = reach is Reach.SELF and not _has(fx, rulebook, ModifierBehaviour.AREA)
    if effects and is_alone and all(map(_is_for_others, effects)):
        return f"With the Self reach, {names} would reach only its caster, unless it has an Area."
    return ""


def suited(fx: FX, rulebook: Rulebook) -> FX:
    """The FX with the shortest reach that suits its effects, if its own does not.

    A first effect that is seldom meant for its caster, such as a Ward, starts at Touch.
    """
    liked = (fx.reach, *Reach)
    if len(effects := effects_of(fx, rulebook)) == 1 and fx.reach is Reach.SELF:
        first = behaviour_of(effects[0][0].behaviour)
        if effects[0][0].hostile or (first.can_be_forced and not first.is_help):
            liked = (Reach.TOUCH, *liked)
    fitting = (reach for reach in liked if not why_not_reach(fx, reach, rulebook))
    return replace(fx, reach=next(fitting, fx.reach))


def why_not_modifier(fx: FX, modifier: Modifier, rulebook: Rulebook) -> str:
    effects = [effect for effect, _ in effects_of(fx, rulebook)]
    if not effects:
        return ""
    kinds = [behaviour_of(each.behaviour) for each in effects]
    names = " and ".join(dict.fromkeys(each.name for each in effects))
    match modifier.behaviour:
        case ModifierBehaviour.SPECIAL_DEFENSE if not any(each.wounds for each in kinds):
            return "It has no Damage to carry past a Protect."
        case ModifierBehaviour.BASED_ON_WILL:
            return _why_no_test_to_hit(fx, effects, rulebook)
        case ModifierBehaviour.AREA if _stay_with_caster(effects):
            return f"{names} has one subject, its caster."
        case ModifierBehaviour.AREA if fx.reach is Reach.TETHER:
            return "A Tether leads to one subject."
        case ModifierBehaviour.LASTING if not any(each.can_last for each in kinds):
            return f"{names} is over at once, or with the turn."
        case ModifierBehaviour.FULL_TURN if all(each.guards for each in kinds):
            return f"{names} would land as the turn ends, too late to hold anything."
        case ModifierBehaviour.TRIGGER if _has(fx, rulebook, ModifierBehaviour.CHARM):
            return "It is kept in an item, and works when its bearer chooses."
        case ModifierBehaviour.CHARM if _has(fx, rulebook, ModifierBehaviour.TRIGGER):
            return "It has a Trigger, and can be left on an item as it is."
        case kind if kind in _CONSTANT and _has(fx, rulebook, *_WAITS):
            return "Its caster need not be there when it works."
        case kind if kind in _CONSTANT:
            lasts = is_lasting(fx, rulebook) and any(each.can_last for each in kinds)
            return "" if lasts else "Only a Lasting FX has anything to keep up."
    return ""


def _why_no_test_to_hit(fx: FX, effects: list[Effect], rulebook: Rulebook) -> str:
    if fx.reach is Reach.TETHER:
        return "A Tether needs no test to hit, so there is none to replace."
    if fx.reach is Reach.SELF and not _has(fx, rulebook, ModifierBehaviour.AREA):
        return "It reaches only its caster, so there is no test to hit."
    if not any(each.hostile or behaviour_of(each.behaviour).can_be_forced for each in effects):
        return "None of its effects is aimed at the unwilling, so there is no test to hit."
    return ""


def _is_for_others(effect: Effect) -> bool:
    kind = behaviour_of(effect.behaviour)
    return kind.seeks or kind.guards or (effect.hostile and not kind.helps_its_caster)


def _stay_with_caster(effects: list[Effect]) -> bool:
    return all(behaviour_of(each.behaviour).stays_with_caster for each in effects)


def _has(fx: FX, rulebook: Rulebook, *kinds: ModifierBehaviour) -> bool:
    return any(modifier_level(fx, kind, rulebook) for kind in kinds)


def _plainly(words: str) -> str:
    return " ".join(words.casefold().split())
