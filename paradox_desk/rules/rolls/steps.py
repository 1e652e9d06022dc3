"""The Paradox roll: a d6, a d8 and a d10 against a target."""

from collections.abc import Sequence
from dataclasses import dataclass

from paradox_desk.base.refusal import Refusal, require_range
from paradox_desk.rules.rulebook.paradox import HIGHEST_TARGET, LOWEST_TARGET
from paradox_desk.rules.rulebook.rulebook import Rulebook

SIDES = (6, 8, 10)
WORST_ADVANTAGE = -5
ADVANTAGE_LIMIT = 99


@dataclass(frozen=True)
class Roll:
    """A roll before the dice fall. The first `red` dice are restricted.

    `lower` levels of Advantage went on the target, and `bonus_cool` are kept for a win.
    """

    step_target: int
    advantage: int
    lower: int
    target: int
    red: int
    bonus_cool: int

    @property
    def can_be_won(self) -> bool:
        return self.target <= SIDES[0]


@dataclass(frozen=True)
class RollResult:
    roll: Roll
    dice: tuple[int, ...]
    won: bool
    cool: int

    @property
    def successes(self) -> tuple[bool, ...]:
        return tuple(face >= self.roll.target for face in self.dice)


def prepare(target: int, advantage: int = 0, lower: int = 0) -> Roll:
    """Split net Advantage: up to `lower` levels on the target, and the rest for Cool."""
    require_range("The target", target, LOWEST_TARGET, HIGHEST_TARGET)
    require_range("Advantage", advantage, -ADVANTAGE_LIMIT, ADVANTAGE_LIMIT)
    levels = max(advantage, 0)
    require_range(f"With {levels} Advantage, the levels spent on the target", lower, 0, levels)
    lowered = min(lower, target - LOWEST_TARGET)
    disadvantage = -max(min(advantage, 0), WORST_ADVANTAGE)
    turned_red = min(disadvantage, len(SIDES) - 1)
    return Roll(
        step_target=target,
        advantage=max(advantage, WORST_ADVANTAGE),
        lower=lowered,
        target=target - lowered + disadvantage - turned_red,
        red=1 + turned_red,
        bonus_cool=levels - lowered,
    )


def ways_to_spend(target: int, advantage: int) -> tuple[Roll, ...]:
    """Every distinct split of Advantage, from all for Cool to the lowest target."""
    most = prepare(target, advantage, max(advantage, 0)).lower
    return tuple(prepare(target, advantage, lower) for lower in range(most + 1))


def way_chosen(target: int, advantage: int, lower: int | None) -> Roll:
    """Until the Advantage has been split, the way most likely to win."""
    levels = max(advantage, 0)
    return prepare(target, advantage, levels if lower is None else min(lower, levels))


def score(
    roll: Roll, dice: Sequence[int], rulebook: Rulebook, verdict: bool | None = None
) -> RollResult:
    """`verdict` is the Narrator's, where it overrules the dice."""
    if len(dice) != len(SIDES):
        raise Refusal(f"A roll has three dice (d6, d8, d10), not {len(dice)}.")
    for face, sides in zip(dice, SIDES, strict=True):
        require_range(f"The d{sides}", face, 1, sides)
    successes = [face >= roll.target for face in dice]
    won, cool = judge(roll, successes, rulebook.paradox.cool_on_loss.value, verdict)
    return RollResult(roll, tuple(dice), won, cool)


def judge(
    roll: Roll, successes: Sequence[bool], cool_on_loss: bool, verdict: bool | None = None
) -> tuple[bool, int]:
    """Whether these successes win, and the Cool that they yield."""
    won = all(successes[: roll.red]) if verdict is None else verdict
    from_dice = max(sum(successes) - 1, 0)
    return won, from_dice + roll.bonus_cool if won else from_dice * cool_on_loss
