"""Timing, and the table that every benchmark prints."""

from dataclasses import dataclass
from time import perf_counter


@dataclass(frozen=True)
class Figure:
    """A measurement beside its goal, and beside a baseline taken in the same run."""

    name: str
    value: float
    goal: float
    unit: str = "ms"
    baseline: str = ""

    def __str__(self):
        verdict = "met" if self.value <= self.goal else "MISSED"
        value, goal = f"{self.value:.2f} {self.unit}", f"{self.goal:g} {self.unit}"
        return f"| {self.name} | {value} | {goal} | {verdict} | {self.baseline} |"


def milliseconds(action):
    began = perf_counter()
    action()
    return (perf_counter() - began) * 1000


def p95(action, runs=40):
    """The 95th percentile, in milliseconds."""
    return percentile([milliseconds(action) for _ in range(runs)])


def percentile(times):
    return sorted(times)[round(0.95 * len(times)) - 1]
