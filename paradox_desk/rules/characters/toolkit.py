"""Explicit Steps: what one is made of, what it costs, and the rules that it can break."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import require_range
from paradox_desk.rules.characters.picks import Pick, pick_problems, picked, take
from paradox_desk.rules.reasons import Line, Problem, total
from paradox_desk.rules.rulebook.paradox import (
    HIGHEST_TARGET,
    LOWEST_TARGET,
    Condition,
    PartBehaviour,
    ToolkitPart,
    Trouble,
)
from paradox_desk.rules.rulebook.rule import find, on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook

_WAYS = {PartBehaviour.MILDER_TROUBLE: -1, PartBehaviour.WORSE_TROUBLE: 1}
_AGAINST_SIDESTEPS = (PartBehaviour.COSTLY_SIDESTEP, PartBehaviour.NO_SIDESTEP)
SWEEPING = frozenset({PartBehaviour.GROUP, PartBehaviour.NO_SIDESTEP})


@dataclass(frozen=True, kw_only=True)
class ExplicitStep:
    """When you `action`, roll `target`+. If you succeed, `success`, otherwise `failure`.

    Its trouble is held as a part, whose level is the number of places from the usual trouble.
    An older Step that is for a group and cannot be sidestepped pays a `surcharge` while it is both.
    """

    action: str = ""
    target: int = 4
    condition: str = ""
    second_condition: str = ""
    success: str = ""
    failure: str = ""
    parts: tuple[Pick, ...] = ()
    surcharge: int = 0

    def __post_init__(self) -> None:
        require_range("A Step's target", self.target, LOWEST_TARGET, HIGHEST_TARGET)

    def mechanics(self) -> "ExplicitStep":
        """The Step without its wording: what an approval is given to."""
        return replace(self, action="", success="", failure="")


@dataclass(frozen=True)
class StepCost:
    """`sum` is what its parts come to, and `unspent` what more they could for the same `cool`.

    `drawbacks` is what they would take off if they had no limit.
    """

    lines: tuple[Line, ...]
    cool: int
    sum: int
    unspent: int
    drawbacks: int


def behaviours(step: ExplicitStep, rulebook: Rulebook) -> frozenset[PartBehaviour]:
    parts = picked(step.parts, rulebook.paradox.parts)
    return frozenset(part.behaviour for part, _ in parts if part.behaviour)


def moves_trouble(part: ToolkitPart) -> bool:
    """Such a part is never ticked: it comes with the pick of a trouble."""
    return part.behaviour in _WAYS


def step_cost(step: ExplicitStep, rulebook: Rulebook) -> StepCost:
    rules = rulebook.paradox
    base, least, limit = rules.step_base_cost, rules.step_least_cost, rules.step_drawback_limit
    lines = [Line("An Explicit Step", base.value, base.key)] if base.value else []
    target = [
        Line(f"Target {step.target}+", price.cool, price.key)
        for price in rules.target_prices
        if price.target == step.target
    ]
    parts = [_priced(part, step, rulebook) for part, _ in picked(step.parts, rules.parts)]
    lines += target + parts
    if step.surcharge and behaviours(step, rulebook) >= SWEEPING:
        lines.append(Line("No Sidestep for a whole group", step.surcharge, "toolkit"))
    limited = target + parts if rules.step_target_is_drawback.value else parts
    drawbacks = -total(line for line in limited if line.amount < 0)
    if drawbacks > limit.value:
        label = f"Drawbacks count for −{limit.value} at most"
        lines.append(Line(label, drawbacks - limit.value, limit.key))
    worth, free_at = total(lines), rules.step_free_at
    if worth <= free_at.value:
        if worth:
            lines.append(Line("Free, with approval", -worth, free_at.key))
        return StepCost(tuple(lines), 0, worth, free_at.value - worth, drawbacks)
    if worth < least.value:
        lines.append(Line("Unspent allowance", least.value - worth, least.key))
    return StepCost(tuple(lines), total(lines), worth, total(lines) - worth, drawbacks)


def _priced(part: ToolkitPart, step: ExplicitStep, rulebook: Rulebook) -> Line:
    if part.behaviour not in _WAYS:
        return Line(part.name, part.cool, part.key)
    places = max(_places_moved(step, rulebook) * _WAYS[part.behaviour], 0)
    return Line(f"Trouble: {trouble_of(step, rulebook).name}", places * part.cool, part.key)


def _scale(rulebook: Rulebook) -> tuple[tuple[Trouble, ...], int]:
    """The troubles, and the place of the usual one."""
    usual = rulebook.paradox.step_trouble.value
    scale = on_offer(rulebook.paradox.troubles, [usual])
    return scale, [trouble.key for trouble in scale].index(usual)


def _places_moved(step: ExplicitStep, rulebook: Rulebook) -> int:
    scale, usual = _scale(rulebook)
    reach = rulebook.paradox.step_trouble_reach.value
    asked = sum(
        _WAYS[part.behaviour] * max(pick.level, 1)
        for part, pick in picked(step.parts, rulebook.paradox.parts)
        if part.behaviour in _WAYS
    )
    return min(max(asked, -reach, -usual), reach, len(scale) - 1 - usual)


def trouble_of(step: ExplicitStep, rulebook: Rulebook) -> Trouble:
    scale, usual = _scale(rulebook)
    return scale[usual + _places_moved(step, rulebook)]


def trouble_price(step: ExplicitStep, rulebook: Rulebook) -> int:
    held = picked(step.parts, rulebook.paradox.parts)
    return total(_priced(part, step, rulebook) for part, _ in held if moves_trouble(part))


def with_each_trouble(step: ExplicitStep, rulebook: Rulebook) -> dict[Trouble, ExplicitStep]:
    """The troubles that can be picked, from mild to severe, and the Step as each would leave it."""
    parts, reach = rulebook.paradox.parts, rulebook.paradox.step_trouble_reach.value
    moving = {part.key for part in parts if moves_trouble(part)}
    others = tuple(pick for pick in step.parts if pick.key not in moving)
    offered = on_offer(parts, (pick.key for pick in step.parts))
    ways = {_WAYS[part.behaviour]: part for part in offered if part.behaviour in _WAYS}
    scale, usual = _scale(rulebook)
    found = {}
    for places, trouble in enumerate(scale, -usual):
        if not places:
            found[trouble] = replace(step, parts=others)
        elif abs(places) <= reach and (part := ways.get(1 if places > 0 else -1)):
            found[trouble] = replace(step, parts=take(others, Pick(part.key, abs(places)), parts))
    return found


def condition_keys(step: ExplicitStep, rulebook: Rulebook) -> tuple[str, ...]:
    if PartBehaviour.SECOND_CONDITION in behaviours(step, rulebook):
        return step.condition, step.second_condition
    return (step.condition,)


def conditions_of(step: ExplicitStep, rulebook: Rulebook) -> tuple[Condition, ...]:
    keys = dict.fromkeys(condition_keys(step, rulebook))
    return tuple(filter(None, (find(rulebook.paradox.conditions, key) for key in keys)))


def degrees_of(step: ExplicitStep, rulebook: Rulebook) -> int:
    """The degree that its condition lands at, which is never above the highest that it has."""
    landed = rulebook.paradox.step_degrees.value
    conditions = conditions_of(step, rulebook)
    worded = (max(len(e.adjustments), len(e.thing_adjustments), 1) for e in conditions)
    return min(max(worded, default=landed), landed)


def why_idle(part: ToolkitPart, step: ExplicitStep, rulebook: Rulebook) -> str:
    """Why no play of this Step could go differently for having the part, if none could."""
    rules, conditions = rulebook.paradox, conditions_of(step, rulebook)
    if part.behaviour is PartBehaviour.COSTLY_SIDESTEP and not rules.sidestep_surcharge.value:
        return "This rulebook adds no Cool to a costly Sidestep."
    if part.behaviour is PartBehaviour.SECOND_CONDITION and len(on_offer(rules.conditions)) < 2:
        return "This rulebook has only one condition."
    is_a_sidestep = PartBehaviour.SIDESTEP in behaviours(step, rulebook)
    if part.behaviour is PartBehaviour.FOR_A_FRIEND and not is_a_sidestep:
        return "Only a Step that is usable as a Sidestep can answer for a friend."
    shared = PartBehaviour.GROUP in behaviours(step, rulebook) and conditions
    if part.behaviour in _AGAINST_SIDESTEPS and shared and all(e.is_own for e in conditions):
        names = " and ".join(each.name for each in conditions)
        return f"Your group shares in {names}, so nobody would Sidestep it."
    return ""


def why_not_pick(part: ToolkitPart, step: ExplicitStep, rulebook: Rulebook) -> str:
    """Why a part that the Step lacks cannot be added to it."""
    parts, limit = rulebook.paradox.parts, rulebook.paradox.step_drawback_limit.value
    if any(pick.key == part.key for pick in step.parts):
        return ""
    after = replace(step, parts=take(step.parts, Pick(part.key), parts))
    if why_not := why_idle(part, after, rulebook):
        return why_not
    for held, _ in picked(after.parts, parts):
        if why_idle(held, after, rulebook) and not why_idle(held, step, rulebook):
            return f"“{held.name}” would then do nothing. {why_idle(held, after, rulebook)}"
    if part.is_drawback and step_cost(after, rulebook).drawbacks + part.cool >= limit:
        return f"Drawbacks count for −{limit} at most, so it would take nothing off."
    if _past_firm_limit(after, rulebook) > _past_firm_limit(step, rulebook):
        return f"Drawbacks count for −{limit} at most, and it would go past that."
    return ""


def why_not_trouble(step: ExplicitStep, after: ExplicitStep, rulebook: Rulebook) -> str:
    """In a few words, why a trouble cannot be picked that would leave the Step as `after`."""
    kept = {pick.key for pick in after.parts}
    for part, _ in picked(step.parts, rulebook.paradox.parts):
        if part.key not in kept and not moves_trouble(part):
            return f"not with “{part.name}”"
    if _past_firm_limit(after, rulebook) > _past_firm_limit(step, rulebook):
        return "past the limit on drawbacks"
    return ""


def _past_firm_limit(step: ExplicitStep, rulebook: Rulebook) -> int:
    rules = rulebook.paradox
    if not rules.step_limit_is_firm.value:
        return 0
    return max(step_cost(step, rulebook).drawbacks - rules.step_drawback_limit.value, 0)


def step_advice(step: ExplicitStep, rulebook: Rulebook) -> tuple[str, ...]:
    """Where a Step that breaks no rule could be better for the same Cool."""
    cost, rules = step_cost(step, rulebook), rulebook.paradox
    advice = []
    if cost.unspent:
        lower = replace(step, target=max(step.target - 1, LOWEST_TARGET))
        fits = lower != step and step_cost(lower, rulebook).cool <= cost.cool
        ways = [f"roll {lower.target}+"] * fits + ["take a boon"]
        has_drawback = any(part.is_drawback for part, _ in picked(step.parts, rules.parts))
        last = "drop a drawback" if has_drawback else "pick a milder trouble"
        advice.append(
            f"{cost.unspent} Cool of its allowance is unspent. "
            f"For the same cost you can {', '.join(ways)} or {last}."
        )
    wasted = cost.drawbacks - rules.step_drawback_limit.value
    if wasted > 0 and not rules.step_limit_is_firm.value:
        advice.append(f"Its drawbacks are {wasted} Cool past their limit, which earns nothing.")
    return tuple(advice)


def needs_approval(step: ExplicitStep, rulebook: Rulebook) -> bool:
    return step_cost(step, rulebook).cool == 0


def step_problems(step: ExplicitStep, approved: bool, rulebook: Rulebook) -> tuple[Problem, ...]:
    problems, parts = [], rulebook.paradox.parts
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
    # Until a part has words of its own, the Table asks about it in those of the action.
    worded = [replace(pick, detail=pick.detail.strip() or step.action) for pick in step.parts]
    problems += pick_problems(worded, parts)
    for part, _ in picked(step.parts, parts):
        if idle := why_idle(part, step, rulebook):
            problems.append(Problem(f"“{part.name}” does nothing here. {idle}", part.key))
    if wasted := _past_firm_limit(step, rulebook):
        counting = (
            "a hard target and a worse trouble"
            if rulebook.paradox.step_target_is_drawback.value
            else "a worse trouble"
        )
        text = f"Its drawbacks, counting {counting}, are {wasted} Cool past their limit."
        problems.append(Problem(text, "step_limit_is_firm"))
    if needs_approval(step, rulebook) and not approved:
        problems.append(Problem("It costs no Cool, so the Narrator must approve it.", "free_step"))
    return tuple(problems)
