"""Promise 2, for Paradigm: more of an FX is never cheaper or easier."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from paradox_desk.base.numbers import percent
from paradox_desk.rules.analysis.playtest.builds import (
    BELIEF,
    effect_pick,
    with_level,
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
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, ActorInPlay
from paradox_desk.rules.characters.fx import FX, Casting, Reach, hand_picked_options
from paradox_desk.rules.paradigm.building.idle_parts import idle_parts
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.casting import plan_casting
from paradox_desk.rules.rolls.tests import chance
from paradox_desk.rules.rulebook.paradigm import ModifierSide, TraitBehaviour
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook

_PROMISE, _BUILDS, _MOST_FINDINGS = Promise.NOTHING_FREE, 600, 4


def _run(rulebook: Rulebook, random: Random) -> Iterator[Report]:
    caster = with_level(ORDINARY_PERSON, TraitBehaviour.WILL, 5, rulebook)
    found: dict[str, Finding] = {}
    compared = 0
    for number in range(_BUILDS):
        yield number / _BUILDS
        fx = _any_fx(rulebook, random)
        for added, key, more in _additions(fx, rulebook):
            compared += 1
            if key not in found and (finding := _compared(fx, more, added, key, caster, rulebook)):
                found[key] = finding
    yield from list(found.values())[:_MOST_FINDINGS]
    yield from _for_nothing(rulebook)
    said = f"Paradigm: {compared:,} additions to {_BUILDS} FX were priced."
    yield Measure(_PROMISE, said)


def _any_fx(rulebook: Rulebook, random: Random) -> FX:
    effect = random.choice(on_offer(rulebook.paradigm.effects))
    fx = FX(
        belief=BELIEF,
        effects=(effect_pick(effect, random.choice((1, 1, 2, 3, 4, 6)), rulebook),),
        casting=random.choice(list(Casting)),
        reach=random.choice(list(Reach)),
    )
    options = on_offer(hand_picked_options(rulebook))
    for modifier in random.sample(options, min(random.randrange(4), len(options))):
        if not idle_parts(more := with_modifier(fx, modifier, rulebook), rulebook):
            fx = more
    return fx


def _additions(fx: FX, rulebook: Rulebook) -> Iterator[tuple[str, str, FX]]:
    [held] = fx.effects
    for effect in on_offer(rulebook.paradigm.effects):
        if effect.key == held.key:
            raised = replace(fx, effects=(replace(held, level=held.level + 1),))
            yield f"a level of {effect.name}", effect.key, raised
        else:
            more = replace(fx, effects=(held, effect_pick(effect, 1, rulebook)))
            yield effect.name, effect.key, more


def _compared(
    fx: FX, more: FX, added: str, key: str, caster: ActorInPlay, rulebook: Rulebook
) -> Finding | None:
    costs = price(fx, rulebook), price(more, rulebook)
    before, after = (plan_casting(each, caster, rulebook).cast for each in (fx, more))
    if costs[1].qi < costs[0].qi or costs[1].points < costs[0].points:
        title = f"Adding {added} lowers the price"
        text = "It goes from " + " to ".join(f"{e.qi} Qi and {e.points} points" for e in costs)
    elif before and after and chance(after, rulebook) > chance(before, rulebook):
        title = f"Adding {added} makes casting easier"
        odds = (percent(chance(each, rulebook)) for each in (before, after))
        text = f"With WILL 5, the chance goes from {' to '.join(odds)}"
    else:
        return None
    if idle_parts(more, rulebook):
        return None
    examples = Example("Before", fx), Example(f"With {added}", more)
    return Finding(_PROMISE, title, f"{text}.", (key,), examples)


def _for_nothing(rulebook: Rulebook) -> Iterator[Finding]:
    rules = rulebook.paradigm
    for trait in on_offer(rules.traits):
        if not trait.points and trait.highest > trait.lowest:
            example = Example(
                trait.name, ORDINARY_PERSON.actor.with_level(trait.key, trait.highest)
            )
            text = f"Everyone can take it at {trait.highest} for no points."
            yield Finding(_PROMISE, f"{trait.name} is free", text, (trait.key,), (example,))
    for each in on_offer(rules.modifiers):
        if not each.value and each.side is ModifierSide.MARKUP:
            text = "It is a markup that adds nothing to the price."
            yield Finding(_PROMISE, f"{each.name} is free", text, (each.key,))


CHECK = Check("Pricing FX", _run, 1.5, _PROMISE)
