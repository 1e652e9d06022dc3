"""Plays a lineup's fight, over and over, by the moves that the Table makes."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.analysis.simulation import tactics
from paradox_desk.rules.analysis.simulation.arsenal import traits_of
from paradox_desk.rules.analysis.simulation.foresight import Foresight
from paradox_desk.rules.analysis.simulation.lineup import Lineup
from paradox_desk.rules.analysis.simulation.preparing import Day, seated
from paradox_desk.rules.analysis.simulation.tactics import Battlefield
from paradox_desk.rules.analysis.simulation.tally import FightOutcome, Result, Toll
from paradox_desk.rules.paradigm.basics.sight import can_see
from paradox_desk.rules.paradigm.basics.turns import next_to_act
from paradox_desk.rules.paradigm.behaviours.summon import SetServant
from paradox_desk.rules.paradigm.fight.manoeuvres import Look
from paradox_desk.rules.paradigm.magic.triggers import Spring
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn, PassTurn
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour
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
            day = Day(table, random)
            yield from day.steps()
            start, morning = day.play, day.play if day.is_certain else None
        fight = _Fight(start, lineup, foresight, random)
        yield from fight.steps()
        yield fight.outcome()


class _Fight:
    def __init__(self, start: Play, lineup: Lineup, foresight: Foresight, random: Random) -> None:
        self._start, self._foresight = start, foresight
        self._source, self._turns = DiceSource(random), 0
        self._allies = {each.ref.id for each in lineup.allies}
        self._actions: dict[str, list[str]] = {id: [] for id in start.actors}
        self._full = {id: each.full_health(start.rulebook) for id, each in start.actors.items()}
        # The seats settle a tie of REFLEX, and of anything else.
        seats = random.sample(start.table.scene.seats, len(start.actors))
        self.play = replace(start)
        self.play.set_scene(seats=tuple(seats))
        self._order = [seat.who.id for seat in seats]

    def steps(self) -> Iterator[None]:
        self._make(BeginFight())
        while self._turns < MOST_TURNS and self._goes_on():
            self._turns += 1
            while self._goes_on() and (actor := next_to_act(self.play)):
                self._act(actor.ref.id)
                yield
            if self._goes_on() or self._is_pending():
                self._make(EndTurn(keep=tuple(self._order)))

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

    def _act(self, who: str) -> None:
        field, rules = self._field(who), self.play.rulebook.paradigm
        unseen = [foe for foe in field.foes if not can_see(self.play, who, foe)]
        if unseen and self._try(Look(who, unseen[0])):
            field = self._field(who)
        foe = tactics.pick_foe(field, self._foresight)
        self._take_free_actions(who, foe)
        if self.play is not field.play:
            actor, field = next_to_act(self.play), self._field(who)
            if not (field.foes and actor and actor.ref.id == who):
                return
            foe = tactics.pick_foe(field, self._foresight)
        for choice in tactics.best_first(field, foe, self._foresight):
            if self._try(tactics.aimed_now(field, choice).move):
                self._actions[who].append(choice.name)
                if rules.fade_springs_freely.value:
                    self._spring(who, foe, fades=True)
                return
        self._make(PassTurn(who))
        self._actions[who].append(PassTurn.name)

    def _take_free_actions(self, who: str, foe: str) -> None:
        for servant in self.play.actors[who].under(EffectBehaviour.SUMMON):
            if [each.id for each in servant.others] != [foe]:
                self._try(SetServant(who, foe))
        self._spring(who, foe, fades=False)

    def _spring(self, who: str, foe: str, *, fades: bool) -> None:
        """A Trigger that heals is kept until half Health, and one that Fades until after a blow."""
        is_hurt = 2 * self.play.actors[who].state.damage >= self._full[who]
        for waiting in self.play.table.waiting:
            if waiting.is_charm or not waiting.caster or waiting.caster.id != who:
                continue
            traits = traits_of(waiting.held.fx, self.play.rulebook)
            if not traits.counts or traits.fades != fades or (traits.healing and not is_hurt):
                continue
            victims = tuple(self._field(who).foes) if traits.spreads else (foe,)
            move = Spring(waiting.on.id, waiting.held.ref.id, victims if traits.at_foes else (who,))
            if self._try(move):
                self._actions[who].append(waiting.held.ref.name)

    def _try(self, move: Move) -> bool:
        try:
            self._make(move)
        except Refusal:
            return False
        return True

    def _make(self, move: Move) -> None:
        self.play, _ = advance(self.play, move, self._source)
