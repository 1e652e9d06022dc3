"""Promise 6: a dear FX is a risk for a practised caster, and a cheap one is not."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from random import Random

from paradox_desk.base.numbers import percent
from paradox_desk.rules.analysis.playtest.builds import (
    BELIEF,
    example_of,
    made,
    with_fx,
    with_level,
)
from paradox_desk.rules.analysis.playtest.findings import Check, Finding, Measure, Promise, Report
from paradox_desk.rules.characters.actor import Actor, ActorInPlay
from paradox_desk.rules.characters.fx import FX, Casting, Reach
from paradox_desk.rules.paradigm.building.pricing import difficulty_line, price
from paradox_desk.rules.paradigm.magic.casting import casting_lines
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rolls.tests import Test, chance
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour, TraitBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook

_DEAR, _AT_MOST = 100, Fraction(3, 4)
_CHEAP, _AT_LEAST = 40, Fraction(9, 10)


def _run(rulebook: Rulebook, _: Random) -> Iterator[Report]:
    caster = ActorInPlay(Ref("Practised caster", "caster"), Actor(belief=BELIEF))
    caster = with_level(caster, TraitBehaviour.WILL, 5, rulebook)
    caster = with_level(caster, TraitBehaviour.FOCUS, 4, rulebook)
    lines = casting_lines(FX(casting=Casting.FOCUS), caster, rulebook)
    dear, cheap = (
        chance(Test("Focus test", lines, (difficulty_line(qi, rulebook),)), rulebook)
        for qi in (_DEAR, _CHEAP)
    )
    who = " and ".join(f"{line.label} {line.amount}" for line in lines)
    said = f"{who} cast {_DEAR} Qi {percent(dear)} of the time, and {_CHEAP} Qi {percent(cheap)}."
    yield Measure(Promise.CASTING_RISKS, said)
    for qi, odds, is_broken, title, limit in (
        (_DEAR, dear, dear > _AT_MOST, "A dear FX is too safe", f"at most {percent(_AT_MOST)}"),
        (_CHEAP, cheap, cheap < _AT_LEAST, "A cheap FX fails", f"at least {percent(_AT_LEAST)}"),
    ):
        if is_broken:
            example = example_of(with_fx(caster, (f"An FX of {qi} Qi", _costing(qi, rulebook))))
            text = f"The test for {qi} Qi is won {percent(odds)} of the time. It should be {limit}."
            rules = ("test_dice", "qi_per_difficulty")
            yield Finding(Promise.CASTING_RISKS, title, text, rules, (example,))


def _costing(qi: int, rulebook: Rulebook) -> FX | None:
    plain = made(rulebook, EffectBehaviour.CUSTOM, 1, Casting.FOCUS, Reach.SELF)
    if plain is None:
        return None
    typed = (replace(plain.effects[0], custom_qi=each) for each in range(1, 5 * qi))
    builds = (replace(plain, effects=(each,)) for each in typed)
    return next((each for each in builds if price(each, rulebook).qi == qi), None)


CHECK = Check("Casting", _run, 0.1)
