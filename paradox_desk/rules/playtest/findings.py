"""The promises, and what a check says about them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from random import Random

from paradox_desk.rules.paradigm.actor import Actor
from paradox_desk.rules.paradigm.fx import FX
from paradox_desk.rules.paradox.agent import Agent
from paradox_desk.rules.paradox.toolkit import ExplicitStep
from paradox_desk.rules.rulebook import Rulebook


class Promise(Enum):
    PARTS_MATTER = 1, "Every part does something"
    NOTHING_FREE = 2, "Nothing is free"
    STEPS_PAY = 3, "An Explicit Step is worth its Cool"
    STYLES_EVEN = 4, "No way of fighting rules"
    BEST_BEATABLE = 5, "The best legal build is beatable"
    CASTING_RISKS = 6, "Casting is a risk"

    def __init__(self, number: int, title: str) -> None:
        self.number, self.title = number, title


@dataclass(frozen=True)
class Example:
    """A build that shows a finding. A character `holds` its Steps or its FX."""

    name: str
    build: ExplicitStep | FX | Agent | Actor
    holds: tuple["Example", ...] = ()


@dataclass(frozen=True)
class Finding:
    """A broken promise. `text` gives the figures, and `rules` the keys of those to look at."""

    promise: Promise
    title: str
    text: str
    rules: tuple[str, ...] = ()
    examples: tuple[Example, ...] = ()


@dataclass(frozen=True)
class Measure:
    """What a check tried and saw, in a sentence. It is shown whether or not the promise holds."""

    promise: Promise
    text: str


Report = Finding | Measure | float
"""A float is the share of the check that is done. One comes at least every 50 ms or so."""


@dataclass(frozen=True)
class Check:
    """`seconds` is roughly how long it takes, which sets its share of the progress."""

    doing: str
    run: Callable[[Rulebook, Random], Iterator[Report]]
    seconds: float = 1
