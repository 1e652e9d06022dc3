"""What many fights add up to, each figure with its margin."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from paradox_desk.base.numbers import percent

_Z = 1.96
"""A margin holds the true figure 19 times in 20."""


class Result(StrEnum):
    """For the allies."""

    WON = "won"
    UNDECIDED = "undecided"
    LOST = "lost"


class Toll(NamedTuple):
    """What a fight took from one Actor. `uses` are stored uses of rituals."""

    fell: bool
    health: int
    qi: int
    uses: int
    actions: tuple[str, ...] = ()


@dataclass(frozen=True)
class FightOutcome:
    """How one simulated fight ended.

    `tolls` are the allies' and then the opponents', in the order that they were given.
    """

    result: Result
    turns: int
    tolls: tuple[Toll, ...]


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return max(self.high - self.mean, self.mean - self.low)

    def as_share(self) -> str:
        """Such as "62% ± 3"."""
        return f"{percent(Fraction(self.mean))} ± {max(round(100 * self.margin), 1)}"

    def as_mean(self) -> str:
        return f"{self.mean:.1f} ± {self.margin:.1f}"


def share(count: int, runs: int) -> Estimate:
    """By Wilson's interval, which does not claim certainty when every run went one way."""
    if not runs:
        return Estimate(0, 0, 1)
    seen, doubt = count / runs, _Z**2 / runs
    centre = (seen + doubt / 2) / (1 + doubt)
    half = _Z * sqrt(seen * (1 - seen) / runs + doubt / (4 * runs)) / (1 + doubt)
    return Estimate(seen, max(centre - half, 0), min(centre + half, 1))


def mean(counts: Counter[int]) -> Estimate:
    """Of values, by how often each came."""
    runs = counts.total()
    middle = sum(value * times for value, times in counts.items()) / max(runs, 1)
    spread = sum((value - middle) ** 2 * times for value, times in counts.items())
    half = _Z * sqrt(spread / (runs - 1) / runs) if runs > 1 else middle
    return Estimate(middle, max(middle - half, 0), middle + half)


class Tolls:
    """One Actor's, over all the fights."""

    def __init__(self) -> None:
        self.falls = 0
        self.health, self.qi, self.uses = Counter[int](), Counter[int](), Counter[int]()
        self.actions = Counter[str]()

    def add(self, toll: Toll) -> None:
        self.falls += toll.fell
        self.health[toll.health] += 1
        self.qi[toll.qi] += 1
        self.uses[toll.uses] += 1
        self.actions.update(toll.actions)

    @property
    def fell(self) -> Estimate:
        return share(self.falls, self.health.total())

    def habits(self, most: int = 3) -> str:
        """Such as "Pistol 70%, Dodge 30%"."""
        commonest, whole = self.actions.most_common(most), self.actions.total()
        return ", ".join(f"{name} {percent(Fraction(n, whole))}" for name, n in commonest)


class FightTally:
    """The running totals of many simulated fights."""

    def __init__(self) -> None:
        self.results = Counter[Result]()
        self.lengths = Counter[tuple[int, Result]]()
        self.tolls: list[Tolls] = []

    def add(self, outcome: FightOutcome) -> None:
        self.results[outcome.result] += 1
        self.lengths[outcome.turns, outcome.result] += 1
        self.tolls = self.tolls or [Tolls() for _ in outcome.tolls]
        for tolls, toll in zip(self.tolls, outcome.tolls, strict=True):
            tolls.add(toll)

    @property
    def runs(self) -> int:
        return self.results.total()

    def share(self, result: Result) -> Estimate:
        return share(self.results[result], self.runs)

    @property
    def turns(self) -> Estimate:
        counts = Counter[int]()
        for (turns, _), times in self.lengths.items():
            counts[turns] += times
        return mean(counts)
