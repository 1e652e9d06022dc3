"""Why a part could do nothing on an FX. Such a part cannot be picked, and is flagged if held."""

from collections.abc import Iterator
from dataclasses import replace

from paradox_desk.rules.characters.fx import (
    FX,
    EffectPick,
    Reach,
    effects_of,
    hand_picked,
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
        old = behaviour_of(held.behaviour)
        same_words = pick is not None and _plainly(pick.detail) == _plainly(held_pick.detail)
        if held.key == effect.key and (same_words or not new.differs_by_words):
            return f"It already has {effect.name}. Raise that level instead."
        if new.kept_up or old.kept_up:
            alone = effect if new.kept_up else held
            return f"{alone.name} is paid for in each turn, so it is an FX by itself."
        if not set(new.reaches) & set(old.reaches):
            return f"No one reach suits both {held.name} and {effect.name}."
    return ""


def why_not_reach(fx: FX, reach: Reach, rulebook: Rulebook) -> str:
    for effect, _ in effects_of(fx, rulebook):
        behaviour = behaviour_of(effect.behaviour)
        if reach not in behaviour.reaches:
            allowed = " or ".join(each.label for each in behaviour.reaches)
            return f"{effect.name} needs the {allowed} reach."
        is_for_others = behaviour.seeks or (effect.hostile and not behaviour.helps_its_caster)
        has_area = _has(fx, rulebook, ModifierBehaviour.AREA) and not behaviour.seeks
        if reach is Reach.SELF and is_for_others and not has_area:
            unless = "" if behaviour.seeks else ", unless it has an Area"
            return f"With the Self reach, {effect.name} would reach only its caster{unless}."
    return ""


def suited(fx: FX, rulebook: Rulebook) -> FX:
    """With the shortest reach that suits its effects, if its own does not.

    A first effect that is seldom meant for its caster, such as a Ward, starts at Touch.
    """
    liked = (fx.reach, *Reach)
    if len(effects := effects_of(fx, rulebook)) == 1 and fx.reach is Reach.SELF:
        first = behaviour_of(effects[0][0].behaviour)
        if first.bars or first.can_be_thrown_off or first.helps_its_caster:
            liked = (Reach.TOUCH, *liked)
    fitting = (reach for reach in liked if not why_not_reach(fx, reach, rulebook))
    return replace(fx, reach=next(fitting, fx.reach))


def why_not_modifier(fx: FX, modifier: Modifier, rulebook: Rulebook) -> str:
    effects = [effect for effect, _ in effects_of(fx, rulebook)]
    if not effects:
        return ""

    def those(quality: str, *, having: bool = True) -> str:
        names = (e.name for e in effects if getattr(behaviour_of(e.behaviour), quality) == having)
        return " and ".join(dict.fromkeys(names))

    waits = _has(fx, rulebook, *_WAITS)
    match modifier.behaviour:
        case ModifierBehaviour.SPECIAL_DEFENSE if not those("wounds"):
            return "It has no Damage to carry past a Protect."
        case ModifierBehaviour.BASED_ON_WILL:
            return _why_no_test_to_hit(fx, effects, rulebook)
        case ModifierBehaviour.AREA if single := those("seeks"):
            return f"{single} is tested against one subject at a time."
        case ModifierBehaviour.AREA if single := those("takes_an_area", having=False):
            return f"{single} has one subject, its caster."
        case ModifierBehaviour.AREA if fx.reach is Reach.TETHER:
            return "A Tether leads to one subject."
        case ModifierBehaviour.LASTING if kept := those("kept_up"):
            return f"{kept} lasts for as long as it is paid for."
        case ModifierBehaviour.LASTING if not those("can_last"):
            return f"{those('can_last', having=False)} is over at once."
        case kind if kind in _WAITS and (now := those("kept_up") or those("seeks")):
            return f"{now} needs its caster's own test when it works, so it cannot wait."
        case ModifierBehaviour.TRIGGER if _has(fx, rulebook, ModifierBehaviour.CHARM):
            return "It is kept in an item, and works when its bearer chooses."
        case ModifierBehaviour.CHARM if _has(fx, rulebook, ModifierBehaviour.TRIGGER):
            return "It has a Trigger, and can be left on an item as it is."
        case ModifierBehaviour.CHARM if fx.reach is Reach.TETHER:
            return "A Tether serves its holder, and cannot be put in the item too."
        case ModifierBehaviour.FULL_TURN if waits:
            return "An FX that waits is cast at leisure, when a full turn costs nothing."
        case ModifierBehaviour.FULL_TURN | ModifierBehaviour.MORAL_CONTEST if _is_cast_at_leisure(
            fx, effects, rulebook
        ):
            return "Help that lasts so long is cast at leisure, with no foe at hand."
        case kind if kind in _CONSTANT:
            return _why_not_constant(fx, modifier, effects, rulebook)
    return ""


def _is_cast_at_leisure(fx: FX, effects: list[Effect], rulebook: Rulebook) -> bool:
    is_help = not any(e.hostile or behaviour_of(e.behaviour).can_be_thrown_off for e in effects)
    return is_help and modifier_level(fx, ModifierBehaviour.LASTING, rulebook) > 1


def _why_no_test_to_hit(fx: FX, effects: list[Effect], rulebook: Rulebook) -> str:
    if fx.reach is Reach.TETHER:
        return "A Tether needs no test to hit, so there is none to replace."
    if fx.reach is Reach.SELF and not _has(fx, rulebook, ModifierBehaviour.AREA):
        return "It reaches only its caster, so there is no test to hit."
    behaviours = [behaviour_of(effect.behaviour) for effect in effects]
    forced = [each.can_be_thrown_off for each in behaviours]
    if not any((*forced, *(effect.hostile for effect in effects))):
        return "None of its effects is aimed at the unwilling, so there is no test to hit."
    return ""


def _why_not_constant(fx: FX, modifier: Modifier, effects: list[Effect], rulebook: Rulebook) -> str:
    for effect in effects:
        behaviour = behaviour_of(effect.behaviour)
        if behaviour.at_once or not behaviour.can_last:
            return f"{effect.name} does its work at once, so stopping would cost nothing."
        is_spoken = modifier.behaviour is ModifierBehaviour.CONSTANT_INCANTATION
        if is_spoken and behaviour.hides:
            return f"A voice gives a {effect.name} away."
    if _has(fx, rulebook, *_WAITS):
        return "Its caster need not be there when it works."
    if not _has(fx, rulebook, ModifierBehaviour.LASTING):
        return "Only a Lasting FX has anything to keep up."
    return ""


def _has(fx: FX, rulebook: Rulebook, *kinds: ModifierBehaviour) -> bool:
    return any(modifier_level(fx, kind, rulebook) for kind in kinds)


def _plainly(words: str) -> str:
    return " ".join(words.casefold().split())
