"""Exact odds of a Paradox roll."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod

from paradox_desk.rules.rolls.steps import (
    SIDES,
    WORST_ADVANTAGE,
    Roll,
    judge,
    way_chosen,
    ways_to_spend,
)
from paradox_desk.rules.rulebook.rulebook import Rulebook

CHARTED_ADVANTAGE = range(WORST_ADVANTAGE, 4)


@dataclass(frozen=True)
class Odds:
    roll: Roll
    win: Fraction
    mean_cool: Fraction


def odds(roll: Roll, rulebook: Rulebook) -> Odds:
    return _odds(roll, rulebook.paradox.cool_on_loss.value)


@lru_cache(maxsize=1024)
def _odds(roll: Roll, cool_on_loss: bool) -> Odds:
    hits = [max(sides - roll.target + 1, 0) for sides in SIDES]
    wins = cool = 0
    for successes in product((True, False), repeat=len(SIDES)):
        ways = prod(
            hit if success else sides - hit
            for success, hit, sides in zip(successes, hits, SIDES, strict=True)
        )
        won, gained = judge(roll, successes, cool_on_loss)
        wins += ways * won
        cool += ways * gained
    return Odds(roll, Fraction(wins, prod(SIDES)), Fraction(cool, prod(SIDES)))


def odds_of_each_way(target: int, advantage: int, rulebook: Rulebook) -> tuple[Odds, ...]:
    return tuple(odds(roll, rulebook) for roll in ways_to_spend(target, advantage))


def best_odds(target: int, advantage: int, rulebook: Rulebook) -> Odds:
    """With all the Advantage that can lower the target spent on it."""
    return odds(way_chosen(target, advantage, None), rulebook)
