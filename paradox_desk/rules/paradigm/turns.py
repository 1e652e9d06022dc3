"""Turns: who acts, the end of a turn with its held damage, and time passing."""

from dataclasses import dataclass, replace

from paradox_desk.rules.paradigm.actor import ORDINARY_PERSON, ActorInPlay, Magic, NamedFX
from paradox_desk.rules.paradigm.casting import moral_contest
from paradox_desk.rules.paradigm.events import (
    DamageCancelled,
    FXCast,
    Paid,
    TimePassed,
    TurnBegan,
    TurnPassed,
)
from paradox_desk.rules.paradigm.fx import Casting, modifier_level
from paradox_desk.rules.paradigm.fx_problems import unmet_requirements
from paradox_desk.rules.paradigm.health import change_health, is_standing
from paradox_desk.rules.paradigm.magic import end_magic, expire, pass_minutes, take_test
from paradox_desk.rules.paradigm.paradigm_rules import (
    EffectBehaviour,
    ModifierBehaviour,
    TraitBehaviour,
)
from paradox_desk.rules.paradigm.pricing import price
from paradox_desk.rules.paradigm.tests import Test
from paradox_desk.rules.play.dice_source import DiceSource
from paradox_desk.rules.play.machine import Move, Play
from paradox_desk.rules.play.table import Fight, Role
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.refusal import Refusal, require_range

LONGEST_WAIT = 1_000_000


def turn_order(play: Play) -> list[ActorInPlay]:
    """Those still standing, by REFLEX, and as they are seated on a tie."""
    seated = (play.actors.get(seat.who.id) for seat in play.table.scene.seats)
    standing = [actor for actor in seated if actor and is_standing(actor, play)]
    return sorted(standing, key=lambda actor: -actor.level(TraitBehaviour.REFLEX, play.rulebook))


def next_to_act(play: Play) -> ActorInPlay | None:
    fight = play.table.fight
    waiting = (actor for actor in turn_order(play) if fight and actor.ref.id not in fight.acted)
    return next(waiting, None)


def why_not_able(play: Play, actor: ActorInPlay) -> str:
    if fate := actor.state.morality.fate:
        return f"{actor.ref.name} is {fate}, and takes no further part in the game."
    return "" if actor.health(play.rulebook) else f"{actor.ref.name} is out, at 0 Health."


def why_not_act(play: Play, actor: ActorInPlay) -> str:
    if why_not := why_not_able(play, actor):
        return why_not
    if play.table.ritual:
        return "Finish the ritual first, or give it up."
    fight, due = play.table.fight, next_to_act(play)
    if fight and actor.ref.id in fight.acted:
        return f"{actor.ref.name} has already acted in this turn."
    if fight and due and due.ref.id != actor.ref.id:
        return f"{due.ref.name} acts first, in REFLEX order."
    return ""


def act(play: Play, who: str) -> ActorInPlay:
    """Take the Actor's one action of the turn, if there is a fight."""
    actor, fight = play.actor(who), play.table.fight
    if why_not := why_not_act(play, actor):
        raise Refusal(why_not)
    if fight:
        play.set_table(fight=replace(fight, acted=(*fight.acted, who)))
    return actor


def most_wicked_opponent(play: Play, who: str) -> ActorInPlay:
    """On a tie, the one with the higher WILL. With no opponent standing, an ordinary person."""
    role = play.table.scene.role_of
    side = role(who) is Role.OPPONENT
    return max(
        (each for each in turn_order(play) if (role(each.ref.id) is Role.OPPONENT) != side),
        key=lambda each: (
            each.state.morality.wicked,
            each.level(TraitBehaviour.WILL, play.rulebook),
        ),
        default=ORDINARY_PERSON,
    )


@dataclass(frozen=True)
class Guarding:
    """A Guard as it stands. `upkeep` is the Qi for another turn, or None if it cannot be kept."""

    guardian: ActorInPlay
    magic: Magic
    contest: Test | None
    upkeep: int | None


def guards(play: Play) -> list[Guarding]:
    found = []
    for actor in play.actors.values():
        for magic in actor.under(EffectBehaviour.GUARD):
            held = next((each for each in actor.fx if each.ref.id == magic.sheet), None)
            contest = None
            if held and modifier_level(held.fx, ModifierBehaviour.MORAL_CONTEST, play.rulebook):
                opponent = most_wicked_opponent(play, actor.ref.id)
                contest = moral_contest(actor, opponent, play.rulebook)
            found.append(Guarding(actor, magic, contest, _backup(play, actor, held)))
    return found


def _backup(play: Play, actor: ActorInPlay, held: NamedFX | None) -> int | None:
    if held is None or held.fx.casting is Casting.RITUAL or not is_standing(actor, play):
        return None
    qi = price(held.fx, play.rulebook).qi
    unmet = any(unmet_requirements(held.fx, actor, play.rulebook))
    return None if unmet or qi > actor.qi(play.rulebook) else qi


def _fight(play: Play) -> Fight:
    if play.table.fight is None:
        raise Refusal("There is no fight going on.")
    return play.table.fight


def require_peace(play: Play) -> None:
    if play.table.fight:
        raise Refusal("End the fight first.")
    if play.table.ritual:
        raise Refusal("Finish the ritual first, or give it up.")


@dataclass(frozen=True)
class BeginFight(Move):
    name = "Begin a Fight"

    def make(self, play: Play, source: DiceSource) -> None:
        require_peace(play)
        play.set_table(fight=Fight())
        play.tell(TurnBegan(number=1))


@dataclass(frozen=True)
class PassTurn(Move):
    name = "Pass"
    who: str

    def make(self, play: Play, source: DiceSource) -> None:
        _fight(play)
        play.tell(TurnPassed(who=act(play, self.who).ref))


@dataclass(frozen=True)
class EndTurn(Move):
    """Settle the held damage. The guardians in `keep` pay for another turn, unless it is `last`."""

    name = "End the Turn"
    keep: tuple[str, ...] = ()
    last: bool = False

    def make(self, play: Play, source: DiceSource) -> None:
        fight = _fight(play)
        # Every test is made before any damage lands, so no guardian falls before their own.
        cancels = {
            each.guardian.ref.id: _cancels(play, source, each, fight) for each in guards(play)
        }
        for held in fight.held:
            spared = min(cancels.get(held.guardian, 0), held.amount)
            cancels[held.guardian] = cancels.get(held.guardian, 0) - spared
            if held.amount > spared and held.victim in play.actors:
                change_health(play, held.victim, spared - held.amount)
        following = None if self.last else Fight(turn=fight.turn + 1)
        play.set_table(clock=play.table.clock + 1, fight=following)
        expire(play)
        play.tell(TurnBegan(number=following.turn if following else 0))
        for guard in guards(play):
            self._keep_up(play, guard)

    def _keep_up(self, play: Play, guard: Guarding) -> None:
        who, magic = guard.guardian, guard.magic
        if guard.upkeep is None or who.ref.id not in self.keep:
            end_magic(play, who.ref.id, lambda each: each is magic)
            return
        play.set_actor(who.ref.id, qi_spent=who.state.qi_spent + guard.upkeep)
        cost = Line("Qi", guard.upkeep, "guarding", magic.sheet)
        play.tell(FXCast(who=who.ref, fx=magic.fx, subjects=(), cost=cost, paid=Paid.UPKEEP))


def _cancels(play: Play, source: DiceSource, guard: Guarding, fight: Fight) -> int:
    """How much of the damage that this Guard holds is cancelled."""
    who = guard.guardian
    held = sum(each.amount for each in fight.held if each.guardian == who.ref.id)
    if not held:
        return 0
    holds = is_standing(who, play)
    if holds and guard.contest:
        holds = take_test(
            play, source, guard.contest, who.ref.id, fx=guard.magic.fx, bonuses=False
        ).won
    cancelled = min(guard.magic.amount, held) if holds else 0
    play.tell(DamageCancelled(who=who.ref, amount=cancelled, of=held))
    return cancelled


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
