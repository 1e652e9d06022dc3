"""The chance to cast, for thousands of FX at a time."""

from collections.abc import Hashable
from fractions import Fraction
from functools import cache
from math import prod
from typing import NamedTuple

from paradox_desk.rules.paradigm.actor import Actor, ActorInPlay, Level
from paradox_desk.rules.paradigm.casting import SEEKING, casting_lines, plan_casting
from paradox_desk.rules.paradigm.fx import FX, EffectPick
from paradox_desk.rules.paradigm.paradigm_rules import EffectBehaviour, ModifierBehaviour
from paradox_desk.rules.paradigm.tests import Test, chance
from paradox_desk.rules.picks import Pick
from paradox_desk.rules.reasons import Line, Ref, total
from paradox_desk.rules.rulebook import Rulebook

_BRINGS_A_TEST = (ModifierBehaviour.BASED_ON_WILL, ModifierBehaviour.MORAL_CONTEST)
_RIGHT = "right_and_wicked"


class _Form(NamedTuple):
    """A test for any caster, who adds what `draws_on` names. None is the cost's difficulty."""

    draws_on: tuple[str, ...]
    against: int | None
    opposed: bool
    is_casting: bool


class Chances:
    """FX of one shape take the same tests. The rules plan each shape and weigh each margin once."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook, rules = rulebook, rulebook.paradigm
        # All that an effect or a modifier does to which tests are taken.
        self._shape_of: dict[str, Hashable] = {
            **{e.key: "aimed" for e in rules.effects if e.hostile and e.behaviour not in SEEKING},
            **{e.key: e.behaviour for e in rules.effects if e.behaviour is EffectBehaviour.SENSE},
            **{e.key: e.behaviour for e in rules.modifiers if e.behaviour in _BRINGS_A_TEST},
        }
        # With a level in everything, so that no line of a test is left out for being 0.
        levels = tuple(Level(each.key, 1) for each in rules.traits)
        self._anyone = ActorInPlay(Ref(""), Actor(levels=levels))
        self._forms: dict[Hashable, tuple[_Form, ...]] = {}
        self._levels: dict[str, dict[str, int]] = {}
        self._bonus, self._chance = cache(self._find_bonus), cache(self._find_chance)

    def of(self, fx: FX, caster: ActorInPlay, difficulty: int) -> Fraction:
        """`difficulty` is that which the FX's cost gives."""
        shape_of, levels = self._shape_of.get, self._levels_of(caster)
        picks: tuple[EffectPick | Pick, ...] = (*fx.effects, *fx.modifiers)
        # An FX with an impossible level is like no other.
        kinds = [shape_of(pick.key) if pick.level > 0 else fx for pick in picks]
        shape = fx.casting, fx.reach, frozenset([None, *kinds])
        forms = self._forms.get(shape)
        if forms is None:
            forms = self._forms[shape] = self._plan(fx)
        margins = []
        for draws_on, against, opposed, is_casting in forms:
            margin = difficulty if against is None else against
            for key in draws_on:
                margin -= levels[key]
            for pick in fx.effects if is_casting else ():
                margin -= self._bonus(pick.key, pick.level)
            margins.append((margin, opposed))
        return self._chance(tuple(margins))

    def _levels_of(self, caster: ActorInPlay) -> dict[str, int]:
        if caster.ref.id not in self._levels:
            levels = {each.key: each.ordinary for each in self._rulebook.paradigm.traits}
            levels |= {each.key: each.level for each in reversed(caster.actor.levels)}
            self._levels[caster.ref.id] = levels | {_RIGHT: caster.state.morality.right}
        return self._levels[caster.ref.id]

    def _plan(self, fx: FX) -> tuple[_Form, ...]:
        rules = self._rulebook.paradigm
        plan = plan_casting(fx, self._anyone, self._rulebook)
        own = {_RIGHT, *(each.key for each in rules.traits)}
        return tuple(
            _Form(
                tuple(line.rule for line in test.lines if line.rule in own),
                None
                if test.against[0].rule == rules.qi_per_difficulty.key
                else total(test.against),
                test.opposed,
                test is plan.cast,
            )
            for test in plan.tests
        )

    def _find_bonus(self, key: str, level: int) -> int:
        lines = casting_lines(FX(effects=(EffectPick(key, level),)), self._anyone, self._rulebook)
        return total(line for line in lines if line.rule == key)

    def _find_chance(self, margins: tuple[tuple[int, bool], ...]) -> Fraction:
        if len(margins) != 1:
            return prod((self._chance((each,)) for each in margins), start=Fraction(1))
        [(margin, opposed)] = margins
        return chance(Test("", (), (Line("", margin),), opposed), self._rulebook)
