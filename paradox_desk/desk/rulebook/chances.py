"""The chance to cast, for thousands of FX at a time."""

from fractions import Fraction

from paradox_desk.rules.paradigm.casting import CastingPlan
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rulebook import Rulebook


class Chances:
    """Plans whose tests have the same margins have the same chance, and few margins occur."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._known: dict[tuple[tuple[int, bool], ...], Fraction] = {}

    def of(self, plan: CastingPlan) -> Fraction:
        margins = tuple((total(t.against) - total(t.lines), t.opposed) for t in plan.tests)
        if margins not in self._known:
            self._known[margins] = plan.chance(self._rulebook)
        return self._known[margins]
