"""Taking a Tether from someone, and handing it on."""

from dataclasses import dataclass

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.paradigm.basics.aiming import someone_else
from paradox_desk.rules.paradigm.basics.events import TetherTaken
from paradox_desk.rules.paradigm.basics.health import is_standing
from paradox_desk.rules.paradigm.basics.turns import act
from paradox_desk.rules.paradigm.fight.attacks import ActorMove, Assault
from paradox_desk.rules.paradigm.fight.grappling import grab_test, pass_tether
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Play


@dataclass(frozen=True)
class TakeTether(Assault):
    """By Grapple or Disarm if the subject `resists`, and else as the Operator rules it found."""

    name = "Take a Tether"
    resists: bool = True
    call: int = 0

    def test(self, play: Play) -> Test:
        return grab_test(play, self.who, self.subject, self.call)

    def tests(self, play: Play) -> tuple[Test, ...]:
        taker, subject = play.actor(self.who), someone_else(play, self.who, self.subject)
        if self.subject in {tether.id for tether in taker.state.tethers}:
            raise Refusal(f"{taker.ref.name} already holds a Tether to {subject.ref.name}.")
        return super().tests(play) if self.resists and is_standing(subject, play) else ()

    def make(self, play: Play, source: DiceSource) -> None:
        test = self.begin(play) if self.tests(play) else None
        taker = play.actor(self.who) if test else act(play, self.who)
        if test is None or self.attempt(play, source, test, "Snatches at a Tether"):
            subject = play.ref(self.subject)
            play.set_actor(self.who, tethers=(*taker.state.tethers, subject))
            play.tell(TetherTaken(who=taker.ref, subject=subject))


@dataclass(frozen=True)
class HandOn(ActorMove):
    """`tether` is the id of the one it was taken from."""

    name = "Hand On a Tether"
    subject: str
    tether: str

    def tests(self, play: Play) -> tuple[Test, ...]:
        self._tether(play)
        return ()

    def make(self, play: Play, source: DiceSource) -> None:
        tether = self._tether(play)
        act(play, self.who)
        pass_tether(play, self.who, self.subject, tether)

    def _tether(self, play: Play) -> Ref:
        giver, taker = play.actor(self.who), someone_else(play, self.who, self.subject)
        if any(each.id == self.tether for each in taker.state.tethers):
            raise Refusal(f"{taker.ref.name} already holds such a Tether.")
        for tether in giver.state.tethers:
            if tether.id == self.tether:
                return tether
        raise Refusal(f"{giver.ref.name} holds no such Tether.")
