"""The Qi cost of an FX, by either method, with its working."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from paradox_desk.rules.numbers import mixed
from paradox_desk.rules.paradigm.fx import FX, effects_of, modifier_label, modifiers_of
from paradox_desk.rules.paradigm.tables import (
    CostMethod,
    EffectBehaviour,
    Modifier,
    ModifierBehaviour,
    Side,
)
from paradox_desk.rules.picks import Pick
from paradox_desk.rules.reasons import Line, total
from paradox_desk.rules.rulebook import Rulebook


@dataclass(frozen=True)
class ModifierLine:
    """`value` is positive for a markup and negative for a discount."""

    label: str
    value: Fraction
    rule: str


@dataclass(frozen=True)
class Stage:
    """One piece of the arithmetic, before and after its rounding."""

    label: str
    exact: Fraction
    qi: int
    rule: str

    @property
    def rounding(self) -> str:
        if self.exact == self.qi:
            return ""
        return f"{mixed(self.exact)}, rounded {'up' if self.qi > self.exact else 'down'}"


@dataclass(frozen=True)
class Price:
    """What an FX costs, with the lines that add up to it."""

    effects: tuple[Line, ...]
    modifiers: tuple[ModifierLine, ...]
    stages: tuple[Stage, ...]
    qi: int
    difficulty: int
    points: int


def price(fx: FX, rulebook: Rulebook) -> Price:
    effects = tuple(
        Line(
            f"{effect.name} {pick.level}",
            pick.level
            * (pick.custom_qi if effect.behaviour is EffectBehaviour.CUSTOM else effect.qi),
            effect.key,
        )
        for effect, pick in effects_of(fx, rulebook)
    )
    modifiers = tuple(_modifier_lines(fx, rulebook))
    return price_of(effects, modifiers, rulebook.paradigm.cost_method.value, rulebook)


def price_of(
    effects: tuple[Line, ...],
    modifiers: tuple[ModifierLine, ...],
    method: CostMethod,
    rulebook: Rulebook,
) -> Price:
    rules = rulebook.paradigm
    markups = sum((line.value for line in modifiers if line.value > 0), Fraction())
    discounts = -sum((line.value for line in modifiers if line.value < 0), Fraction())
    work = _by_ratio if method is CostMethod.RATIO else _by_percent
    stages = work(total(effects), markups, discounts, rulebook)
    if stages[-1].qi < 1:
        stages += (Stage("An FX costs at least 1", Fraction(1), 1, rules.cost_method.key),)
    qi = stages[-1].qi
    points = ceil(Fraction(qi, rules.qi_per_fx_point.value))
    return Price(effects, modifiers, stages, qi, difficulty_of(qi, rulebook), points)


def difficulty_of(qi: int, rulebook: Rulebook) -> int:
    return ceil(Fraction(qi, rulebook.paradigm.qi_per_difficulty.value))


def _by_ratio(
    base: int, markups: Fraction, discounts: Fraction, rulebook: Rulebook
) -> tuple[Stage, ...]:
    rounding = rulebook.paradigm.round_up_from

    def stage(label: str, exact: Fraction) -> Stage:
        rounds_up = exact % 1 > 0 and exact % 1 >= rounding.value
        return Stage(label, exact, floor(exact) + rounds_up, rounding.key)

    raised = stage(f"Marked up: {base} × {mixed(1 + markups)}", base * (1 + markups))
    label = f"Discounted: {raised.qi} ÷ {mixed(1 + discounts)}"
    return raised, stage(label, raised.qi / (1 + discounts))


def _by_percent(
    base: int, markups: Fraction, discounts: Fraction, rulebook: Rulebook
) -> tuple[Stage, ...]:
    limit = rulebook.paradigm.percent_floor
    change = max(markups - discounts, -limit.value)
    label, rule = f"{base} × {mixed(100 * (1 + change))}%", rulebook.paradigm.cost_method.key
    if change != markups - discounts:
        label, rule = f"{label} (the floor of −{mixed(100 * limit.value)}% applies)", limit.key
    exact = base * (1 + change)
    return (Stage(label, exact, ceil(exact), rule),)


def _modifier_lines(fx: FX, rulebook: Rulebook) -> Iterator[ModifierLine]:
    held = modifiers_of(fx, rulebook)
    # One circumstance is discounted once: the largest discount that names it counts.
    counts_for = {
        _circumstance(modifier, pick): modifier.key
        for modifier, pick in sorted(held, key=lambda pair: pair[0].value)
    }
    for modifier, pick in held:
        label, circumstance = modifier_label(modifier, pick), _circumstance(modifier, pick)
        if circumstance is not None and counts_for[circumstance] != modifier.key:
            yield ModifierLine(f"{label} (already discounted)", Fraction(), "one_circumstance")
            continue
        value = modifier.value * (pick.level if modifier.levels else 1)
        yield ModifierLine(label, value if modifier.side is Side.MARKUP else -value, modifier.key)


def _circumstance(modifier: Modifier, pick: Pick) -> str | None:
    """What a discount is conditional on, spelled so that Wicked and wickedness match."""
    match modifier.behaviour:
        case ModifierBehaviour.CIRCUMSTANCE:
            named = pick.detail
        case ModifierBehaviour.WICKED | ModifierBehaviour.RIGHTEOUS:
            named = modifier.name
        case _:
            return None
    return " ".join(named.casefold().split()).rstrip(".").removesuffix("ness")
