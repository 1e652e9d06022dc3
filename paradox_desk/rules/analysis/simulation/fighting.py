"""Plays a lineup's fight, over and over, by the moves that the Table makes."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.analysis.simulation import tactics
from paradox_desk.rules.analysis.simulation.arsenal import AimedAction
from paradox_desk.rules.analysis.simulation.foresight import Foresight
from paradox_desk.rules.analysis.simulation.lineup import Lineup
from paradox_desk.rules.analysis.simulation.preparing import Day, seated
from paradox_desk.rules.analysis.simulation.tactics import Battlefield
from paradox_desk.rules.analysis.simulation.tally import FightOutcome, Result, Toll
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.basics.sight import can_see
from paradox_desk.rules.paradigm.basics.turns import next_to_act, sheltered
from paradox_desk.rules.paradigm.fight.manoeuvres import Look
from paradox_desk.rules.paradigm.passing_time import LetGo
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn, PassTurn
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play, advance

MOST_TURNS = 30


def fights(lineup: Lineup, rulebook: Rulebook, random: Random) -> Iterator[FightOutcome | None]:
    """Without end. None comes after each action, so that a caller can pause in a long fight."""
    table = seated(lineup, rulebook)
    metres = rulebook.paradigm.usual_distance.value if lineup.metres is None else lineup.metres
    foresight, morning = Foresight(table, metres), None if lineup.prepared else table
    while True:
        if (start := morning) is None:
            day = Day(table, lineup, random)
            yield from day.steps()
            start, morning = day.play, day.play if day.is_certain else None
        fight = _Fight(start, lineup, foresight, random)
        yield from fight.steps()
        yield fight.outcome()


class _Fight:
    def __init__(self, start: Play, lineup: Lineup, foresight: Foresight, random: Random) -> None:
        self._start, self._lineup, self._foresight = start, lineup, foresight
        self._source, self._turns = DiceSource(random), 0
        self._allies = {each.ref.id for each in lineup.allies}
        self._actions: dict[str, list[str]] = {id: [] for id in start.actors}
        self._full = {id: each.full_health(start.rulebook) for id, each in start.actors.items()}
        self._lies_low_until = {id: lineup.ploy(id).stalls for id in start.actors}
        # The seats settle a tie of REFLEX, and of anything else.
        seats = random.sample(start.table.scene.seats, len(start.actors))
        self.play = replace(start)
        self.play.set_scene(seats=tuple(seats))
        self._order = [seat.who.id for seat in seats]
        self._guardians = [
            id for id in self._order if any(e.traits.guards for e in foresight.ready(start, id))
        ]

    def steps(self) -> Iterator[None]:
        self._come_out()
        self._make(BeginFight())
        while self._turns < MOST_TURNS and self._goes_on():
            self._turns += 1
            self._guard_first()
            while self._goes_on() and (actor := next_to_act(self.play)):
                self._act(actor.ref.id)
                yield
            if self._goes_on() or self._is_pending():
                self._come_out()
                self._make(EndTurn())

    def outcome(self) -> FightOutcome:
        allies, opponents = self._standing(allies=True), self._standing(allies=False)
        result = Result.WON if allies else Result.LOST
        tolls = []
        for id, before in self._start.actors.items():
            was, now = before.state, self.play.actors[id].state
            lost, qi = max(now.damage - was.damage, 0), now.qi_spent - was.qi_spent
            fell = id not in allies and id not in opponents
            uses = len(was.stored) - len(now.stored)
            tolls.append(Toll(fell, lost, qi, uses, tuple(self._actions[id])))
        is_decided = bool(allies) != bool(opponents)
        return FightOutcome(result if is_decided else Result.UNDECIDED, self._turns, tuple(tolls))

    def _standing(self, *, allies: bool) -> dict[str, int]:
        actors = self.play.actors
        return {
            id: health
            for id in self._order
            if (id in self._allies) == allies
            and (health := self._full[id] - actors[id].state.damage) > 0
        }

    def _goes_on(self) -> bool:
        return bool(self._standing(allies=True) and self._standing(allies=False))

    def _is_pending(self) -> bool:
        """Damage that a Guard holds still lands, though the other side has fallen."""
        return bool(self.play.table.fight and self.play.table.fight.held)

    def _field(self, who: str) -> Battlefield:
        ours = who in self._allies
        return Battlefield(
            self.play, who, self._standing(allies=ours), self._standing(allies=not ours)
        )

    def _come_out(self) -> None:
        """Those who mean to attack in the next turn end the magic that would forbid it."""
        for who in sheltered(self.play):
            if self._turns >= self._lies_low_until[who]:
                for magic in self.play.actors[who].state.magic:
                    if behaviour_of(magic.behaviour).shelters:
                        self._make(LetGo(who, magic.sheet))

    def _guard_first(self) -> None:
        for who in self._guardians:
            if who in (field := self._field(who)).friends:
                choices = self._choices(field, tactics.pick_foe(field, self._foresight))
                if choices and choices[0].means and choices[0].means.traits.guards:
                    self._take(field, choices[0])

    def _act(self, who: str) -> None:
        field = self._field(who)
        unseen = [foe for foe in field.foes if not can_see(self.play, who, foe)]
        if unseen and self._try(Look(who, unseen[0])):
            field = self._field(who)
        foe = tactics.pick_foe(field, self._foresight)
        if (freedom := tactics.worth_its_price(field, foe, self._foresight)) and self._try(freedom):
            self._actions[who].append(freedom.name)
        elif not any(self._take(field, each) for each in self._choices(field, foe)):
            self._make(PassTurn(who))
            self._actions[who].append(PassTurn.name)

    def _choices(self, field: Battlefield, foe: str) -> list[AimedAction]:
        if self._turns <= self._lies_low_until[field.who]:
            return tactics.out_of_harms_way(field, foe, self._foresight)
        return tactics.best_first(field, foe, self._foresight)

    def _take(self, field: Battlefield, choice: AimedAction) -> bool:
        if not self._try(tactics.aimed_now(field, choice).move):
            return False
        self._actions[field.who].append(choice.name)
        withdraws = self._lineup.ploy(field.who).withdraws
        if withdraws and self._field(field.who).foes != field.foes:
            self._lies_low_until[field.who] = self._turns + withdraws
        return True

    def _try(self, move: Move) -> bool:
        try:
            self._make(move)
        except Refusal:
            return False
        return True

    def _make(self, move: Move) -> None:
        self.play, _ = advance(self.play, move, self._source)
