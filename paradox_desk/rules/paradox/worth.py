"""What a Step is worth to its taker, in Cool, so that two can be compared."""

from dataclasses import dataclass
from fractions import Fraction

from paradox_desk.rules.characters.toolkit import ExplicitStep, degrees_of, step_cost
from paradox_desk.rules.paradox.odds import odds_of_each_way
from paradox_desk.rules.rulebook.rulebook import Rulebook

USUAL_TARGET = 4


@dataclass(frozen=True)
class Worth:
    """Each figure is the best that any way of spending the Step's Advantage gives."""

    net_cool: Fraction
    chance: Fraction


def worth_of(step: ExplicitStep, rulebook: Rulebook) -> Worth:
    """The mean Cool of a roll, less its cost. A degree above the first, or a boon, is 1 a win."""
    rules, cost = rulebook.paradox, step_cost(step, rulebook)
    degrees = degrees_of(step, rulebook)
    parts = {part.key for part in rules.parts if not part.is_drawback}
    boons = sum(line.rule in parts for line in cost.lines)
    return _worth(step.target, rules.step_advantage.value, degrees - 1 + boons, cost.cool, rulebook)


def worth_of_a_duty(rulebook: Rulebook) -> Worth:
    """That of a Duty's Simple Step at the usual target."""
    return _worth(USUAL_TARGET, rulebook.paradox.duty_advantage.value, 0, 0, rulebook)


def in_cool(amount: Fraction) -> str:
    return f"{float(amount):.2f}".replace("-", "−")


def _worth(target: int, advantage: int, on_a_win: int, cost: int, rulebook: Rulebook) -> Worth:
    ways = odds_of_each_way(target, advantage, rulebook)
    return Worth(
        max(each.mean_cool + each.win * on_a_win for each in ways) - cost,
        max(each.win for each in ways),
    )
