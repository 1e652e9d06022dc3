"""Moves between fights: waiting, resting, and letting magic go."""

from dataclasses import dataclass

from paradox_desk.base.refusal import Refusal, require_range
from paradox_desk.rules.paradigm.basics.events import MagicEnded, TimePassed
from paradox_desk.rules.paradigm.basics.health import change_health
from paradox_desk.rules.paradigm.basics.interruptions import stop_constant
from paradox_desk.rules.paradigm.basics.magic_in_force import end_magic, held_qi, pass_minutes
from paradox_desk.rules.paradigm.basics.turns import require_peace
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.paradigm import TraitBehaviour
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.held_qi import ELSEWHERE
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
    """A night's rest for everyone in the scene. Qi that magic still holds does not return."""

    name = "Rest for the Night"
    reaches_the_absent = True

    def make(self, play: Play, source: DiceSource) -> None:
        require_peace(play)
        minutes = play.rulebook.paradigm.rest_minutes.value
        play.tell(TimePassed(minutes=minutes, rested=True))
        resting = [id for id in play.actors if play.table.scene.role_of(id)]
        for id in resting:
            stop_constant(play, id)
        sleep_until_morning(play, minutes)
        pass_minutes(play, minutes)
        for id in resting:
            if not (actor := play.actors[id]).state.morality.fate:
                play.set_actor(id, qi_spent=min(held_qi(play, id), actor.state.qi_spent))
                if actor.state.damage:
                    change_health(play, id, actor.level(TraitBehaviour.BODY, play.rulebook))


@dataclass(frozen=True)
class LetGo(Move):
    """End what one FX has left on an Actor, who need not be in the scene."""

    name = "End Magic"
    reaches_the_absent = True
    who: str
    fx: str

    def make(self, play: Play, source: DiceSource) -> None:
        if self.who not in play.actors:
            raise Refusal("That magic is no longer in force.")
        end_magic(play, self.who, lambda magic: magic.sheet == self.fx)


@dataclass(frozen=True)
class LetGoElsewhere(Move):
    """In a player's own file, say that the Table's magic has ended, so a rest returns its Qi."""

    name = "Release Held Qi"
    who: str

    def make(self, play: Play, source: DiceSource) -> None:
        actor = play.actor(self.who)
        play.set_actor(self.who, qi_held_elsewhere=0)
        play.tell(MagicEnded(who=actor.ref, fx=Ref(ELSEWHERE)))
