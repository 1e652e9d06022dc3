"""One thing that a change of rules would do, old beside new."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from paradox_desk.base.numbers import percent, plain
from paradox_desk.rules.reasons import Problem


class ConsequenceKind(StrEnum):
    """What sort of thing a change of rules would do. The gravest first."""

    BUDGET = "Over budget"
    FLAG = "Newly flagged"
    COST = "Costs"
    CHANCE = "Chances"
    SHEET = "Other figures"


class Consequence(NamedTuple):
    """`harder` is None for a change that is neither for nor against its owner."""

    topic: ConsequenceKind
    name: str
    owner: str
    what: str
    old: str
    new: str
    harder: bool | None = None


class Subject(NamedTuple):
    """A character, Step or FX. Each comparison gives a consequence only if there is one."""

    name: str
    owner: str = ""

    def says(
        self, topic: ConsequenceKind, what: str, old: str, new: str, harder: bool | None = None
    ) -> list[Consequence]:
        if old == new:
            return []
        return [Consequence(topic, self.name, self.owner, what, old, new, harder)]

    def cost(self, unit: str, old: int, new: int) -> list[Consequence]:
        return self.says(ConsequenceKind.COST, "Cost", f"{old} {unit}", f"{new} {unit}", new > old)

    def figure(self, what: str, old: int, new: int) -> list[Consequence]:
        return self.says(ConsequenceKind.SHEET, what, plain(old), plain(new), new < old)

    def chance(self, what: str, old: Fraction | None, new: Fraction | None) -> list[Consequence]:
        before, after = chance_in_words(old), chance_in_words(new)
        if old is not None and new is not None and before == after and old != new:
            before, after = f"{float(old) * 100:.6g}%", f"{float(new) * 100:.6g}%"
        return self.says(ConsequenceKind.CHANCE, what, before, after, (new or 0) < (old or 0))

    def flags(self, old: Iterable[Problem], new: Iterable[Problem]) -> Iterator[Consequence]:
        """A flag that was there already, in other words or figures, is not new."""
        if now := list(new):
            before = list(old)
            further = Counter(each.rule for each in now) - Counter(each.rule for each in before)
            for problem in now:
                if further[problem.rule] and problem not in before:
                    yield from self.says(ConsequenceKind.FLAG, problem.text, "", "flagged", True)


def chance_in_words(chance: Fraction | None) -> str:
    """An FX that cannot work has none."""
    return "–" if chance is None else percent(chance)
