"""What an action would change between two Actors, found by making it with dice that always win.

The answer depends on little but those two, so it is remembered for every later fight.
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from math import prod
from random import Random
from typing import NamedTuple

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.analysis.simulation import arsenal
from paradox_desk.rules.analysis.simulation.arsenal import AimedAction, Means
from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.paradigm.basics.effects import Blow, behaviour_of
from paradox_desk.rules.paradigm.basics.sight import can_see, fades_against, see_through
from paradox_desk.rules.paradigm.basics.turns import require_fight
from paradox_desk.rules.paradigm.fight.manoeuvres import Dodge
from paradox_desk.rules.paradigm.magic.cast import finish_concentrating
from paradox_desk.rules.rolls.tests import Test, chance
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour
from paradox_desk.rules.table.dice_source import DiceSource, Throw
from paradox_desk.rules.table.machine import Play

_LONG = 1000
_LONG_SHOT = 0.15
"""Nothing but a blow is tried with less of a chance."""


class WinningDice(DiceSource):
    """Every test is won, and every other throw is an average one."""

    def __init__(self) -> None:
        super().__init__(Random(0))

    def throw(self, sides: Sequence[int]) -> Throw:
        faces = tuple((each + 1 + place % 2) // 2 for place, each in enumerate(sides))
        return Throw(tuple(sides), faces, verdict=True)


class ExpectedHit(NamedTuple):
    """An action's chance to hit, and the harm that it would do.

    `harm` is the mean of a hit, after Protect and Guard.
    """

    choice: AimedAction
    chance: float
    harm: float


class Pace(NamedTuple):
    """The Health that one Actor takes from another in a turn. `chance` is that of its best blow."""

    harm: float
    chance: float
    strikes: tuple[ExpectedHit, ...]


class Prospect(NamedTuple):
    """If it works: the paces that the pair then have, and for how many later turns."""

    choice: AimedAction
    chance: float
    harm: float
    dealt: float
    taken: float
    turns: int
    stuns: bool = False


class Foresight:
    """For one lineup, whose Actors never change their sheets."""

    def __init__(self, play: Play, metres: int) -> None:
        self._metres, self._dice = metres, WinningDice()
        self._known = {who: arsenal.known_fx(play, who) for who in play.actors}
        self._paces: dict[Hashable, Pace] = {}
        self._prospects: dict[Hashable, tuple[Prospect, ...]] = {}
        self._conditions: dict[str, Hashable] = {}
        self._of: Play | None = None

    def pace(self, play: Play, who: str, foe: str) -> Pace:
        key = self._condition(play, who), self._condition(play, foe)
        if key not in self._paces:
            self._paces[key] = self._pace(play, who, foe)
        return self._paces[key]

    def against(self, play: Play, who: str, foe: str) -> tuple[Prospect, ...]:
        """All that the Actor could do to this foe, or for itself."""
        key = self._condition(play, who), self._condition(play, foe)
        if key not in self._prospects:
            ready, start = self.ready(play, who), _with_first_action(play, who)
            strikes = self.pace(play, who, foe).strikes if can_see(play, who, foe) else ()
            others = (
                *arsenal.tricks(play, who, foe, ready, self._metres),
                *arsenal.aids(play, who, who, ready),
            )
            found = (
                *(self._after_strike(start, who, foe, each) for each in strikes),
                *(self._after(start, who, who, foe, each) for each in others),
            )
            self._prospects[key] = tuple(filter(None, found))
        return self._prospects[key]

    def for_friend(self, play: Play, who: str, friend: str, foe: str) -> tuple[Prospect, ...]:
        """The paces are between the friend and the foe."""
        key = tuple(self._condition(play, each) for each in (who, friend, foe))
        if key not in self._prospects:
            aids = arsenal.aids(play, who, friend, self.ready(play, who))
            start = _with_first_action(play, who)
            found = (self._after(start, who, friend, foe, each) for each in aids)
            self._prospects[key] = tuple(filter(None, found))
        return self._prospects[key]

    def ready(self, play: Play, who: str) -> list[Means]:
        return arsenal.at_hand(play, who, self._known[who])

    def _condition(self, play: Play, who: str) -> Hashable:
        """All about an Actor that its chances depend on."""
        if play is not self._of:
            self._of, self._conditions = play, {}
        if who not in self._conditions:
            state, fight = play.actors[who].state, require_fight(play)
            self._conditions[who] = (
                who,
                *((each.id, each.on) for each in self.ready(play, who)),
                *((m.sheet, m.behaviour, m.test, m.others, m.asleep) for m in state.magic),
                *(each for each in fight.seized if who in (each.owner, each.taker)),
                *state.tethers,
                fight.stance(who).dodging,
                _guarded(play, who),
            )
        return self._conditions[who]

    def _pace(self, play: Play, who: str, foe: str) -> Pace:
        """As if they could see each other, since one Look may be enough."""
        play, strikes = _with_first_action(play, who), []
        see_through(play, foe, fades_against(who, play.actors[foe]), [play.ref(who)])
        for choice in arsenal.strikes(play, who, foe, self.ready(play, who), self._metres):
            if odds := _chance_of(play, choice):
                special = choice.means.traits.special if choice.means else ""
                strikes.append(
                    ExpectedHit(choice, odds, _let_through(play, foe, choice.damage, special))
                )
        best = max(strikes, key=lambda each: each.chance * each.harm, default=None)
        if best is None:
            return Pace(0, 0, tuple(strikes))
        return Pace(best.chance * best.harm, best.chance, tuple(strikes))

    def _after_strike(self, play: Play, who: str, foe: str, strike: ExpectedHit) -> Prospect | None:
        """A plain blow changes nothing but Health, which saves making it."""
        if not (strike.choice.means or play.actors[who].state.magic):
            dealt, taken = self.pace(play, who, foe).harm, self.pace(play, foe, who).harm
            return Prospect(strike.choice, strike.chance, strike.harm, dealt, taken, 0)
        found = self._after(play, who, who, foe, strike.choice, strike.chance)
        return found and found._replace(harm=strike.harm)

    def _after(
        self, play: Play, who: str, friend: str, foe: str, choice: AimedAction, odds: float = 0
    ) -> Prospect | None:
        if not odds and (odds := _chance_of(play, choice)) < _LONG_SHOT:
            return None
        then = replace(play)
        for id in {who, friend, foe}:
            then.set_actor(id, damage=-_LONG)  # So that nobody falls, and the paces can be read.
        try:
            choice.move.make(then, self._dice)
            finish_concentrating(then, self._dice)
        except Refusal:
            return None
        # What it costs is weighed apart, so it must not pass for a slower pace.
        before = play.actors[who].state
        turns = _turns_left(then, play, choice, friend, foe)
        then.set_actor(who, qi_spent=before.qi_spent, stored=before.stored)
        then.set_table(waiting=play.table.waiting)
        dealt, taken = self.pace(then, friend, foe).harm, self.pace(then, foe, friend).harm
        stuns = _is_thrown(then, foe) and not _is_thrown(play, foe)
        return Prospect(choice, odds, 0, dealt, taken, turns, stuns)


def _is_thrown(play: Play, who: str) -> bool:
    return any(each.forced for each in play.actors[who].under(EffectBehaviour.MOVE))


def _with_first_action(play: Play, who: str) -> Play:
    others = tuple(id for id in play.actors if id != who)
    fight = replace(require_fight(play), acted=others, hidden=(), hurt=(), concentrating=())
    return replace(play, table=replace(play.table, fight=fight))


def _odds(play: Play, tests: Sequence[Test]) -> float:
    return prod(float(chance(test, play.rulebook)) for test in tests)


def _chance_of(play: Play, choice: AimedAction) -> float:
    try:
        return _odds(play, choice.move.tests(play))
    except Refusal:
        return 0


def _let_through(play: Play, victim: str, damage: float, special: str) -> float:
    blow = Blow(victim, round(damage), special=special)
    met = behaviour_of(EffectBehaviour.PROTECT).meet(blow, play)
    return max(damage - (met.stopped if met else 0) - _guarded(play, victim), 0)


def _guarded(play: Play, who: str) -> int:
    """How much damage the Guards over this Actor can cancel."""
    magic = (magic for each in play.actors.values() for magic in each.state.magic)
    guards = (each for each in magic if each.behaviour is EffectBehaviour.GUARD)
    return sum(each.amount for each in guards if any(ref.id == who for ref in each.others))


def _turns_left(then: Play, before: Play, choice: AimedAction, *pair: str) -> int:
    """How many turns after this one the change lasts."""
    if isinstance(choice.move, Dodge):
        return 0
    old = [magic for id in pair for magic in before.actors[id].state.magic]
    new = [m for id in pair for m in then.actors[id].state.magic if m not in old]
    ends = [turns_left(each, then) for each in new]
    return max(ends, default=_LONG) + bool(ends and choice.means and choice.means.traits.full_turn)


def turns_left(magic: Magic, play: Play) -> int:
    """After this one. What is used up by a test lasts for one."""
    if magic.until is None:
        return _LONG if magic.endless else 1
    return magic.until - play.table.clock - 1
