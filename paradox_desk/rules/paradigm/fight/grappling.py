"""Laying hands on someone: Grapple and Disarm, breaking free, and being tied up."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.paradigm.basics.aiming import footing, target
from paradox_desk.rules.paradigm.basics.equipment import weapons_of, why_no_hands
from paradox_desk.rules.paradigm.basics.events import Manoeuvre, Manoeuvred, TetherTaken
from paradox_desk.rules.paradigm.basics.health import is_standing
from paradox_desk.rules.paradigm.basics.hitting import call_lines, contact_test, traits
from paradox_desk.rules.paradigm.basics.interruptions import be_held, lose_covers, use_voice
from paradox_desk.rules.paradigm.basics.magic_in_force import take_test, with_bonuses
from paradox_desk.rules.paradigm.basics.turns import act, require_fight, why_not_act
from paradox_desk.rules.paradigm.fight.attacks import ActorMove, Assault
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.paradigm import TraitBehaviour, Weapon
from paradox_desk.rules.rulebook.rule import find
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.under_way import Hold, Seized


def grab_test(play: Play, who: str, subject: str, call: int) -> Test:
    attacker = play.actor(who)
    if attacker.state.tied:
        raise Refusal(why_no_hands(play, attacker))
    other = target(play, who, subject)
    return contact_test(attacker, other, footing(play, attacker, other, call), play.rulebook)


def _hard_grab_test(play: Play, who: str, subject: str, call: int) -> Test:
    """A hold or a weapon can settle a fight, so it is harder to get than a Tether."""
    test, penalty = grab_test(play, who, subject, call), play.rulebook.paradigm.grab_penalty
    if not penalty.value:
        return test
    return replace(test, lines=(*test.lines, Line("Grabbing", -penalty.value, penalty.key)))


def seizable(play: Play, who: str) -> list[Weapon]:
    return [weapon for weapon in weapons_of(play, who) if not weapon.unarmed]


@dataclass(frozen=True)
class Grapple(Assault):
    name = "Grapple"
    call: int = 0

    def test(self, play: Play) -> Test:
        test, fight = _hard_grab_test(play, self.who, self.subject, self.call), play.table.fight
        name, subject = play.ref(self.who).name, play.actor(self.subject)
        if fight and Hold(self.who, self.subject) in fight.holds:
            raise Refusal(f"{name} has that hold already, and keeps it by passing.")
        if not is_standing(subject, play):
            raise Refusal(f"{subject.ref.name} is out, and cannot struggle.")
        return test

    def make(self, play: Play, source: DiceSource) -> None:
        test, who = self.begin(play), play.ref(self.who)
        if not self.attempt(play, source, test, "Grapple"):
            return
        fight = require_fight(play)
        play.set_table(fight=replace(fight, holds=(*fight.holds, Hold(self.who, self.subject))))
        play.tell(Manoeuvred(who=who, what=Manoeuvre.PINNED, subject=play.ref(self.subject)))
        be_held(play, self.subject)


@dataclass(frozen=True)
class BreakFree(ActorMove):
    """It is tested against the strongest holder, and breaks every hold."""

    name = "Break Free"
    call: int = 0

    def tests(self, play: Play) -> tuple[Test, ...]:
        test, holder = self._test(play)
        return (with_bonuses(test, play.actor(self.who), play.actor(holder)),)

    def why_not_now(self, play: Play) -> str:
        return why_not_act(play, play.actor(self.who), struggles=True)

    def make(self, play: Play, source: DiceSource) -> None:
        test, holder = self._test(play)
        who = act(play, self.who, struggles=True).ref
        if take_test(play, source, test, self.who, holder).won:
            fight = require_fight(play)
            holds = tuple(hold for hold in fight.holds if hold.subject != self.who)
            play.set_table(fight=replace(fight, holds=holds))
            play.tell(Manoeuvred(who=who, what=Manoeuvre.BROKE_FREE, subject=play.ref(holder)))

    def _test(self, play: Play) -> tuple[Test, str]:
        actor, fight, rulebook = play.actor(self.who), play.table.fight, play.rulebook
        if fight is None or not fight.holds_on(self.who):
            raise Refusal(f"Nobody is holding {actor.ref.name}.")
        kinds = (TraitBehaviour.BODY, TraitBehaviour.MELEE)
        holder = max(
            (play.actors[hold.holder] for hold in fight.holds_on(self.who)),
            key=lambda each: sum(each.level(kind, rulebook) for kind in kinds),
        )
        lines = (*traits(actor, rulebook, *kinds), *call_lines(self.call))
        test = Test("Breaking free", lines, traits(holder, rulebook, *kinds), opposed=True)
        return test, holder.ref.id


@dataclass(frozen=True)
class Disarm(Assault):
    """`what` is a weapon's key, or the id of someone to whom the subject holds a Tether.

    One who is out cannot resist it.
    """

    name = "Disarm"
    what: str
    call: int = 0

    def test(self, play: Play) -> Test:
        grab = grab_test if self._tether(play) else _hard_grab_test
        test = grab(play, self.who, self.subject, self.call)
        if not (find(seizable(play, self.subject), self.what) or self._tether(play)):
            raise Refusal(f"{play.ref(self.subject).name} holds nothing of the kind to take.")
        return test

    def tests(self, play: Play) -> tuple[Test, ...]:
        rolled = super().tests(play)
        return rolled if is_standing(play.actor(self.subject), play) else ()

    def make(self, play: Play, source: DiceSource) -> None:
        tether, test = self._tether(play), self.begin(play)
        resists = is_standing(play.actor(self.subject), play)
        if resists and not self.attempt(play, source, test, "Disarm"):
            return
        if tether:
            pass_tether(play, self.subject, self.who, tether)
        elif weapon := find(seizable(play, self.subject), self.what):
            self._seize(play, weapon)

    def _tether(self, play: Play) -> Ref | None:
        return next((t for t in play.actor(self.subject).state.tethers if t.id == self.what), None)

    def _seize(self, play: Play, weapon: Weapon) -> None:
        who, subject = play.ref(self.who), play.ref(self.subject)
        play.tell(Manoeuvred(who=who, what=Manoeuvre.DISARMED, subject=subject, weapon=weapon.name))
        fight = require_fight(play)
        before = next(
            (s for s in fight.seized if (s.weapon, s.taker) == (weapon.key, self.subject)), None
        )
        owner = before.owner if before else self.subject
        seized = [each for each in fight.seized if each is not before]
        if owner != self.who:
            seized.append(Seized(weapon.key, owner, self.who))
        play.set_table(fight=replace(fight, seized=tuple(seized)))
        if fight.stance(self.subject).in_hand == weapon.key:
            lose_covers(play, lambda stance: stance.who == self.subject)


def pass_tether(play: Play, giver: str, taker: str, tether: Ref) -> None:
    """A Tether that goes back to the one it was taken from is no longer a Tether."""

    def others(who: str) -> tuple[Ref, ...]:
        return tuple(each for each in play.actors[who].state.tethers if each.id != tether.id)

    play.set_actor(giver, tethers=others(giver))
    if tether.id != taker:
        play.set_actor(taker, tethers=(*others(taker), tether))
    play.tell(TetherTaken(who=play.ref(taker), subject=tether, giver=play.ref(giver)))


@dataclass(frozen=True)
class Restrain(Move):
    """The Operator rules whether an Actor's hands are tied, and whether it can speak."""

    name = "Tie Up or Set Free"
    who: str
    tied: bool
    gagged: bool

    def make(self, play: Play, source: DiceSource) -> None:
        actor = play.actor(self.who)
        play.set_actor(self.who, tied=self.tied, gagged=self.gagged)
        if self.tied != actor.state.tied:
            what = Manoeuvre.TIED if self.tied else Manoeuvre.UNTIED
            play.tell(Manoeuvred(who=actor.ref, what=what))
        if self.gagged != actor.state.gagged:
            what = Manoeuvre.GAGGED if self.gagged else Manoeuvre.UNGAGGED
            play.tell(Manoeuvred(who=actor.ref, what=what))
        if self.tied:
            be_held(play, self.who)
        if self.gagged:
            use_voice(play, self.who)
