"""Paradigm's tests, plain and opposed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import prod

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.dice import Dice, parse_dice, ways_to_total
from paradox_desk.rules.reasons import Line, total
from paradox_desk.rules.rulebook.rulebook import Rulebook


@dataclass(frozen=True)
class Test:
    """`lines` plus the dice must meet `against`, to which an opponent adds dice too.

    With `best_wins`, the best throw of the dice wins whatever the total.
    """

    name: str
    lines: tuple[Line, ...]
    against: tuple[Line, ...]
    opposed: bool = False
    best_wins: bool = False

    @property
    def lead(self) -> int:
        return total(self.lines) - total(self.against)


@dataclass(frozen=True)
class TestResult:
    test: Test
    dice: Dice
    faces: tuple[int, ...]
    opposing_faces: tuple[int, ...]
    total: int
    needed: int
    won: bool

    @property
    def by_best_throw(self) -> bool:
        """It fell short, and won only because the best throw always does."""
        is_best = self.test.best_wins and set(self.faces) == {self.dice.sides}
        return self.won and is_best and self.total < self.needed


def dice_of(rulebook: Rulebook) -> Dice:
    return parse_dice(rulebook.paradigm.test_dice.value)


def chance(test: Test, rulebook: Rulebook) -> Fraction:
    odds = chance_at(test.lead, rulebook, test.opposed)
    if test.best_wins and not odds:
        dice = dice_of(rulebook)
        return Fraction(1, dice.sides**dice.count)
    return odds


def chance_at(lead: int, rulebook: Rulebook, opposed: bool = False) -> Fraction:
    return _chance(rulebook.paradigm.test_dice.value, opposed, -lead)


def chance_of_all(tests: Iterable[Test], rulebook: Rulebook) -> Fraction:
    return prod((chance(test, rulebook) for test in tests), start=Fraction(1))


@lru_cache(maxsize=1024)
def _chance(notation: str, opposed: bool, needed: int) -> Fraction:
    dice = parse_dice(notation)
    if opposed:
        # An opposing die d counts as −d, which is distributed as d − (sides + 1).
        dice = Dice(2 * dice.count, dice.sides, -dice.count * (dice.sides + 1))
    wins = sum(ways for rolled, ways in ways_to_total(dice).items() if rolled >= needed)
    return Fraction(wins, dice.sides**dice.count)


def score(test: Test, faces: Sequence[int], dice: Dice) -> TestResult:
    """Score the acting side's dice, followed by the opponent's. The acting side wins a tie."""
    own, opposing = tuple(faces), tuple[int, ...]()
    needed = total(test.against)
    if test.opposed:
        if len(faces) != 2 * dice.count:
            raise Refusal(
                f"An opposed test takes {2 * dice.count} dice, the acting side's first, "
                f"not {len(faces)}."
            )
        own, opposing = own[: dice.count], own[dice.count :]
        needed += dice.total(opposing)
    reached = total(test.lines) + dice.total(own)
    won = reached >= needed or (test.best_wins and min(own) == dice.sides)
    return TestResult(test, dice, own, opposing, reached, needed, won)
