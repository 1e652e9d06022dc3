"""An Actor's point ledger, and the rules that a build can break."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from paradox_desk.base.numbers import counted
from paradox_desk.rules.characters.actor import Actor
from paradox_desk.rules.characters.fx import FX
from paradox_desk.rules.paradigm.basics.equipment import carried
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.reasons import Line, Problem, total
from paradox_desk.rules.rulebook.rule import find
from paradox_desk.rules.rulebook.rulebook import Rulebook


@dataclass(frozen=True)
class Ledger:
    lines: tuple[Line, ...]
    spent: int
    budget: int

    @property
    def left(self) -> int:
        return self.budget - self.spent


def ledger(actor: Actor, named_fx: Sequence[tuple[str, FX]], rulebook: Rulebook) -> Ledger:
    rules = rulebook.paradigm
    held = [(trait.name, actor.level(trait), trait) for trait in rules.traits]
    held += [
        (skill.name or "Skill", skill.level, rules.named_skill) for skill in actor.named_skills
    ]
    lines = [
        Line(f"{name} {level}", trait.cost(level), trait.key)
        for name, level, trait in held
        if level
    ]
    if actor.extra_qi:
        points = ceil(Fraction(actor.extra_qi, rules.qi_per_point.value))
        lines.append(Line(f"{actor.extra_qi} more Qi", points, rules.qi_per_point.key))
    lines += [Line(w.name, w.points, w.key) for w in carried(actor, rulebook) if w.points]
    lines += [
        Line(name, price(fx, rulebook).points, rules.qi_per_fx_point.key) for name, fx in named_fx
    ]
    lines += [
        Line(drawback.name or "Drawback", -drawback.points, rules.drawback_values.key)
        for drawback in actor.drawbacks
    ]
    limit = rules.drawback_limit
    excess = sum(drawback.points for drawback in actor.drawbacks) - limit.value
    if excess > 0:
        lines.append(Line(f"Drawbacks give back {limit.value} at most", excess, limit.key))
    return Ledger(tuple(lines), total(lines), rules.actor_points.value)


def actor_problems(actor: Actor, points: Ledger, rulebook: Rulebook) -> Iterator[Problem]:
    rules = rulebook.paradigm
    if not actor.belief.strip():
        yield Problem("Name the Actor's belief system.", "belief")
    if points.left < 0:
        over = counted(-points.left, "point")
        yield Problem(f"{over} over the budget of {points.budget}.", rules.actor_points.key)
    if actor.extra_qi < 0:
        yield Problem(f"Bought Qi is 0 or more, not {actor.extra_qi}.", rules.qi_per_point.key)

    held = [(trait.name, actor.level(trait), trait) for trait in rules.traits]
    held += [(skill.name, skill.level, rules.named_skill) for skill in actor.named_skills]
    for name, level, trait in held:
        if not name.strip():
            yield Problem("A skill needs a name.", trait.key)
        elif not trait.lowest <= level <= trait.highest:
            text = f"{name} runs from {trait.lowest} to {trait.highest}, not {level}."
            yield Problem(text, trait.key)
        elif trait.retired and level:
            yield Problem(f"{name} has been retired from the rulebook.", trait.key)
    for unknown in actor.levels:
        if find(rules.traits, unknown.key) is None:
            yield Problem(f"“{unknown.key}” is not in this campaign's rulebook.")
    for key in actor.weapons:
        weapon = find(rules.weapons, key)
        if weapon is None:
            yield Problem(f"“{key}” is not in this campaign's rulebook.")
        elif weapon.retired:
            yield Problem(f"{weapon.name} has been retired from the rulebook.", key)

    values, limit = rules.drawback_values, rules.drawback_limit
    for drawback in actor.drawbacks:
        if not drawback.name.strip():
            yield Problem("A drawback needs a name.", values.key)
        elif drawback.points not in values.value:
            allowed = ", ".join(map(str, values.value))
            yield Problem(f"“{drawback.name}” must give back one of {allowed}.", values.key)
    if sum(drawback.points for drawback in actor.drawbacks) > limit.value:
        yield Problem(f"Drawbacks give back {limit.value} points in all, no more.", limit.key)
