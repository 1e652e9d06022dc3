"""What happens in a step of Paradox, for the log."""

from dataclasses import dataclass

from paradox_desk.rules.events import Event
from paradox_desk.rules.reasons import Line, Ref


@dataclass(frozen=True, kw_only=True)
class StepTaken(Event):
    step: Ref
    cost: Line
    moment: str = ""
    as_sidestep: bool = False


@dataclass(frozen=True, kw_only=True)
class StepWithdrawn(Event):
    step: Ref


@dataclass(frozen=True, kw_only=True)
class StepDenied(Event):
    step: Ref
    reason: str


@dataclass(frozen=True, kw_only=True)
class ConditionLanded(Event):
    condition: str
    subject: Ref | None


@dataclass(frozen=True, kw_only=True)
class ConditionShared(Event):
    condition: str
    subject: Ref


@dataclass(frozen=True, kw_only=True)
class TroubleSwapped(Event):
    listed: str
    trouble: str


@dataclass(frozen=True, kw_only=True)
class TroubleLanded(Event):
    trouble: str


@dataclass(frozen=True, kw_only=True)
class CoolMoved(Event):
    """`change` is labelled with why."""

    change: Line


@dataclass(frozen=True, kw_only=True)
class AwesomeChanged(Event):
    change: Line


@dataclass(frozen=True, kw_only=True)
class SequenceEnded(Event):
    pressed: bool
