"""Moves between fights: waiting, resting, and letting magic go."""

from dataclasses import dataclass

from paradox_desk.base.refusal import require_range
from paradox_desk.rules.paradigm.basics.events import TimePassed
from paradox_desk.rules.paradigm.basics.health import change_health
from paradox_desk.rules.paradigm.basics.interruptions import stop_constant
from paradox_desk.rules.paradigm.basics.magic_in_force import end_magic, pass_minutes
from paradox_desk.rules.paradigm.basics.turns import require_peace
from paradox_desk.rules.rulebook.paradigm import TraitBehaviour
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.world_time import sleep_until_morning

LONGEST_WAIT = 1_000_000


@dataclass(frozen=True)
class PassTime(Move):
    name = "Let Time Pass"
    minutes: int

    def make(self, play: Play, source: DiceSource) -> None:
        require_peace(play)
        require_range("The minutes that pass", self.minutes, 1, LONGEST_WAIT)
        play.tell(TimePassed(minutes=self.minutes))
        pass_minutes(play, self.minutes)


@dataclass(frozen=True)
class Rest(Move):
    """A night's rest for everyone in the scene."""

    name = "Rest for the Night"

    def make(self, play: Play, source: DiceSource) -> None:
        require_peace(play)
        minutes = play.rulebook.paradigm.rest_minutes.value
        play.tell(TimePassed(minutes=minutes, rested=True))
        for id in play.actors:
            stop_constant(play, id)
        sleep_until_morning(play, minutes)
        pass_minutes(play, minutes)
        for id, actor in play.actors.items():
            if not actor.state.morality.fate:
                play.set_actor(id, qi_spent=0)
                if actor.state.damage:
                    change_health(play, id, actor.level(TraitBehaviour.BODY, play.rulebook))


@dataclass(frozen=True)
class LetGo(Move):
    """End what one FX has left on an Actor."""

    name = "End Magic"
    who: str
    fx: str

    def make(self, play: Play, source: DiceSource) -> None:
        play.actor(self.who)
        end_magic(play, self.who, lambda magic: magic.sheet == self.fx)
