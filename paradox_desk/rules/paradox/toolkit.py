"""Explicit Steps: what one is made of, what it costs, and the rules that it can break."""

from dataclasses import dataclass, replace

from paradox_desk.rules.paradox.paradox_rules import (
    HIGHEST_TARGET,
    LOWEST_TARGET,
    PartBehaviour,
    Trouble,
)
from paradox_desk.rules.picks import Pick, pick_problems, picked
from paradox_desk.rules.reasons import Line, Problem, total
from paradox_desk.rules.refusal import require_range
from paradox_desk.rules.rule import find, on_offer
from paradox_desk.rules.rulebook import Rulebook


@dataclass(frozen=True, kw_only=True)
class ExplicitStep:
    """When you `action`, roll `target`+. If you succeed, `success`, otherwise `failure`."""

    action: str = ""
    target: int = 4
    condition: str = ""
    second_condition: str = ""
    success: str = ""
    failure: str = ""
    parts: tuple[Pick, ...] = ()

    def __post_init__(self) -> None:
        require_range("A Step's target", self.target, LOWEST_TARGET, HIGHEST_TARGET)

    def mechanics(self) -> "ExplicitStep":
        """The Step without its wording: what an approval is given to."""
        return replace(self, action="", success="", failure="")


@dataclass(frozen=True)
class StepCost:
    lines: tuple[Line, ...]
    cool: int


def behaviours(step: ExplicitStep, rulebook: Rulebook) -> frozenset[PartBehaviour]:
    parts = picked(step.parts, rulebook.paradox.parts)
    return frozenset(part.behaviour for part, _ in parts if part.behaviour)


def step_cost(step: ExplicitStep, rulebook: Rulebook) -> StepCost:
    rules = rulebook.paradox
    parts = [part for part, _ in picked(step.parts, rules.parts)]
    lines = [Line("An Explicit Step", rules.step_base_cost.value, rules.step_base_cost.key)]
    lines += [
        Line(f"Target {step.target}+", price.cool, price.key)
        for price in rules.target_prices
        if price.target == step.target
    ]
    lines += [Line(part.name, part.cool, part.key) for part in parts]
    limit = rules.step_drawback_limit
    excess = -sum(part.cool for part in parts if part.is_drawback) - limit.value
    if excess > 0:
        lines.append(Line(f"Drawbacks count for −{limit.value} at most", excess, limit.key))
    if total(lines) < 0:
        lines.append(Line("Never under 0", -total(lines), rules.step_base_cost.key))
    return StepCost(tuple(lines), total(lines))


def trouble_of(step: ExplicitStep, rulebook: Rulebook) -> Trouble:
    """The toolkit's usual trouble, moved along the scale by the Step's parts."""
    usual = rulebook.paradox.step_trouble.value
    scale = on_offer(rulebook.paradox.troubles, [usual])
    held = behaviours(step, rulebook)
    place = [trouble.key for trouble in scale].index(usual)
    place += (PartBehaviour.WORSE_TROUBLE in held) - (PartBehaviour.MILDER_TROUBLE in held)
    return scale[min(max(place, 0), len(scale) - 1)]


def condition_keys(step: ExplicitStep, rulebook: Rulebook) -> tuple[str, ...]:
    if PartBehaviour.SECOND_CONDITION in behaviours(step, rulebook):
        return step.condition, step.second_condition
    return (step.condition,)


def needs_approval(step: ExplicitStep, rulebook: Rulebook) -> bool:
    return step_cost(step, rulebook).cool == 0


def step_problems(step: ExplicitStep, approved: bool, rulebook: Rulebook) -> tuple[Problem, ...]:
    problems = []
    if not all(words.strip() for words in (step.action, step.success, step.failure)):
        problems.append(Problem("Finish the sentence: the action and both outcomes.", "toolkit"))
    keys = condition_keys(step, rulebook)
    for key, which in zip(keys, ("a", "the second"), strict=False):
        condition = find(rulebook.paradox.conditions, key)
        if condition is None:
            problems.append(Problem(f"Pick {which} condition.", "toolkit"))
        elif condition.retired:
            problems.append(Problem(f"{condition.name} has been retired from the rulebook.", key))
    if step.condition and len(set(keys)) < len(keys):
        problems.append(Problem("The second condition must differ from the first.", "toolkit"))
    problems += pick_problems(step.parts, rulebook.paradox.parts)
    if needs_approval(step, rulebook) and not approved:
        problems.append(Problem("It costs no Cool, so the Narrator must approve it.", "free_step"))
    return tuple(problems)
