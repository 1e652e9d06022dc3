"""Moves with Cool and Awesome, and the end of an action sequence."""

from collections import Counter
from dataclasses import dataclass
from typing import TypeVar

from paradox_desk.base.refusal import Refusal, require_range
from paradox_desk.rules.paradox.events import CoolMoved, SequenceEnded
from paradox_desk.rules.paradox.offers import cannot_afford
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.sequence import ActionSequence, Resting, Used

LARGEST_AWARD = 20
T = TypeVar("T")


def move_cool(play: Play, who: str, change: Line) -> None:
    agent = play.agent(who)
    if why_not := cannot_afford(agent.ref, agent.state.cool, -change.amount):
        raise Refusal(why_not)
    play.set_agent(who, cool=agent.state.cool + change.amount)
    play.tell(CoolMoved(who=agent.ref, change=change))


def tappable(play: Play, who: str) -> dict[int, int]:
    """The Cool that a tap would give, for each number of taps that a ready Awesome has had."""
    resting = Counter(each.taps for each in play.table.sequence.resting if each.who == who)
    gives = play.rulebook.paradox.awesome_taps.value
    ready = Counter(play.agent(who).state.awesome) - resting
    return {taps: gives[taps] for taps in sorted(ready) if taps < len(gives)}


def _without_one(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    place = items.index(item) if item in items else len(items)
    return items[:place] + items[place + 1 :]


def _gain_awesome(play: Play, who: str, taps: int) -> None:
    play.set_agent(who, awesome=(*play.agent(who).state.awesome, taps))
    play.set_sequence(resting=(*play.table.sequence.resting, Resting(who, taps)))


@dataclass(frozen=True)
class AwardCool(Move):
    name = "Award Cool"
    who: str
    amount: int = 1

    def make(self, play: Play, source: DiceSource) -> None:
        require_range("An award of Cool", self.amount, 1, LARGEST_AWARD)
        move_cool(play, self.who, Line("Spirited play", self.amount, "awarding_cool"))


@dataclass(frozen=True)
class PlayAspect(Move):
    name = "Play Up an Aspect"
    who: str
    aspect: str

    def make(self, play: Play, source: DiceSource) -> None:
        agent, use = play.agent(self.who), Used(self.who, self.aspect)
        aspect = next((each for each in agent.agent.aspects if each.name == self.aspect), None)
        if aspect is None:
            raise Refusal(f"{agent.ref.name} has no such Aspect.")
        if use in play.table.used_this_session:
            raise Refusal("An Aspect gives Cool once in a play session.")
        play.set_table(used_this_session=(*play.table.used_this_session, use))
        gain = Line(f"Played up “{aspect.name}”", max(aspect.rank, 0), "playing_aspects", self.who)
        move_cool(play, self.who, gain)


@dataclass(frozen=True)
class BuyAwesome(Move):
    name = "Buy an Awesome"
    who: str

    def make(self, play: Play, source: DiceSource) -> None:
        price = play.rulebook.paradox.awesome_price
        move_cool(play, self.who, Line("Bought an Awesome", -price.value, price.key, self.who))
        _gain_awesome(play, self.who, 0)


@dataclass(frozen=True)
class TapAwesome(Move):
    """Tap an Awesome that has had so many `taps` already."""

    name = "Tap an Awesome"
    who: str
    taps: int = 0

    def make(self, play: Play, source: DiceSource) -> None:
        agent, gives = play.agent(self.who), play.rulebook.paradox.awesome_taps
        if self.taps not in agent.state.awesome:
            raise Refusal(f"{agent.ref.name} has no Awesome to tap.")
        if self.taps not in (ready := tappable(play, self.who)):
            raise Refusal("An Awesome is tapped once in a sequence, and not when it is new.")
        play.set_agent(self.who, awesome=_without_one(agent.state.awesome, self.taps))
        if self.taps + 1 < len(gives.value):
            _gain_awesome(play, self.who, self.taps + 1)
        move_cool(play, self.who, Line("Tapped an Awesome", ready[self.taps], gives.key, self.who))


@dataclass(frozen=True)
class BurnAwesome(Move):
    name = "Burn an Awesome"
    who: str

    def make(self, play: Play, source: DiceSource) -> None:
        agent, gives = play.agent(self.who), play.rulebook.paradox.awesome_burn
        if 0 not in agent.state.awesome:
            tapped = "A tapped Awesome cannot be burned."
            raise Refusal(tapped if agent.state.awesome else f"{agent.ref.name} has no Awesome.")
        play.set_agent(self.who, awesome=_without_one(agent.state.awesome, 0))
        play.set_sequence(resting=_without_one(play.table.sequence.resting, Resting(self.who, 0)))
        move_cool(play, self.who, Line("Burned an Awesome", gives.value, gives.key, self.who))


@dataclass(frozen=True)
class EndSequence(Move):
    """Everyone's Cool is lost, unless they `press` on into another sequence."""

    name = "End the Action Sequence"
    press: bool = False

    def make(self, play: Play, source: DiceSource) -> None:
        sequence = play.table.sequence
        if sequence.unsettled:
            raise Refusal("Finish the step in progress first, or take it back.")
        # Empty sequences would let enough Awesome be bought and tapped for Cool without end.
        if not sequence.steps:
            raise Refusal("An action sequence has at least one step. None has been rolled yet.")
        loss = play.rulebook.paradox.press_loss.value
        for id, agent in play.agents.items():
            play.set_agent(id, cool=max(agent.state.cool - loss, 0) if self.press else 0)
        play.set_table(sequence=ActionSequence())
        play.tell(SequenceEnded(pressed=self.press))
