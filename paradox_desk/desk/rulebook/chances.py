"""The chance to cast, for thousands of FX at a time."""

from fractions import Fraction

from paradox_desk.rules.paradigm.casting import CastingPlan
from paradox_desk.rules.paradigm.tests import Test
from paradox_desk.rules.reasons import Line, total
from paradox_desk.rules.rulebook import Rulebook


class Chances:
    """Plans whose tests have the same margins have the same chance, and few margins occur."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._known: dict[tuple[tuple[int, bool], ...], Fraction] = {}

    def of(self, plan: CastingPlan, harder_by: int = 0) -> Fraction:
        """`harder_by` is added to the casting test's difficulty, if the cost sets that."""
        cast, by_cost = plan.cast, self._rulebook.paradigm.qi_per_difficulty.key
        if harder_by and cast and cast.against[0].rule == by_cost:
            cast = Test(cast.name, cast.lines, (*cast.against, Line("", harder_by)))
            plan = CastingPlan(cast, plan.hit, plan.contest, plan.assumes)
        margins = tuple((total(t.against) - total(t.lines), t.opposed) for t in plan.tests)
        if margins not in self._known:
            self._known[margins] = plan.chance(self._rulebook)
        return self._known[margins]
