"""Promise 1, for Paradigm: each part that can be picked for an FX makes some play go otherwise."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product, zip_longest
from random import Random

from paradox_desk.rules.analysis.playtest.builds import (
    BELIEF,
    effect_pick,
    modifier_that_is,
    with_modifier,
)
from paradox_desk.rules.analysis.playtest.findings import (
    Check,
    Example,
    Finding,
    Measure,
    Promise,
    Report,
)
from paradox_desk.rules.analysis.playtest.rehearsal import Rehearsal, Twist
from paradox_desk.rules.characters.fx import FX, Casting, Reach, hand_picked_options
from paradox_desk.rules.paradigm.basics.effects import effect_summary
from paradox_desk.rules.paradigm.building.idle_parts import idle_parts
from paradox_desk.rules.rulebook.paradigm import Effect, Modifier, ModifierBehaviour
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook

_PROMISE, _LEVEL, _LEVELS, _MOST_PAIRS = Promise.PARTS_MATTER, 4, 5, 1500


class _Comparer:
    def __init__(self, rulebook: Rulebook) -> None:
        self._stage, self.count = Rehearsal(rulebook), 0
        self._twists: dict[str, list[Twist]] = defaultdict(lambda: list(Twist))

    def differ(self, fx: FX, without: FX | None, key: str) -> bool:
        """The twist that last showed this part is tried first."""
        self.count += 1
        twists = self._twists[key]
        for twist in twists:
            sights = (self._stage.sights(each, fx, twist) for each in (fx, without))
            if any(first != second for first, second in zip_longest(*sights)):
                twists.insert(0, twists.pop(twists.index(twist)))
                return True
        return False


def _run(rulebook: Rulebook, random: Random) -> Iterator[Report]:
    effects, comparer = on_offer(rulebook.paradigm.effects), _Comparer(rulebook)
    for effect in effects:
        yield 0.0
        yield from _levels(effect, comparer, rulebook)
    pairs = list(product(on_offer(hand_picked_options(rulebook)), effects, Reach))
    places = sorted(random.sample(range(len(pairs)), min(len(pairs), _MOST_PAIRS)))
    idle: dict[Modifier, dict[str, FX]] = defaultdict(dict)
    for place in places:
        yield place / len(pairs)
        modifier, effect, reach = pairs[place]
        for fx, without in _with_and_without(
            _plain(effect, _LEVEL, reach, rulebook), modifier, rulebook
        ):
            if not comparer.differ(fx, without, modifier.key):
                idle[modifier].setdefault(effect.name, fx)
                break
    for modifier, builds in idle.items():
        name, fx = next(iter(builds.items()))
        text = (
            f"It can be picked for {', '.join(builds)}, where no play went otherwise than without "
            "it, or with a lesser form of it."
        )
        example = Example(f"{name} with {modifier.name}", fx)
        yield Finding(
            _PROMISE, f"{modifier.name} can do nothing", text, (modifier.key,), (example,)
        )
    said = f"Paradigm: {comparer.count:,} FX were played with and without one part or level."
    yield Measure(_PROMISE, said)


def _plain(effect: Effect, level: int, reach: Reach, rulebook: Rulebook) -> FX:
    effects = (effect_pick(effect, level, rulebook),)
    return FX(belief=BELIEF, effects=effects, casting=Casting.AUTOMATIC, reach=reach)


def _levels(effect: Effect, comparer: _Comparer, rulebook: Rulebook) -> Iterator[Finding]:
    """A level counts too if it gives another figure in plain units, for the Operator to go by."""
    reaches = (Reach.TOUCH, *Reach)
    legal = (r for r in reaches if not idle_parts(_plain(effect, 1, r, rulebook), rulebook))
    reach, lower = next(legal, Reach.TOUCH), None
    for level in range(1, _LEVELS + 1):
        fx = _plain(effect, level, reach, rulebook)
        said = (effect_summary(effect, each.effects[0], rulebook) for each in (fx, lower or fx))
        if len(set(said)) == 1 and not comparer.differ(fx, lower, effect.key):
            than = f"with {effect.name} {level - 1}" if lower else "without it"
            name, text = f"{effect.name} {level}", f"No play went otherwise than {than}."
            yield Finding(
                _PROMISE, f"{name} does nothing", text, (effect.key,), (Example(name, fx),)
            )
            return
        lower = fx


def _with_and_without(plain: FX, modifier: Modifier, rulebook: Rulebook) -> Iterator[tuple[FX, FX]]:
    """On the plainest FX that it can be picked for, against each lesser form of it."""
    needed = (
        modifier_that_is(k, rulebook) for k in (ModifierBehaviour.LASTING, ModifierBehaviour.AREA)
    )
    bases = (
        plain,
        *(with_modifier(plain, each, rulebook) for each in needed if each and each != modifier),
    )
    for base in bases:
        fx = with_modifier(base, modifier, rulebook)
        if not idle_parts(fx, rulebook) and not idle_parts(base, rulebook):
            break
    else:
        return
    yield fx, base
    for other in on_offer(hand_picked_options(rulebook)):
        if other.clashes_with(modifier) and other.value < modifier.value:
            yield fx, with_modifier(base, other, rulebook)
    for level in range(2, min(len(modifier.levels), _LEVELS) + 1):
        lower, fx = fx, with_modifier(base, modifier, rulebook, level)
        if not idle_parts(fx, rulebook):
            yield fx, lower


CHECK = Check("Playing each part of an FX", _run, 2, _PROMISE)
