"""What happens to magic after it is cast, for the log."""

from dataclasses import dataclass

from paradox_desk.rules.events import Event
from paradox_desk.rules.reasons import Ref, Words


@dataclass(frozen=True, kw_only=True)
class MagicCameToNothing(Event):
    """It was cast and it hit, but `who` had been healed already, or the like."""

    fx: Ref
    why: Words


@dataclass(frozen=True, kw_only=True)
class MagicWaits(Event):
    """`who` is its caster, so that players hear nothing of a secret character's curse."""

    fx: Ref
    on: Ref
    until: Words


@dataclass(frozen=True, kw_only=True)
class WaitingEnded(Event):
    """Unused. `who` is its caster, as when it began to wait."""

    fx: Ref
    on: Ref


@dataclass(frozen=True, kw_only=True)
class TriggerSprung(Event):
    """`who` is whom or what it waited on."""

    fx: Ref


@dataclass(frozen=True, kw_only=True)
class CharmUsed(Event):
    fx: Ref
    item: Ref
    subjects: tuple[Ref, ...]


@dataclass(frozen=True, kw_only=True)
class CharmHandedOn(Event):
    """`who` now bears it."""

    item: Ref


@dataclass(frozen=True, kw_only=True)
class Withstood(Event):
    """`who` forced a Ward, or threw magic off. In an older log they may not have `won`."""

    fx: Ref
    crossing: bool
    won: bool


@dataclass(frozen=True)
class Exchange:
    """As secret as the FX, by its words, and as its subject, whose id is `sheet`."""

    question: Words
    answer: Words
    sheet: str


@dataclass(frozen=True, kw_only=True)
class QuestionAnswered(Event):
    """`who` is the subject. `said` holds one exchange, or for players perhaps none."""

    fx: Ref
    said: tuple[Exchange, ...]


@dataclass(frozen=True, kw_only=True)
class ServantSent(Event):
    """Against a `foe`, on an `errand`, or with neither back to its master's side."""

    fx: Ref
    foe: Ref | None
    errand: Words


@dataclass(frozen=True, kw_only=True)
class ServantHurt(Event):
    """`who` is its master."""

    fx: Ref
    damage: int
    out: bool


@dataclass(frozen=True, kw_only=True)
class HelpSlept(Event):
    """`who` has more help than works in a fight, so some or all of this FX's has stopped."""

    magic: Ref
    wholly: bool
