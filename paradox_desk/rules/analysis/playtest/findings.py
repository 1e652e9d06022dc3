"""The promises, and what a check says about them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from random import Random

from paradox_desk.rules.characters.actor import Actor
from paradox_desk.rules.characters.agent import Agent
from paradox_desk.rules.characters.fx import FX
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.rules.rulebook.rulebook import Rulebook


class Promise(Enum):
    PARTS_MATTER = (
        1,
        "Every part does something",
        "Some play goes differently with each boon, drawback, markup, discount, level and degree.",
    )
    NOTHING_FREE = (
        2,
        "Nothing is free",
        "Adding an effect or a level never lowers the price or raises the chance of casting.",
    )
    STEPS_PAY = (
        3,
        "An Explicit Step is worth its Cool",
        "A well-made Step of 1 Cool is worth more than a Duty's Simple Step, and wins as often.",
    )
    STYLES_EVEN = (
        4,
        "No way of fighting rules",
        "A gunman, a brawler, a battle mage, a guardian and a ritualist each win 30% to 70% of "
        "their duels, which last 3 to 6 turns.",
    )
    BEST_BEATABLE = (
        5,
        "The best legal build is beatable",
        "Whatever its tactics, the best build without a flag wins at most 90% of duels against "
        "those five, and 25% against three gunmen. Some other build usually beats it.",
    )
    CASTING_RISKS = (
        6,
        "Casting is a risk",
        "WILL 5 and Focus 4 cast 100 Qi at most 75% of the time, and 40 Qi at least 90%.",
    )

    def __init__(self, number: int, title: str, means: str) -> None:
        self.number, self.title, self.means = number, title, means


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
    """`seconds` is roughly how long it takes, which sets its share of the progress.

    A promise that it names in `awaited_by` is not said to hold until this check has run too.
    """

    doing: str
    run: Callable[[Rulebook, Random], Iterator[Report]]
    seconds: float = 1
    awaited_by: Promise | None = None
