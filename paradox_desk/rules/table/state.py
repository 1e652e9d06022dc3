"""The stored state of the table: the scene, who is in it, and what is in progress."""

from dataclasses import dataclass, field
from enum import StrEnum

from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.reasons import Ref, Words
from paradox_desk.rules.table.sequence import ActionSequence, FreeStepCount, Used
from paradox_desk.rules.table.stand_ins import StandIn
from paradox_desk.rules.table.under_way import Fight, Ritual
from paradox_desk.rules.table.waiting import Waiting


class Game(StrEnum):
    PARADOX = "paradox"
    PARADIGM = "paradigm"


class Role(StrEnum):
    """Paradigm has only two sides: OPPONENT, and everyone else."""

    AGENT = "agent"
    FOCUS = "focus"
    VOICE = "voice"
    OPPONENT = "opponent"


@dataclass(frozen=True)
class Seat:
    who: Ref
    role: Role = Role.AGENT


@dataclass(frozen=True, kw_only=True)
class Scene:
    """A planned scene's title and Agenda are as secret as its plan, whose id they carry.

    Characters have `seats`, with a sheet or without. `things` are places, items and factions.
    """

    title: Words = field(default_factory=Words)
    agenda: Words = field(default_factory=Words)
    seats: tuple[Seat, ...] = ()
    things: tuple[Ref, ...] = ()
    entered: tuple[str, ...] = ()
    used: tuple[Used, ...] = ()
    tallies: tuple[FreeStepCount, ...] = ()

    @property
    def present(self) -> dict[str, Ref]:
        """By id, all that has a card and can be aimed at: characters, and then things."""
        return {ref.id: ref for ref in (*(seat.who for seat in self.seats), *self.things)}

    def tally(self, who: str, step: str) -> FreeStepCount:
        """A corrected roll can leave an older one beside the newest."""
        own = (each for each in self.tallies if (each.who, each.step) == (who, step))
        return max(own, key=lambda each: each.rolls, default=FreeStepCount(who, step))

    def role_of(self, id: str) -> Role | None:
        return next((seat.role for seat in self.seats if seat.who.id == id), None)


@dataclass(frozen=True, kw_only=True)
class Table:
    """`clock` counts Paradigm's turns. `magic` is in force on places and items, present or not.

    `date` is the date in the world, as a WorldDate reads, and `minutes_past` how far into it play
    has come.
    """

    game: Game = Game.PARADOX
    narrator: str = ""
    session: int = 0
    in_session: bool = False
    used_this_session: tuple[Used, ...] = ()
    scene: Scene = field(default_factory=Scene)
    sequence: ActionSequence = field(default_factory=ActionSequence)
    clock: int = 0
    date: str = ""
    minutes_past: int = 0
    fight: Fight | None = None
    ritual: Ritual | None = None
    magic: tuple[Magic, ...] = ()
    waiting: tuple[Waiting, ...] = ()
    stand_ins: tuple[StandIn, ...] = ()
    castings: int = 0
    """How many there have been, which numbers each outlay of Qi."""
