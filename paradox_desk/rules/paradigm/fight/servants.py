"""Summoned servants: their blows, their errands and their hurts."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal, require_range
from paradox_desk.rules.characters.actor import ActorInPlay, Magic
from paradox_desk.rules.dice import parse_dice
from paradox_desk.rules.paradigm.basics.aiming import footing, target
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.basics.equipment import why_not_wield
from paradox_desk.rules.paradigm.basics.health import hit, roll_amount
from paradox_desk.rules.paradigm.basics.hitting import Footing, contact_test, ranged_test
from paradox_desk.rules.paradigm.basics.magic_events import ServantHurt, ServantSent
from paradox_desk.rules.paradigm.basics.magic_in_force import end_magic, roll_test, take_test
from paradox_desk.rules.paradigm.basics.things import change_magic
from paradox_desk.rules.paradigm.basics.turns import act
from paradox_desk.rules.paradigm.fight.attacks import ActorMove, Assault
from paradox_desk.rules.reasons import Line, Words
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.rule import require
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play

_MOST_DAMAGE = 10_000


def servants_of(master: ActorInPlay) -> list[Magic]:
    """Their magic's `amount` is the Health that each has left. A move names one by its place."""
    return [each for each in master.state.magic if behaviour_of(each.behaviour).takes_orders]


@dataclass(frozen=True)
class ServantStrikes(Assault):
    """A servant's blow, which comes on its master's action and uses it."""

    name = "Send the Servant"

    servant: int = 0
    call: int = 0

    def test(self, play: Play) -> Test:
        servant, foe = _servant(play, self.who, self.servant), target(play, self.who, self.subject)
        body = ActorInPlay(servant.fx)
        test = contact_test(body, foe, footing(play, body, foe, self.call), play.rulebook)
        called = (each for each in test.lines if each.rule == "aiming")
        return replace(test, name="Servant's blow", lines=(_skill(play, servant), *called))

    def make(self, play: Play, source: DiceSource) -> None:
        servant, test = _servant(play, self.who, self.servant), self.begin(play)
        master, foe = play.actor(self.who), play.actor(self.subject)
        play.tell(ServantSent(who=master.ref, fx=servant.fx, foe=foe.ref, errand=Words()))
        if take_test(play, source, test, self.who, self.subject, servant.fx).won:
            dice = parse_dice(play.rulebook.paradigm.servant_dice.value)
            hit(play, self.subject, roll_amount(play, source, master, dice))
        else:
            source.spare_the_rest()


@dataclass(frozen=True)
class RunErrand(ActorMove):
    """The servant takes a test at a difficulty that the Operator sets."""

    name = "Send the Servant"

    errand: str
    difficulty: int
    servant: int = 0

    def tests(self, play: Play) -> tuple[Test, ...]:
        skill = _skill(play, _servant(play, self.who, self.servant))
        return (Test("Errand", (skill,), (Line("Difficulty", self.difficulty, "test_dice"),)),)

    def make(self, play: Play, source: DiceSource) -> None:
        [test], servant = self.tests(play), _servant(play, self.who, self.servant)
        who = act(play, self.who).ref
        errand = Words(self.errand.strip() or "an errand", servant.sheet)
        play.tell(ServantSent(who=who, fx=servant.fx, foe=None, errand=errand))
        roll_test(play, source, test, who, servant.fx)


@dataclass(frozen=True)
class AttackServant(Assault):
    """A shot or a strike at a servant, whose master is the `subject`."""

    name = "Attack"

    weapon: str
    servant: int = 0
    metres: int = 0
    call: int = 0

    def test(self, play: Play) -> Test:
        attacker, servant = play.actor(self.who), _servant(play, self.subject, self.servant)
        weapon, now = require(play.rulebook.paradigm.weapons, self.weapon), Footing(call=self.call)
        if why_not := why_not_wield(play, attacker, weapon):
            raise Refusal(why_not)
        if weapon.ranged:
            return ranged_test(attacker, ActorInPlay(servant.fx), self.metres, now, play.rulebook)
        test = contact_test(attacker, ActorInPlay(servant.fx), now, play.rulebook)
        return replace(test, against=(_skill(play, servant),))

    def make(self, play: Play, source: DiceSource) -> None:
        test, weapon = self.begin(play), require(play.rulebook.paradigm.weapons, self.weapon)
        if self.attempt(play, source, test, f"{weapon.name}, at their servant"):
            damage = roll_amount(play, source, play.actor(self.who), parse_dice(weapon.dice))
            HurtServant(self.subject, self.servant, damage).make(play, source)


@dataclass(frozen=True)
class HurtServant(Move):
    """A servant takes damage, and is gone at 0 Health."""

    name = "Hurt a Servant"

    who: str
    servant: int
    damage: int

    def make(self, play: Play, source: DiceSource) -> None:
        require_range("The damage", self.damage, 0, _MOST_DAMAGE)
        servant = _servant(play, self.who, self.servant)
        left = servant.amount - self.damage
        play.tell(
            ServantHurt(who=play.ref(self.who), fx=servant.fx, damage=self.damage, out=left < 1)
        )
        if left > 0:
            change_magic(play, self.who, servant, replace(servant, amount=left))
        else:
            end_magic(play, self.who, lambda each: each is servant)


def _servant(play: Play, who: str, place: int) -> Magic:
    master = play.actor(who)
    if not 0 <= place < len(servants := servants_of(master)):
        raise Refusal(f"{master.ref.name} has no such servant.")
    return servants[place]


def _skill(play: Play, servant: Magic) -> Line:
    base = play.rulebook.paradigm.servant_skill
    return Line("Servant", base.value + servant.levels, base.key, servant.sheet)
