"""What the log holds: things that happened, with the numbers as they were rolled.

An event names entries only through `Ref`, and sheet values only through `Line`, because those
are what the players' reader knows how to hide.
"""

from dataclasses import dataclass

from paradox_desk.rules.paradigm.tests import TestResult
from paradox_desk.rules.paradox.roll import RollResult
from paradox_desk.rules.reasons import Line, Ref


@dataclass(frozen=True, kw_only=True)
class Event:
    """A subclass is stored under its class name, so renaming one needs a migration."""

    who: Ref | None = None


@dataclass(frozen=True, kw_only=True)
class StepRolled(Event):
    step: Ref | None
    advantage: tuple[Line, ...]
    result: RollResult
    real_dice: bool = False


@dataclass(frozen=True, kw_only=True)
class TestRolled(Event):
    fx: Ref | None = None
    result: TestResult
    real_dice: bool = False


@dataclass(frozen=True, kw_only=True)
class CastWithoutTest(Event):
    fx: Ref


@dataclass(frozen=True, kw_only=True)
class DeedRecorded(Event):
    """`deed` is labelled with what was done; `score` is the Actor's score after it."""

    deed: Line
    score: Line
    fate: str = ""
