"""The Qi cost of an FX, by either method, with its working."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from paradox_desk.base.numbers import mixed
from paradox_desk.rules.characters.fx import (
    FX,
    EffectPick,
    effects_of,
    modifier_label,
    modifiers_of,
)
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.reasons import Line, total
from paradox_desk.rules.rulebook.paradigm import (
    CostMethod,
    Effect,
    Modifier,
    ModifierBehaviour,
    ModifierSide,
)
from paradox_desk.rules.rulebook.rulebook import Rulebook


@dataclass(frozen=True)
class ModifierLine:
    """`value` is positive for a markup and negative for a discount."""

    label: str
    value: Fraction
    rule: str


@dataclass(frozen=True)
class PriceStage:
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
    stages: tuple[PriceStage, ...]
    qi: int
    difficulty: int
    points: int


def price(fx: FX, rulebook: Rulebook) -> Price:
    """A sheet asks for each FX's price many times over: for its cost, its chance and its flags."""
    return rulebook.once(_worked_out, fx)


def _worked_out(fx: FX, rulebook: Rulebook) -> Price:
    effects = tuple(
        Line(f"{effect.name} {pick.level}", pick.level * _qi_a_level(effect, pick), effect.key)
        for effect, pick in effects_of(fx, rulebook)
    )
    modifiers = tuple(_modifier_lines(fx, rulebook))
    return price_of(effects, modifiers, rulebook.paradigm.cost_method.value, rulebook)


def _qi_a_level(effect: Effect, pick: EffectPick) -> int:
    return pick.custom_qi if behaviour_of(effect.behaviour).priced_by_hand else effect.qi


def price_of(
    effects: tuple[Line, ...],
    modifiers: tuple[ModifierLine, ...],
    method: CostMethod,
    rulebook: Rulebook,
) -> Price:
    rules = rulebook.paradigm
    # Whole numbers of a common part are as exact as fractions, and many times quicker.
    ratios = [line.value.as_integer_ratio() for line in modifiers]
    whole = lcm(*(under for _, under in ratios))
    markups = sum(over * whole // under for over, under in ratios if over > 0)
    discounts = -sum(over * whole // under for over, under in ratios if over < 0)
    work = _by_ratio if method is CostMethod.RATIO else _by_percent
    stages = rulebook.once(work, total(effects), markups, discounts, whole)
    if stages[-1].qi < 1:
        stages += (PriceStage("An FX costs at least 1", Fraction(1), 1, rules.cost_method.key),)
    qi = stages[-1].qi
    points = _rounded_up(qi, rules.qi_per_fx_point.value)
    return Price(effects, modifiers, stages, qi, difficulty_line(qi, rulebook).amount, points)


def difficulty_line(qi: int, rulebook: Rulebook) -> Line:
    divisor = rulebook.paradigm.qi_per_difficulty
    return Line(f"{qi} Qi ÷ {divisor.value}", _rounded_up(qi, divisor.value), divisor.key)


def _rounded_up(over: int, under: int) -> int:
    return -(-over // under)


def _by_ratio(
    base: int, markups: int, discounts: int, whole: int, rulebook: Rulebook
) -> tuple[PriceStage, ...]:
    rounding = rulebook.paradigm.round_up_from
    least, out_of = rounding.value.as_integer_ratio()

    def stage(label: str, over: int, under: int) -> PriceStage:
        qi, rest = divmod(over, under)
        rounds_up = rest > 0 and rest * out_of >= least * under
        return PriceStage(label, Fraction(over, under), qi + rounds_up, rounding.key)

    times, divisor = whole + markups, whole + discounts
    raised = stage(f"Marked up: {base} × {mixed(Fraction(times, whole))}", base * times, whole)
    label = f"Discounted: {raised.qi} ÷ {mixed(Fraction(divisor, whole))}"
    return raised, stage(label, raised.qi * whole, divisor)


def _by_percent(
    base: int, markups: int, discounts: int, whole: int, rulebook: Rulebook
) -> tuple[PriceStage, ...]:
    limit, rule = rulebook.paradigm.percent_floor, rulebook.paradigm.cost_method.key
    most_off, out_of = limit.value.as_integer_ratio()
    times, aside = whole + markups - discounts, ""
    if (discounts - markups) * out_of > most_off * whole:
        times, whole, rule = out_of - most_off, out_of, limit.key
        aside = f" (the floor of −{mixed(100 * limit.value)}% applies)"
    label = f"{base} × {mixed(Fraction(100 * times, whole))}%{aside}"
    return (
        PriceStage(label, Fraction(base * times, whole), _rounded_up(base * times, whole), rule),
    )


def _modifier_lines(fx: FX, rulebook: Rulebook) -> Iterator[ModifierLine]:
    held = modifiers_of(fx, rulebook)
    # One circumstance is discounted once: the largest discount that names it counts.
    named = {each.key: _circumstance(each, pick) for each, pick in held if each.behaviour}
    conditional = [each for each, _ in held if named.get(each.key) is not None]
    counts_for = {named[each.key]: each for each in sorted(conditional, key=lambda m: m.value)}
    for modifier, pick in held:
        label = modifier_label(modifier, pick)
        if counts_for.get(named.get(modifier.key), modifier) is not modifier:
            yield ModifierLine(f"{label} (already discounted)", Fraction(), "one_circumstance")
            continue
        value = modifier.value * pick.level if modifier.levels else modifier.value
        yield ModifierLine(
            label, value if modifier.side is ModifierSide.MARKUP else -value, modifier.key
        )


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
