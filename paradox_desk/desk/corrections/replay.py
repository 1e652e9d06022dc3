"""Play made again from a corrected roll, beside the play that was recorded."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.corrections.three_way import merged
from paradox_desk.desk.play.move_history import move_of, recorded, snapshot
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.events import Event, Rolled, StepRolled, TestRolled
from paradox_desk.rules.paradigm.basics.health import is_standing
from paradox_desk.rules.paradigm.ritual.moves import GiveUpRitual
from paradox_desk.rules.paradox.outcome import Accept
from paradox_desk.rules.paradox.stepping import Withdraw
from paradox_desk.rules.table.dice_source import DiceSource, Throw
from paradox_desk.rules.table.machine import Move, Play, advance
from paradox_desk.rules.table.sequence import StepInProgress
from paradox_desk.rules.table.state import Table
from paradox_desk.store.edits import Change, Key
from paradox_desk.store.log import LogLine
from paradox_desk.store.records.entries import CAMPAIGN, ActorPlay, AgentPlay, Record
from paradox_desk.store.records.moves import MadeMove, Snapshot
from paradox_desk.store.records.play import TableState


@dataclass(frozen=True)
class Remade:
    """A move as it now is. Its `start` is still its place in the log as that was."""

    made: MadeMove
    events: tuple[Event, ...]


class Replay:
    """`lines` are those of the log that stand, by number.

    What was changed between moves, such as a deed or Health set on a sheet, is carried along.
    """

    def __init__(self, tabletop: Tabletop, lines: Mapping[int, LogLine], random: Random) -> None:
        self._tabletop, self._lines, self._random = tabletop, lines, random
        self._was: dict[Key, Record] = {}
        self._now: dict[Key, Record] = {}
        self._is_orphaned = False
        self.remade: list[Remade] = []
        self.dropped: list[MadeMove] = []
        self.remarks: list[str] = []
        self.own_moves = 0
        """How many of `remade` are the corrected step's own, once play has gone past it."""
        self.turned: StepInProgress | None = None
        """That step, if it came to something else than it had."""

    def correct(self, made: MadeMove, throws: Sequence[Throw], more_dice: Sequence[int]) -> None:
        move = move_of(made)
        if move is None:
            raise Refusal("That roll was made by an earlier release, and cannot be corrected.")
        self._catch_up(made.before)
        source = DiceSource(self._random, more_dice, throws)
        self._take(made, move, source, *advance(self._play(made.before), move, source))
        self._pass(made)

    def drop(self, made: MadeMove) -> None:
        self._catch_up(made.before)
        self.dropped.append(made)
        self._pass(made)

    def keep(self, made: MadeMove) -> None:
        """With its dice and its results, unless it can no longer have happened."""
        self._catch_up(made.before)
        move = move_of(made)
        follows_on = move.continues if move else not made.move_type
        if not follows_on:
            self._is_orphaned = False
            if _ending(made.before.table) is None:
                self._settle(made)
        if follows_on and (
            self._is_orphaned or _situation(self._table) != _situation(made.before.table)
        ):
            self.dropped.append(made)
        elif move and self._now != self._was and self._plays_as_it_did(made, move):
            self._make_again(made, move)
        else:
            self._keep_as_recorded(made)
        self._pass(made)

    def changes(self) -> list[Change]:
        stored = self._tabletop.reader.each(self._now)
        return [
            Change(record, merged(self._was[key], self._now[key], record))
            for key, record in stored.items()
            if record
        ]

    @property
    def _table(self) -> Table:
        state = self._now[TableState, CAMPAIGN]
        assert isinstance(state, TableState)
        return state.table

    def _catch_up(self, state: Snapshot) -> None:
        for key, record in _by_key(state).items():
            was, now = self._was.get(key, record), self._now.get(key, record)
            self._was[key], self._now[key] = record, merged(was, now, record)

    def _pass(self, made: MadeMove) -> None:
        self._was |= _by_key(made.after)

    def _standing(self, like: Snapshot) -> Snapshot:
        """Play as it now is, for those whom the recorded move knew."""
        now = [self._now[key] for key in _by_key(like)]
        agents = tuple(each for each in now if isinstance(each, AgentPlay))
        return Snapshot(self._table, agents, tuple(e for e in now if isinstance(e, ActorPlay)))

    def _play(self, like: Snapshot) -> Play:
        return self._tabletop.as_at(self._standing(like))

    def _take(
        self, made: MadeMove, move: Move, source: DiceSource, after: Play, events: tuple[Event, ...]
    ) -> None:
        before, now = self._standing(made.before), snapshot(after)
        self.remade.append(
            Remade(recorded(move, source, before, now, range(made.start, made.start)), events)
        )
        self._now |= _by_key(now)

    def _keep_as_recorded(self, made: MadeMove) -> None:
        before = self._standing(made.before)
        for key, after in _by_key(made.after).items():
            self._now[key] = merged(self._was[key], after, self._now[key])
        again = replace(made, before=before, after=self._standing(made.after))
        self.remade.append(Remade(again, events_of(made, self._lines)))

    def _plays_as_it_did(self, made: MadeMove, move: Move) -> bool:
        """It does not once a sheet or a rule that it used has changed, which is no correction."""
        with suppress(Refusal):
            source = DiceSource(Random(0), earlier=made.throws)
            _, events = advance(self._tabletop.as_at(made.before), move, source)
            return events == events_of(made, self._lines)
        return False

    def _make_again(self, made: MadeMove, move: Move) -> None:
        play = self._play(made.before)
        _pass_over(play, self._tabletop.as_at(made.before))
        try:
            self._take(made, move, *self._with_its_results(made, move, play))
            return
        except Refusal:
            lent = _able_to_pay(play, made.before)
        try:
            source, after, events = self._with_its_results(made, move, lent)
        except Refusal as refusal:
            self._is_orphaned = True
            self.dropped.append(made)
            self.remarks.append(f"“{move.name}” can no longer happen. {refusal}")
            return
        self._take(made, move, source, _paid_back(after, lent, play), events)
        self.remarks.append(f"“{move.name}” cost more than is now left to pay. It stands, unpaid.")

    def _with_its_results(
        self, made: MadeMove, move: Move, play: Play
    ) -> tuple[DiceSource, Play, tuple[Event, ...]]:
        """A roll that would now go the other way is overruled, since play has built on it."""
        throws, results = list(made.throws), _results(events_of(made, self._lines))
        while True:
            source = DiceSource(self._random, earlier=throws)
            after, events = advance(play, move, source)
            pairs = enumerate(zip(results, _results(events), throws, strict=False))
            turned = [
                (place, was)
                for place, (was, now, throw) in pairs
                if None not in (was, now) and was != now and throw.verdict is None
            ]
            if not turned:
                break
            place, was = turned[0]
            throws[place] = replace(throws[place], verdict=was)
        if tuple(throws) != made.throws:
            self.remarks.append("A later roll would now go the other way, and keeps its result.")
        return source, after, events

    def _settle(self, made: MadeMove) -> None:
        """Whatever the correction left open ends unanswered, so that play can go past it."""
        while move := _ending((play := self._play(made.before)).table):
            source = DiceSource(self._random)
            place = replace(made, start=self.remade[-1].made.start)
            self._take(place, move, source, *advance(play, move, source))
        if not self.own_moves:
            self.own_moves = len(self.remade)
            was, now = made.before.table, self._table
            self.turned = now.sequence.step if _situation(was) != _situation(now) else None


def events_of(made: MadeMove, lines: Mapping[int, LogLine]) -> tuple[Event, ...]:
    return tuple(lines[number].event for number in made.lines if number in lines)


def _by_key(state: Snapshot) -> dict[Key, Record]:
    return {(type(each), each.id): each for each in state.records}


def _results(events: Sequence[Event]) -> list[bool | None]:
    rolls = (each for each in events if isinstance(each, Rolled))
    return [e.result.won if isinstance(e, StepRolled | TestRolled) else None for e in rolls]


def _ending(table: Table) -> Move | None:
    if step := table.sequence.unsettled:
        return Withdraw() if step.rolling else Accept()
    return GiveUpRitual() if table.ritual else None


def _situation(table: Table) -> object:
    """What a move that continues a step or a ritual was an answer to."""
    step, ritual = table.sequence.step, table.ritual
    return (
        step and (step.rolling is None, step.won, step.waiting, step.hit, step.stands),
        table.sequence.unsettled is None,
        ritual and (ritual.ready, ritual.failures),
    )


def _pass_over(play: Play, then: Play) -> None:
    """Whoever was out, or had acted, is not waited for: they made no move at this point."""
    fight, earlier = play.table.fight, then.table.fight
    if fight and earlier:
        out = (id for id, actor in then.actors.items() if not is_standing(actor, then))
        back = (id for id in out if id in play.actors and is_standing(play.actors[id], play))
        acted = dict.fromkeys((*fight.acted, *earlier.acted, *back))
        play.set_table(fight=replace(fight, acted=tuple(acted)))


def _able_to_pay(play: Play, then: Snapshot) -> Play:
    """With the Cool and the Qi that there were when the move was made."""
    lent = replace(play)
    for agent in (each for each in then.agents if each.id in play.agents):
        lent.set_agent(agent.id, cool=max(agent.state.cool, play.agents[agent.id].state.cool))
    for actor in (each for each in then.actors if each.id in play.actors):
        spent = min(actor.state.qi_spent, play.actors[actor.id].state.qi_spent)
        lent.set_actor(actor.id, qi_spent=spent)
    return lent


def _paid_back(after: Play, lent: Play, play: Play) -> Play:
    """Nobody is left in debt."""
    for id, agent in after.agents.items():
        owed = lent.agents[id].state.cool - play.agents[id].state.cool
        after.set_agent(id, cool=max(agent.state.cool - owed, 0))
    for id, actor in after.actors.items():
        owed = play.actors[id].state.qi_spent - lent.actors[id].state.qi_spent
        spent = min(actor.state.qi_spent + owed, actor.qi_pool(play.rulebook))
        after.set_actor(id, qi_spent=spent)
    return after
