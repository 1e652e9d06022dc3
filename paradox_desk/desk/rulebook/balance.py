"""Every Step and FX side by side, so that those that stand apart can be seen."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import quantiles

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.rulebook.holdings import owner_name
from paradox_desk.rules.characters.actor import ORDINARY_PERSON
from paradox_desk.rules.characters.toolkit import step_cost
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.prospects import chance_to_show
from paradox_desk.rules.paradox.odds import best_odds
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook

FEWEST_TO_COMPARE = 5


@dataclass(frozen=True)
class WeighedBuild:
    """A Step or an FX, with the figures that it is compared by.

    `key` is an entry's id, or a Simple Step's key. `measure` is net Cool, or else Qi.
    An FX that cannot work has no `chance`.
    """

    key: str
    name: str
    owner: str
    cost: int
    chance: Fraction | None
    measure: Fraction
    flags: tuple[str, ...] = ()
    is_simple: bool = False
    in_library: bool = False
    stands_out: str = ""


def weighed(held: Dossier, rulebook: Rulebook) -> WeighedBuild:
    """A Step with no Advantage, or an FX with no Bonus. In the library, an ordinary person's.

    Net Cool is the mean Cool of the roll, less the Step's cost.
    """
    if fx := held.fx:
        cost = price(fx, rulebook).qi
        chance = chance_to_show(fx, held.caster or ORDINARY_PERSON, rulebook)
        measure = Fraction(cost)
    else:
        assert held.step
        cost = step_cost(held.step, rulebook).cool
        odds = best_odds(held.step.target, rulebook.paradox.step_advantage.value, rulebook)
        chance, measure = odds.win, odds.mean_cool - cost
    flags = tuple(problem.text for problem in held.problems(rulebook))
    name, owner = held.entry.title, owner_name(held)
    return WeighedBuild(
        held.id, name, owner, cost, chance, measure, flags, in_library=not held.owner
    )


def compared_steps(explicit: Sequence[WeighedBuild], rulebook: Rulebook) -> list[WeighedBuild]:
    """With the Simple Steps beside them."""
    steps = _marked(explicit, "Costs far more Cool than most", "Earns far more Cool than most")
    for simple in on_offer(rulebook.paradox.simple_steps):
        odds = best_odds(simple.target, 0, rulebook)
        steps.append(
            WeighedBuild(simple.key, simple.name, "Everyone", 0, odds.win, odds.mean_cool, (), True)
        )
    return steps


def compared_fx(fx: Sequence[WeighedBuild]) -> list[WeighedBuild]:
    """An untrained caster's chance says little about an FX, so it is not remarked on."""
    untrained = {each.key for each in fx if each.in_library}
    return _marked(fx, "Far cheaper than most", "Far dearer than most", untrained)


def _marked(
    found: Sequence[WeighedBuild], low: str, high: str, untrained: Container[str] = ()
) -> list[WeighedBuild]:
    if len(found) < FEWEST_TO_COMPARE:
        return list(found)
    measures = _outliers([float(each.measure) for each in found], low, high)
    odds = [float(each.chance or 0) for each in found]
    chances = _outliers(odds, "Far less likely than most", "Far surer than most")
    marked = []
    for each, measure, chance in zip(found, measures, chances, strict=True):
        is_telling = each.chance is not None and each.key not in untrained
        verdict = ". ".join(filter(None, (measure, chance if is_telling else "")))
        marked.append(replace(each, stands_out=verdict) if verdict else each)
    return marked


def _outliers(values: list[float], low: str, high: str) -> list[str]:
    """Tukey's fences. Where most are alike the middle half has no width, so it is given some."""
    first, _, third = quantiles(values, method="inclusive")
    reach = 1.5 * max(third - first, abs(first + third) / 8)
    return [low if v < first - reach else high if v > third + reach else "" for v in values]
