"""Moves that begin a fight and end its turns."""

from dataclasses import dataclass

from paradox_desk.rules.paradigm.basics.effects import every_behaviour
from paradox_desk.rules.paradigm.basics.events import TurnBegan, TurnPassed
from paradox_desk.rules.paradigm.basics.health import is_standing
from paradox_desk.rules.paradigm.basics.interruptions import fall
from paradox_desk.rules.paradigm.basics.magic_in_force import expire
from paradox_desk.rules.paradigm.basics.turns import (
    begin_turn,
    do_nothing,
    lose_action,
    require_fight,
    require_peace,
)
from paradox_desk.rules.paradigm.magic.cast import finish_concentrating
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.under_way import Fight


@dataclass(frozen=True)
class BeginFight(Move):
    name = "Begin a Fight"

    def make(self, play: Play, source: DiceSource) -> None:
        require_peace(play)
        begin_turn(play, Fight())


@dataclass(frozen=True)
class PassTurn(Move):
    name = "Pass"
    who: str

    def make(self, play: Play, source: DiceSource) -> None:
        require_fight(play)
        play.tell(TurnPassed(who=play.ref(self.who)))
        do_nothing(play, self.who)


@dataclass(frozen=True)
class EndTurn(Move):
    """Lands what took a full turn, and settles held damage. The `last` ends the fight."""

    name = "End the Turn"
    last: bool = False

    def make(self, play: Play, source: DiceSource) -> None:
        acted = require_fight(play).acted
        # The clock moves first, so that brief magic which lands now lasts through the next turn.
        play.set_table(clock=play.table.clock + 1)
        for id, actor in play.actors.items():
            if not is_standing(actor, play):  # A deed, or Health typed on the sheet, is no move.
                fall(play, id)
            if id not in acted:
                lose_action(play, id)
        finish_concentrating(play, source)
        for behaviour in every_behaviour():
            behaviour.end_turn(play, source)
        if self.last:
            play.set_table(fight=None)
            expire(play)
            play.tell(TurnBegan(number=0))
        else:
            begin_turn(play, require_fight(play).next_turn())
