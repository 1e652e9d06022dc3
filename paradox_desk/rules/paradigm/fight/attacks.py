"""Attacking with a weapon, now or from Cover, and any other test."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.dice import parse_dice
from paradox_desk.rules.paradigm.basics.aiming import footing, target
from paradox_desk.rules.paradigm.basics.equipment import why_no_hands, why_not_wield
from paradox_desk.rules.paradigm.basics.events import Attacked, Manoeuvre, Manoeuvred
from paradox_desk.rules.paradigm.basics.health import hit, roll_amount
from paradox_desk.rules.paradigm.basics.hitting import contact_test, ranged_test
from paradox_desk.rules.paradigm.basics.interruptions import use_hands
from paradox_desk.rules.paradigm.basics.magic_in_force import take_test, with_bonuses
from paradox_desk.rules.paradigm.basics.turns import (
    act,
    in_a_fight,
    set_stance,
    why_not_able,
    why_not_act,
    why_not_attack,
)
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.paradigm import Weapon
from paradox_desk.rules.rulebook.rule import require
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.under_way import Stance


@dataclass(frozen=True)
class ActorMove(Move):
    who: str

    def tests(self, play: Play) -> tuple[Test, ...]:
        """What the move will roll, with Bonuses, so that its odds can be shown first.

        It is refused here for any reason but the order of the turn, which `why_not_now` gives.
        """
        raise NotImplementedError

    def why_not_now(self, play: Play) -> str:
        return why_not_act(play, play.actor(self.who))


@dataclass(frozen=True)
class Assault(ActorMove):
    """An action against one subject, which takes the hands."""

    subject: str

    def test(self, play: Play) -> Test:
        """Without Bonuses."""
        raise NotImplementedError

    def tests(self, play: Play) -> tuple[Test, ...]:
        play = in_a_fight(play)
        self.require_exposed(play)
        return (with_bonuses(self.test(play), play.actor(self.who), play.actor(self.subject)),)

    def require_exposed(self, play: Play) -> None:
        if why_not := why_not_attack(play, self.who):
            raise Refusal(why_not)

    def begin(self, play: Play, stance: Stance | None = None) -> Test:
        """Takes the action, which begins a fight, and gives the test."""
        self.require_exposed(play)
        test = self.test(play)
        act(play, self.who, stance, begins_a_fight=True)
        return test

    def attempt(self, play: Play, source: DiceSource, test: Test, using: str) -> bool:
        play.tell(Attacked(who=play.ref(self.who), subject=play.ref(self.subject), weapon=using))
        use_hands(play, self.who)
        won = take_test(play, source, test, self.who, self.subject).won
        if not won:
            source.spare_the_rest()
        return won


@dataclass(frozen=True)
class Attack(Assault):
    """A shot or a strike. `call` is the Operator's bonus or penalty, for darkness or cover."""

    name = "Attack"
    weapon: str
    metres: int = 0
    call: int = 0

    def test(self, play: Play) -> Test:
        attacker, weapon = play.actor(self.who), _weapon(play, self.weapon)
        if why_not := why_not_wield(play, attacker, weapon):
            raise Refusal(why_not)
        subject = target(play, self.who, self.subject)
        now = footing(play, attacker, subject, self.call)
        if weapon.ranged:
            return ranged_test(attacker, subject, self.metres, now, play.rulebook)
        return contact_test(attacker, subject, now, play.rulebook)

    def make(self, play: Play, source: DiceSource) -> None:
        test, weapon = self.begin(play), _weapon(play, self.weapon)
        if self.attempt(play, source, test, weapon.name):
            _wound(play, source, self.who, self.subject, weapon)


@dataclass(frozen=True)
class Cover(Attack):
    """Make the test now, and hold the shot."""

    name = "Cover"

    def test(self, play: Play) -> Test:
        if not _weapon(play, self.weapon).ranged:
            raise Refusal("Cover takes a ranged weapon.")
        return super().test(play)

    def make(self, play: Play, source: DiceSource) -> None:
        who, weapon = play.ref(self.who), _weapon(play, self.weapon)
        test = self.begin(play, stance := Stance(self.who, in_hand=weapon.key))
        if self.attempt(play, source, test, f"Cover, with the {weapon.name}"):
            set_stance(play, replace(stance, covering=self.subject))
            play.tell(Manoeuvred(who=who, what=Manoeuvre.COVERED, subject=play.ref(self.subject)))


@dataclass(frozen=True)
class Fire(ActorMove):
    """The shot that Cover held. It is no action, so it can come at any time."""

    name = "Fire"

    def tests(self, play: Play) -> tuple[Test, ...]:
        self._stance(play)
        return ()

    def why_not_now(self, play: Play) -> str:
        actor = play.actor(self.who)
        why_not = why_not_able(play, actor) or why_no_hands(play, actor)
        return why_not or why_not_attack(play, self.who)

    def make(self, play: Play, source: DiceSource) -> None:
        stance = self._stance(play)
        who, subject = play.ref(self.who), play.ref(stance.covering)
        weapon = _weapon(play, stance.in_hand)
        set_stance(play, replace(stance, covering=""))
        play.tell(Attacked(who=who, subject=subject, weapon=f"{weapon.name}, from Cover"))
        _wound(play, source, self.who, subject.id, weapon)

    def _stance(self, play: Play) -> Stance:
        fight = play.table.fight
        if why_not := self.why_not_now(play):
            raise Refusal(why_not)
        if fight is None or not fight.stance(self.who).covering:
            raise Refusal(f"{play.ref(self.who).name} has nobody covered.")
        return fight.stance(self.who)


@dataclass(frozen=True)
class TakeTest(ActorMove):
    """Any test that the Operator calls for. It is no action, so it can come at any time."""

    name = "Take a Test"
    test: Test

    def tests(self, play: Play) -> tuple[Test, ...]:
        if why_not := self.why_not_now(play):
            raise Refusal(why_not)
        return (with_bonuses(self.test, play.actor(self.who)),)

    def why_not_now(self, play: Play) -> str:
        return why_not_able(play, play.actor(self.who))

    def make(self, play: Play, source: DiceSource) -> None:
        self.tests(play)
        take_test(play, source, self.test, self.who)


def _weapon(play: Play, key: str) -> Weapon:
    return require(play.rulebook.paradigm.weapons, key)


def _wound(play: Play, source: DiceSource, who: str, subject: str, weapon: Weapon) -> None:
    hit(play, subject, roll_amount(play, source, play.actors[who], parse_dice(weapon.dice)))
