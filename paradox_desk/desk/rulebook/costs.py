"""The cost of thousands of FX at a time."""

from fractions import Fraction
from functools import cache
from math import lcm
from typing import NamedTuple

from paradox_desk.rules.paradigm.fx import FX, Casting, EffectPick, Reach
from paradox_desk.rules.paradigm.paradigm_rules import ModifierBehaviour
from paradox_desk.rules.paradigm.pricing import ModifierLine, price, price_of
from paradox_desk.rules.picks import Pick
from paradox_desk.rules.reasons import Line, total
from paradox_desk.rules.rulebook import Rulebook

_CONDITIONAL = (
    ModifierBehaviour.CIRCUMSTANCE,
    ModifierBehaviour.WICKED,
    ModifierBehaviour.RIGHTEOUS,
)


class Cost(NamedTuple):
    qi: int
    difficulty: int
    points: int
    passes_discount_limit: bool


class Costs:
    """Few FX are alike, but they are made of few parts. The rules price each part and sum once."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook, rules = rulebook, rulebook.paradigm
        self._whole = lcm(*(each.value.denominator for each in rules.modifiers))
        self._limit = int(rules.discount_limit.value * self._whole)
        self._conditional = {e.key for e in rules.modifiers if e.behaviour in _CONDITIONAL}
        self._base, self._shares = cache(self._find_base), cache(self._find_shares)
        self._figures, self._line = cache(self._find_figures), cache(self._find_line)

    def of(self, fx: FX) -> Cost:
        base = markups = discounts = 0
        for effect in fx.effects:
            base += self._base(effect.key, effect.level, effect.custom_qi)
        picks = {pick.key: (pick.key, pick.level, pick.detail) for pick in fx.modifiers}
        # A circumstance is discounted once, so these are worth less together than apart.
        together = tuple(picks.pop(key) for key in self._conditional.intersection(picks))
        for group in (together, *zip(picks.values())):
            more, less = self._shares(group)
            markups, discounts = markups + more, discounts + less
        more, less = self._shares((), fx.casting, fx.reach)
        return Cost(*self._figures(base, markups + more, discounts + less), discounts > self._limit)

    def _find_base(self, key: str, level: int, custom_qi: int) -> int:
        alone = FX(effects=(EffectPick(key, level, custom_qi=custom_qi),))
        return total(price(alone, self._rulebook).effects)

    def _find_shares(
        self,
        picks: tuple[tuple[str, int, str], ...],
        casting: Casting = Casting.AUTOMATIC,
        reach: Reach = Reach.SELF,
    ) -> tuple[int, int]:
        """The markups and the discounts, in whole numbers of a common part."""
        alone = FX(casting=casting, reach=reach, modifiers=tuple(Pick(*each) for each in picks))
        shares = [int(line.value * self._whole) for line in price(alone, self._rulebook).modifiers]
        return sum(each for each in shares if each > 0), -sum(each for each in shares if each < 0)

    def _find_line(self, share: int) -> ModifierLine:
        return ModifierLine("", Fraction(share, self._whole), "")

    def _find_figures(self, base: int, markups: int, discounts: int) -> tuple[int, int, int]:
        sums = self._line(markups), self._line(-discounts)
        method = self._rulebook.paradigm.cost_method.value
        cost = price_of((Line("", base),), sums, method, self._rulebook)
        return cost.qi, cost.difficulty, cost.points
