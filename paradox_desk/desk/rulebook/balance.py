"""Every Step and FX side by side, so that those that stand apart can be seen."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial
from statistics import quantiles

from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.desk.rulebook.chances import Chances
from paradox_desk.desk.rulebook.costs import Costs
from paradox_desk.desk.rulebook.holdings import owner_name
from paradox_desk.rules.paradigm.actor import ORDINARY_PERSON
from paradox_desk.rules.paradox.odds import best_odds
from paradox_desk.rules.paradox.toolkit import step_cost
from paradox_desk.rules.rule import on_offer
from paradox_desk.rules.rulebook import Rulebook

FEWEST_TO_COMPARE = 5


@dataclass(frozen=True)
class Weighed:
    """`key` is an entry's id, or a Simple Step's key. `measure` is net Cool, or else Qi."""

    key: str
    name: str
    owner: str
    cost: int
    chance: Fraction
    measure: Fraction
    flags: tuple[str, ...] = ()
    is_simple: bool = False
    stands_out: str = ""


def weighed_steps(held: Sequence[Dossier], rulebook: Rulebook) -> list[Weighed]:
    """With no Advantage. Net Cool is the mean Cool of the roll, less the Step's cost."""
    odds_at = cache(partial(best_odds, advantage=0, rulebook=rulebook))
    steps = []
    for each in held:
        if each.step:
            cost, odds = step_cost(each.step, rulebook).cool, odds_at(each.step.target)
            steps.append(_weighed(each, cost, odds.win, odds.mean_cool - cost, rulebook))
    steps = _marked(steps, "Costs far more Cool than most", "Earns far more Cool than most")
    for simple in on_offer(rulebook.paradox.simple_steps):
        odds = odds_at(simple.target)
        steps.append(
            Weighed(simple.key, simple.name, "Everyone", 0, odds.win, odds.mean_cool, (), True)
        )
    return steps


def weighed_fx(held: Sequence[Dossier], rulebook: Rulebook) -> list[Weighed]:
    """The chance is the sheet's. That of an FX in the library is an ordinary person's."""
    costs, chances, found = Costs(rulebook), Chances(rulebook), []
    for each in held:
        if each.fx:
            qi, difficulty, *_ = costs.of(each.fx)
            chance = chances.of(each.fx, each.caster or ORDINARY_PERSON, difficulty)
            found.append(_weighed(each, qi, chance, Fraction(qi), rulebook))
    in_library = {each.id for each in held if each.owner is None}
    return _marked(found, "Far cheaper than most", "Far dearer than most", in_library)


def _weighed(
    held: Dossier, cost: int, chance: Fraction, measure: Fraction, rulebook: Rulebook
) -> Weighed:
    flags = tuple(problem.text for problem in held.problems(rulebook))
    return Weighed(held.id, held.entry.title, owner_name(held), cost, chance, measure, flags)


def _marked(
    found: list[Weighed], low: str, high: str, untrained: Container[str] = ()
) -> list[Weighed]:
    """An `untrained` caster's chance says little about the FX, so it is not remarked on."""
    if len(found) < FEWEST_TO_COMPARE:
        return found
    measures = _outliers([float(each.measure) for each in found], low, high)
    odds = [float(each.chance) for each in found]
    chances = _outliers(odds, "Far less likely than most", "Far surer than most")
    chances = [
        text * (each.key not in untrained) for each, text in zip(found, chances, strict=True)
    ]
    verdicts = (". ".join(filter(None, pair)) for pair in zip(measures, chances, strict=True))
    return [
        replace(each, stands_out=verdict) if verdict else each
        for each, verdict in zip(found, verdicts, strict=True)
    ]


def _outliers(values: list[float], low: str, high: str) -> list[str]:
    """Tukey's fences. Where most are alike the middle half has no width, so it is given some."""
    first, _, third = quantiles(values, method="inclusive")
    reach = 1.5 * max(third - first, abs(first + third) / 8)
    return [low if v < first - reach else high if v > third + reach else "" for v in values]
