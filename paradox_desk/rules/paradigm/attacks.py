"""What an Actor does without magic: attacking, snatching a Tether, and any other test."""

from dataclasses import dataclass

from paradox_desk.rules.paradigm.actor import ActorInPlay
from paradox_desk.rules.paradigm.casting import contact_test, ranged_test
from paradox_desk.rules.paradigm.dice import parse_dice
from paradox_desk.rules.paradigm.events import Attacked, TetherTaken
from paradox_desk.rules.paradigm.health import hit, roll_amount
from paradox_desk.rules.paradigm.magic import take_test, with_bonuses
from paradox_desk.rules.paradigm.tests import Test
from paradox_desk.rules.paradigm.turns import act, why_not_able
from paradox_desk.rules.play.dice_source import DiceSource
from paradox_desk.rules.play.machine import Move, Play
from paradox_desk.rules.refusal import Refusal
from paradox_desk.rules.rule import require


def subject_of(play: Play, id: str) -> ActorInPlay:
    if not id:
        raise Refusal("Choose whom it is aimed at.")
    subject = play.actor(id)
    subject.state.morality.require_in_game(subject.ref.name)
    return subject


def _someone_else(play: Play, who: str, subject: str) -> ActorInPlay:
    if who == subject:
        raise Refusal("Choose someone else to aim it at.")
    return subject_of(play, subject)


@dataclass(frozen=True)
class ActorMove(Move):
    who: str

    def tests(self, play: Play) -> tuple[Test, ...]:
        """What the move will roll, with Bonuses, so that its odds can be shown first."""
        raise NotImplementedError


@dataclass(frozen=True)
class Attack(ActorMove):
    name = "Attack"
    subject: str
    weapon: str
    metres: int = 0

    def tests(self, play: Play) -> tuple[Test, ...]:
        return (with_bonuses(self._test(play), play.actor(self.who), play.actor(self.subject)),)

    def make(self, play: Play, source: DiceSource) -> None:
        test, weapon = self._test(play), require(play.rulebook.paradigm.weapons, self.weapon)
        attacker = act(play, self.who)
        play.tell(Attacked(who=attacker.ref, subject=play.ref(self.subject), weapon=weapon.name))
        if take_test(play, source, test, self.who, self.subject).won:
            hit(play, self.subject, roll_amount(play, source, attacker, parse_dice(weapon.dice)))
        else:
            source.spare_the_rest()

    def _test(self, play: Play) -> Test:
        attacker, subject = play.actor(self.who), _someone_else(play, self.who, self.subject)
        if require(play.rulebook.paradigm.weapons, self.weapon).ranged:
            return ranged_test(attacker, self.metres, play.rulebook)
        return contact_test(attacker, subject, play.rulebook)


@dataclass(frozen=True)
class TakeTether(ActorMove):
    """By Grapple or Disarm if the subject `resists`, and else as the Operator rules it found."""

    name = "Take a Tether"
    subject: str
    resists: bool = True

    def tests(self, play: Play) -> tuple[Test, ...]:
        taker, subject = play.actor(self.who), _someone_else(play, self.who, self.subject)
        if self.subject in {tether.id for tether in taker.state.tethers}:
            raise Refusal(f"{taker.ref.name} already holds a Tether to {subject.ref.name}.")
        test = with_bonuses(contact_test(taker, subject, play.rulebook), taker, subject)
        return (test,) if self.resists else ()

    def make(self, play: Play, source: DiceSource) -> None:
        contested = self.tests(play)
        taker, subject = act(play, self.who), play.actor(self.subject)
        test = contact_test(taker, subject, play.rulebook)
        if not contested or take_test(play, source, test, self.who, self.subject).won:
            play.set_actor(self.who, tethers=(*taker.state.tethers, subject.ref))
            play.tell(TetherTaken(who=taker.ref, subject=subject.ref))


@dataclass(frozen=True)
class TakeTest(ActorMove):
    """Any test that the Operator calls for. It is no action, so it can come at any time."""

    name = "Take a Test"
    test: Test

    def tests(self, play: Play) -> tuple[Test, ...]:
        actor = play.actor(self.who)
        if why_not := why_not_able(play, actor):
            raise Refusal(why_not)
        return (with_bonuses(self.test, actor),)

    def make(self, play: Play, source: DiceSource) -> None:
        self.tests(play)
        take_test(play, source, self.test, self.who)
