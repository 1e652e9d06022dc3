"""What the log holds: things that happened, with the numbers as they were rolled.

An event names entries only through `Ref`, and takes from a sheet only through `Line` and `Words`,
because those are what the players' reader knows how to hide. These events belong to both games,
or to the dice; each game's own are beside its rules.
"""

from dataclasses import dataclass, field
from enum import StrEnum

from paradox_desk.rules.dice import Dice
from paradox_desk.rules.reasons import Line, Ref, Words
from paradox_desk.rules.rolls.steps import RollResult
from paradox_desk.rules.rolls.tests import TestResult


@dataclass(frozen=True, kw_only=True)
class Event:
    """A subclass is stored under its class name, so renaming one needs a migration.

    `key` is the line's own for good, though a correction changes its number. `retold` is the
    Narrator's wording of a line that has no words of its own to replace, filled in as it is read.
    """

    who: Ref | None = None
    key: str = field(default="", compare=False, repr=False)
    retold: str = field(default="", compare=False, repr=False)


@dataclass(frozen=True, kw_only=True)
class Rolled(Event):
    """One throw of the dice. The Narrator may have `corrected` it, or `overruled` its result."""

    real_dice: bool = False
    corrected: bool = False
    overruled: bool = False
    trial: bool = False
    """It was only tried, and is no part of play."""


class Purpose(StrEnum):
    STEP = "step"
    SIDESTEP = "sidestep"
    EXPLOIT = "exploit"


@dataclass(frozen=True, kw_only=True)
class StepRolled(Rolled):
    step: Ref | None
    advantage: tuple[Line, ...]
    result: RollResult
    purpose: Purpose = Purpose.STEP
    feature: Words = field(default_factory=Words)


@dataclass(frozen=True, kw_only=True)
class TestRolled(Rolled):
    fx: Ref | None = None
    result: TestResult


@dataclass(frozen=True, kw_only=True)
class AmountRolled(Rolled):
    """Damage or healing."""

    healing: bool
    dice: Dice
    faces: tuple[int, ...]
    total: int


@dataclass(frozen=True, kw_only=True)
class CastWithoutTest(Event):
    fx: Ref


@dataclass(frozen=True, kw_only=True)
class DeedRecorded(Event):
    """`deed` is labelled with what was done; `score` is the Actor's score after it."""

    deed: Line
    score: Line
    fate: str = ""


@dataclass(frozen=True, kw_only=True)
class SessionBegan(Event):
    number: int


@dataclass(frozen=True, kw_only=True)
class SessionEnded(Event):
    number: int


@dataclass(frozen=True, kw_only=True)
class SceneBegan(Event):
    title: Words
    agenda: Words


@dataclass(frozen=True, kw_only=True)
class CastChanged(Event):
    entered: bool


class FactChange(StrEnum):
    WRITTEN = "written"
    CONTESTED = "contested"
    SETTLED = "settled"
    STRUCK = "struck out"
    REVEALED = "revealed"
    TICKED = "ticked"


@dataclass(frozen=True, kw_only=True)
class FactChanged(Event):
    """A clock has `ticked` of its `boxes` afterwards. `cause` is what ticked it, if not a hand."""

    fact: str
    change: FactChange
    secret: bool = False
    boxes: int = 0
    ticked: int = 0
    cause: str = ""
    fact_id: str = field(default="", compare=False, repr=False)


@dataclass(frozen=True, kw_only=True)
class Jotted(Event):
    """A line of the story. `about` is where its links led, so that they can follow a rename."""

    text: str
    secret: bool = False
    about: tuple[Ref, ...] = ()


class Part(StrEnum):
    """What of an entry can be secret."""

    ENTRY = "entry"
    SHEET = "sheet"
    PASSAGE = "passage"
    FACT = "fact"
    RELATIONSHIP = "relationship"
    ALIAS = "alias"
    TAG = "tag"
    MAP = "map"
    COVERED = "covered"
    """Some of its map."""
    PIN = "pin"


@dataclass(frozen=True, kw_only=True)
class SecretRevealed(Event):
    """`who` holds it, and `other` is a relationship's other end, or what a pin stands for.

    Players get words that were `told` at the Table even while their entry is secret.
    """

    part: Part
    words: str = ""
    other: Ref | None = None
    is_clue: bool = False
    told: bool = False
    fact_id: str = field(default="", compare=False, repr=False)


@dataclass(frozen=True, kw_only=True)
class DateChanged(Event):
    """The campaign's date in the world, as a WorldDate reads. It is empty once it has none."""

    date: str
