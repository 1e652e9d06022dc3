"""The records of play at the table, from which a step or a ritual resumes after quitting."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from paradox_desk.rules.table.sequence import ActionSequence
from paradox_desk.rules.table.state import Game, Scene, Seat, Table
from paradox_desk.rules.table.under_way import Fight
from paradox_desk.store.records.entries import CAMPAIGN, Mention, Record


@dataclass(frozen=True, kw_only=True)
class Party(Record):
    """The players' characters, who are in every scene of their game."""

    id: str = CAMPAIGN
    members: tuple[Mention, ...] = ()


@dataclass(frozen=True, kw_only=True)
class TableState(Record):
    id: str = CAMPAIGN
    table: Table = field(default_factory=Table)

    def for_players(self, public_name: Callable[[str], str | None]) -> Table:
        """The scene and who is in it. What is in progress draws on sheets, and is left out."""
        table = self.table
        seats = tuple(seat for seat in table.scene.seats if public_name(seat.who.id) is not None)
        if table.game is Game.PARADIGM:  # Who is on which side is for players to find out.
            seats = tuple(Seat(seat.who) for seat in seats)
        scene = table.scene
        things = tuple(each for each in scene.things if public_name(each.id) is not None)
        acted = tuple(s.who.id for s in seats if table.fight and s.who.id in table.fight.acted)
        return replace(
            table,
            scene=Scene(title=scene.title, agenda=scene.agenda, seats=seats, things=things),
            used_this_session=(),
            sequence=ActionSequence(steps=table.sequence.steps),
            fight=Fight(turn=table.fight.turn, acted=acted) if table.fight else None,
            ritual=None,
            magic=(),
            waiting=(),
            stand_ins=(),
        )
