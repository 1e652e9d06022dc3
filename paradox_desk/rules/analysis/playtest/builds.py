"""Actors and FX made for any rulebook, by what each part works as."""

from collections.abc import Iterator
from dataclasses import replace

from paradox_desk.rules.analysis.playtest.findings import Example
from paradox_desk.rules.analysis.simulation.arsenal import mean_of
from paradox_desk.rules.characters.actor import (
    ORDINARY_PERSON,
    ActorInPlay,
    Drawback,
    NamedFX,
    trait_that_is,
)
from paradox_desk.rules.characters.fx import FX, Casting, EffectPick, Reach, hand_picked_options
from paradox_desk.rules.characters.picks import Pick, take
from paradox_desk.rules.dice import parse_dice
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.building.fx_problems import fx_problems
from paradox_desk.rules.paradigm.building.points import Ledger, actor_problems, ledger
from paradox_desk.rules.reasons import Problem, Ref
from paradox_desk.rules.rulebook.paradigm import (
    Effect,
    EffectBehaviour,
    Modifier,
    ModifierBehaviour,
    TraitBehaviour,
    Weapon,
)
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook

BELIEF = "It works because it must."
_ANSWERS = {
    ModifierBehaviour.SPECIAL_DEFENSE: "cold iron",
    ModifierBehaviour.TRIGGER: "the caster says the word",
}
_CIRCUMSTANCES = ("near iron", "under a living faith")


def effect_that_is(kind: EffectBehaviour, rulebook: Rulebook) -> Effect | None:
    return next((e for e in on_offer(rulebook.paradigm.effects) if e.behaviour is kind), None)


def modifier_that_is(kind: ModifierBehaviour, rulebook: Rulebook) -> Modifier | None:
    return next((m for m in on_offer(hand_picked_options(rulebook)) if m.behaviour is kind), None)


def best_weapon(rulebook: Rulebook, *, ranged: bool, heavy: bool) -> Weapon | None:
    """The one that hits hardest of all that are carried, or of the cheapest if not `heavy`."""
    weapons = [
        w for w in on_offer(rulebook.paradigm.weapons) if w.ranged == ranged and not w.unarmed
    ]
    return max(
        weapons,
        key=lambda each: (0 if heavy else -each.points, mean_of(parse_dice(each.dice))),
        default=None,
    )


def effect_pick(effect: Effect, level: int, rulebook: Rulebook) -> EffectPick:
    """With whatever words it must have."""
    reflex = trait_that_is(TraitBehaviour.REFLEX, rulebook)
    if behaviour_of(effect.behaviour).names_a_test:
        return EffectPick(effect.key, level, reflex.name if reflex else "any test")
    return EffectPick(effect.key, level, "as the Operator rules" if effect.asks else "")


def with_modifier(fx: FX, modifier: Modifier, rulebook: Rulebook, level: int = 1) -> FX:
    """A level past its highest is the highest."""
    answer = _ANSWERS.get(modifier.behaviour) if modifier.behaviour else None
    detail = (answer or _circumstance(modifier, rulebook)) if modifier.asks else ""
    pick = Pick(modifier.key, min(level, len(modifier.levels)) or 1, detail)
    return replace(fx, modifiers=take(fx.modifiers, pick, rulebook.paradigm.modifiers))


def _circumstance(modifier: Modifier, rulebook: Rulebook) -> str:
    """Each has its own, since one circumstance is discounted once."""
    asking = [m for m in rulebook.paradigm.modifiers if m.asks and m.behaviour not in _ANSWERS]
    place = asking.index(modifier)
    return _CIRCUMSTANCES[place] if place < len(_CIRCUMSTANCES) else f"circumstance {place + 1}"


def made(
    rulebook: Rulebook,
    kind: EffectBehaviour,
    level: int,
    casting: Casting,
    reach: Reach,
    *modifiers: ModifierBehaviour | tuple[ModifierBehaviour, int],
) -> FX | None:
    """None if the rulebook has no such effect. A modifier that it lacks is left out."""
    effect = effect_that_is(kind, rulebook)
    if effect is None:
        return None
    effects = (effect_pick(effect, level, rulebook),)
    fx = FX(belief=BELIEF, effects=effects, casting=casting, reach=reach)
    for each in modifiers:
        behaviour, levels = each if isinstance(each, tuple) else (each, 1)
        if modifier := modifier_that_is(behaviour, rulebook):
            fx = with_modifier(fx, modifier, rulebook, levels)
    return fx


def naming(fx: FX | None, kind: TraitBehaviour, rulebook: Rulebook) -> FX | None:
    """The Bonus or Penalty, for the tests of this trait."""
    name = ORDINARY_PERSON.line(kind, rulebook).label
    return fx and replace(fx, effects=tuple(replace(each, detail=name) for each in fx.effects))


def with_level(
    who: ActorInPlay, kind: TraitBehaviour, level: int, rulebook: Rulebook
) -> ActorInPlay:
    """As near to that level as the rulebook allows."""
    trait = trait_that_is(kind, rulebook)
    if trait is None:
        return who
    level = min(max(level, trait.lowest), trait.highest)
    return replace(who, actor=who.actor.with_level(trait.key, level))


def with_fx(who: ActorInPlay, *named: tuple[str, FX | None]) -> ActorInPlay:
    held = (
        NamedFX(Ref(name, f"{who.ref.id} {place}"), fx)
        for place, (name, fx) in enumerate(named)
        if fx
    )
    return replace(who, fx=tuple(held))


def within_will(who: ActorInPlay, rulebook: Rulebook) -> ActorInPlay:
    """Each FX gives up levels of its first effect until it has no more than the Actor's WILL."""

    def trimmed(held: NamedFX) -> NamedFX:
        first, *rest = held.fx.effects
        room = who.level(TraitBehaviour.WILL, rulebook) - sum(each.level for each in rest)
        if first.level <= room:
            return held
        return replace(
            held, fx=replace(held.fx, effects=(replace(first, level=max(room, 1)), *rest))
        )

    return replace(who, fx=tuple(map(trimmed, who.fx)))


def most_drawbacks(rulebook: Rulebook, *names: str) -> tuple[Drawback, ...]:
    """Those that give back the most, of up to ten."""
    rules = rulebook.paradigm
    ways: dict[int, tuple[int, ...]] = {0: ()}
    for _ in range(10):
        more = ((*held, each) for held in ways.values() for each in rules.drawback_values.value)
        ways = {sum(held): held for held in more if sum(held) <= rules.drawback_limit.value} | ways
    return tuple(
        Drawback(names[place] if place < len(names) else f"Drawback {place + 1}", points)
        for place, points in enumerate(ways[max(ways)])
    )


def points_of(who: ActorInPlay, rulebook: Rulebook) -> Ledger:
    return ledger(who.actor, [(each.ref.name, each.fx) for each in who.fx], rulebook)


def flags(who: ActorInPlay, rulebook: Rulebook) -> Iterator[Problem]:
    """Those that its sheet would show, once its FX had been approved."""
    yield from actor_problems(who.actor, points_of(who, rulebook), rulebook)
    for each in who.fx:
        yield from fx_problems(each.fx, who, True, rulebook)


def example_of(who: ActorInPlay) -> Example:
    return Example(who.ref.name, who.actor, tuple(Example(e.ref.name, e.fx) for e in who.fx))


def rules_behind(who: ActorInPlay, rulebook: Rulebook) -> tuple[str, ...]:
    """The keys of what it leans on: its highest trait, its weapons and its effects."""
    highest = max(rulebook.paradigm.traits, key=who.actor.level)
    effects = (pick.key for each in who.fx for pick in each.fx.effects)
    return tuple(dict.fromkeys((highest.key, *who.actor.weapons, *effects)))
