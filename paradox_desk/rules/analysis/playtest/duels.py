"""Fights between builds, paid for from a fixed allowance of work.

Work is counted in actions and not in seconds, so that a seed gives the same result on any computer.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from paradox_desk.rules.analysis.simulation.fighting import fights
from paradox_desk.rules.analysis.simulation.lineup import NO_PLOY, Ploy, line_up
from paradox_desk.rules.analysis.simulation.tally import FightTally, Result
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.rulebook.rulebook import Rulebook

_NEW_LINEUP = 30
"""What it takes, in actions, to work out the tactics for a lineup."""


class Work:
    def __init__(self, actions: float) -> None:
        self._actions, self.spent = actions, 0

    @property
    def done(self) -> float:
        return self.spent / self._actions


class Duellist(NamedTuple):
    """A build, and the way that it is played."""

    who: ActorInPlay
    ploy: Ploy = NO_PLOY


class DuelSeries:
    """Fights one build against others, as often as is asked for."""

    def __init__(
        self,
        one: Duellist,
        against: Sequence[Duellist],
        rulebook: Rulebook,
        random: Random,
        work: Work,
    ) -> None:
        lineup, self._work = line_up([one.who], [each.who for each in against]), work
        pairs = zip(lineup.everyone, (one, *against), strict=True)
        ploys = {actor.ref.id: each.ploy for actor, each in pairs}
        self._fights = fights(replace(lineup, ploys=ploys), rulebook, random)
        self._full = [max(each.full_health(rulebook), 1) for each in lineup.everyone]
        self.tally, self.lead = FightTally(), 0.0

    @property
    def wins(self) -> int:
        return self.tally.results[Result.WON]

    def play_until(self, runs: int) -> Iterator[float]:
        self._work.spent += _NEW_LINEUP * (not self.tally.runs)
        while self.tally.runs < runs:
            if outcome := next(self._fights):
                self.tally.add(outcome)
                own, *theirs = (
                    toll.health / full for toll, full in zip(outcome.tolls, self._full, strict=True)
                )
                lead = sum(theirs) / len(theirs) - own
                self.lead += 0 if outcome.result is Result.UNDECIDED else lead
            self._work.spent += 1
            yield self._work.done
