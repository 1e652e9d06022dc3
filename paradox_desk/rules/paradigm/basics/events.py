"""What happens in a fight or a ritual of Paradigm, for the log."""

from dataclasses import dataclass
from enum import StrEnum

from paradox_desk.rules.events import Event
from paradox_desk.rules.reasons import Line, Ref, Words


class Paid(StrEnum):
    QI = "casts"
    STORED_USE = "releases"
    UPKEEP = "keeps up"  # Only in the logs of earlier releases.
    AHEAD = "concentrates on"


@dataclass(frozen=True, kw_only=True)
class FXCast(Event):
    fx: Ref
    subjects: tuple[Ref, ...]
    cost: Line
    paid: Paid


@dataclass(frozen=True, kw_only=True)
class MagicWorked(Event):
    """`who` is its subject."""

    fx: Ref
    what: Words


@dataclass(frozen=True, kw_only=True)
class MagicFailed(Event):
    """`who` resisted it, or was beyond its stored result."""

    fx: Ref
    resisted: bool


@dataclass(frozen=True, kw_only=True)
class MagicEnded(Event):
    fx: Ref


class Loss(StrEnum):
    HURT = "hurt"
    HELD = "held"
    THWARTED = "thwarted"


@dataclass(frozen=True, kw_only=True)
class CastingLost(Event):
    """An FX that took a full turn never landed."""

    fx: Ref
    why: Loss


@dataclass(frozen=True, kw_only=True)
class QiReturned(Event):
    """Only in the logs of earlier releases."""

    qi: Line


@dataclass(frozen=True, kw_only=True)
class QiChanged(Event):
    """Qi was given or taken by hand."""

    qi: Line


class Manoeuvre(StrEnum):
    DODGED = "dodged"
    WAITED = "waited"  # Only in the logs of earlier releases, as is SILENCED.
    SPOTTED = "spotted"
    PINNED = "pinned"
    SILENCED = "silenced"
    LET_GO = "let go"
    BROKE_FREE = "broke free"
    DISARMED = "disarmed"
    COVERED = "covered"
    COVER_LOST = "cover lost"
    TIED = "tied"
    UNTIED = "untied"
    GAGGED = "gagged"
    UNGAGGED = "ungagged"


@dataclass(frozen=True, kw_only=True)
class Manoeuvred(Event):
    what: Manoeuvre
    subject: Ref | None = None
    weapon: str = ""


@dataclass(frozen=True, kw_only=True)
class Attacked(Event):
    subject: Ref
    weapon: str


@dataclass(frozen=True, kw_only=True)
class HealthChanged(Event):
    """`change` is negative for damage, after what Protect `stopped`.

    A `wound` of Lasting Damage kept some from returning or, in an older log, took it.
    """

    change: int
    stopped: int = 0
    out: bool = False
    wound: bool = False


@dataclass(frozen=True, kw_only=True)
class DamageHeld(Event):
    guardian: Ref
    amount: int


@dataclass(frozen=True, kw_only=True)
class DamageCancelled(Event):
    amount: int
    of: int


@dataclass(frozen=True, kw_only=True)
class TetherTaken(Event):
    """It came from the `giver`, or else from the subject's own person."""

    subject: Ref
    giver: Ref | None = None


@dataclass(frozen=True, kw_only=True)
class TurnPassed(Event):
    pass


@dataclass(frozen=True, kw_only=True)
class TurnBegan(Event):
    """Number 0 is the end of the fight."""

    number: int


@dataclass(frozen=True, kw_only=True)
class TimePassed(Event):
    minutes: int
    rested: bool = False


@dataclass(frozen=True, kw_only=True)
class RitualGathered(Event):
    fx: Ref
    circle: tuple[Ref, ...]
    cost: Line
    minutes: int
    rite: Words


@dataclass(frozen=True, kw_only=True)
class RitualRestarted(Event):
    fx: Ref
    minutes: int


@dataclass(frozen=True, kw_only=True)
class RitualEnded(Event):
    fx: Ref
    stored: bool


@dataclass(frozen=True, kw_only=True)
class UseDiscarded(Event):
    fx: Ref
