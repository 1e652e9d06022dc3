"""The moves of the play session in hand, kept so that a corrected roll can be followed through."""

from dataclasses import dataclass

from paradox_desk.rules.table.dice_source import Throw
from paradox_desk.rules.table.stand_ins import Alone
from paradox_desk.rules.table.state import Table
from paradox_desk.store.records.entries import CAMPAIGN, ActorPlay, AgentPlay, Fact, Local, Record
from paradox_desk.store.records.play import TableState


@dataclass(frozen=True)
class Snapshot:
    table: Table
    agents: tuple[AgentPlay, ...]
    actors: tuple[ActorPlay, ...]

    @property
    def records(self) -> tuple[Record, ...]:
        return (TableState(table=self.table), *self.agents, *self.actors)


@dataclass(frozen=True)
class Rewritten:
    """The facts on one card, before and after a move."""

    id: str
    before: tuple[Fact, ...]
    after: tuple[Fact, ...]


@dataclass(frozen=True, kw_only=True)
class MadeMove(Local):
    """A move that was made, with its dice and the state before and after it.

    Its id is its number in the session. With no `move_type` it is a step's fallout.

    It wrote `logged` lines of the log, from the number `start`.
    """

    move_type: str = ""
    move: str = ""
    alone: Alone | None = None
    throws: tuple[Throw, ...] = ()
    before: Snapshot
    after: Snapshot
    cards: tuple[Rewritten, ...] = ()
    start: int
    logged: int

    @property
    def lines(self) -> range:
        return range(self.start, self.start + self.logged)


@dataclass(frozen=True, kw_only=True)
class MoveCount(Local):
    id: str = CAMPAIGN
    count: int = 0
