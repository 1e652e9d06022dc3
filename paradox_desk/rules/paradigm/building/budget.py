"""Ways to bring an FX within a Qi budget in one or two changes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations

from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.characters.fx import (
    FX,
    Casting,
    Reach,
    hand_picked,
    hand_picked_options,
    modifier_label,
)
from paradox_desk.rules.characters.picks import Pick, drop, take
from paradox_desk.rules.paradigm.building.fx_problems import limits_passed
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.rulebook.paradigm import ModifierSide
from paradox_desk.rules.rulebook.rule import find, on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook

MOST_SUGGESTIONS = 6
_SHORTER_REACH = {Reach.TETHER: (Reach.RANGED, Reach.TOUCH), Reach.RANGED: (Reach.TOUCH,)}


@dataclass(frozen=True)
class CheaperFX:
    """An FX with the changes that bring it within a budget."""

    changes: tuple[str, ...]
    fx: FX
    qi: int


@dataclass(frozen=True)
class _Change:
    """Two changes to the same `part` of an FX are never offered together."""

    label: str
    part: str
    apply: Callable[[FX], FX]


def suggestions(
    fx: FX, budget: int, caster: ActorInPlay | None, rulebook: Rulebook
) -> tuple[CheaperFX, ...]:
    """The fewest changes first, then those that give up least. None breaks a further rule."""
    if price(fx, rulebook).qi <= budget:
        return ()
    broken = {problem.rule for problem in limits_passed(fx, caster, rulebook)}
    best: dict[frozenset[str], CheaperFX] = {}

    def fits(*changes: _Change) -> bool:
        changed = fx
        for change in changes:
            changed = change.apply(changed)
        qi = price(changed, rulebook).qi
        if qi > budget:
            return False
        parts = frozenset(change.part for change in changes)
        lawful = all(each.rule in broken for each in limits_passed(changed, caster, rulebook))
        if lawful and (parts not in best or qi > best[parts].qi):
            best[parts] = CheaperFX(tuple(change.label for change in changes), changed, qi)
        return True

    not_enough = [change for change in _changes(fx, rulebook) if not fits(change)]
    if len(best) < MOST_SUGGESTIONS:
        for first, second in combinations(not_enough, 2):
            if first.part != second.part:
                fits(first, second)
    ranked = sorted(best.values(), key=lambda each: (len(each.changes), -each.qi))
    return tuple(ranked[:MOST_SUGGESTIONS])


def _with_level(fx: FX, place: int, level: int) -> FX:
    effects = list(fx.effects)
    effects[place] = replace(effects[place], level=level)
    return replace(fx, effects=tuple(effects))


def _with_pick(fx: FX, pick: Pick, rulebook: Rulebook) -> FX:
    return replace(fx, modifiers=take(fx.modifiers, pick, rulebook.paradigm.modifiers))


def _without(fx: FX, key: str) -> FX:
    return replace(fx, modifiers=drop(fx.modifiers, key))


def _changes(fx: FX, rulebook: Rulebook) -> Iterator[_Change]:
    for place, chosen in enumerate(fx.effects):
        if effect := find(rulebook.paradigm.effects, chosen.key):
            for level in range(chosen.level - 1, 0, -1):
                lower = partial(_with_level, place=place, level=level)
                yield _Change(f"Lower {effect.name} to {level}", f"effect {place}", lower)
    for casting in list(Casting)[list(Casting).index(fx.casting) + 1 :]:
        yield _Change(f"Cast it by {casting.label}", "casting", partial(replace, casting=casting))
    for reach in _SHORTER_REACH.get(fx.reach, ()):
        yield _Change(f"Shorten the reach to {reach.label}", "reach", partial(replace, reach=reach))

    held = hand_picked(fx, rulebook)
    for modifier, pick in held:
        if modifier.side is ModifierSide.MARKUP:
            yield _Change(f"Drop {modifier.name}", pick.key, partial(_without, key=pick.key))
            for level in range(pick.level - 1, 0, -1):
                less = replace(pick, level=level)
                shrink = partial(_with_pick, pick=less, rulebook=rulebook)
                yield _Change(f"Settle for {modifier_label(modifier, less)}", pick.key, shrink)
    held_keys = {pick.key for _, pick in held}
    options = on_offer(hand_picked_options(rulebook))
    for modifier in options:
        if modifier.side is ModifierSide.DISCOUNT and modifier.key not in held_keys:
            # Discounts that exclude each other count as one part, so they are never paired.
            part = min([modifier.key, *(o.key for o in options if o.clashes_with(modifier))])
            add = partial(_with_pick, pick=Pick(modifier.key), rulebook=rulebook)
            yield _Change(f"Take {modifier.name}", part, add)
