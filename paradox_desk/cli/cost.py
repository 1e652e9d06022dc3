"""`cost`: price an FX."""

import json
from typing import Annotated

import typer

from paradox_desk.base.numbers import mixed, parse_share
from paradox_desk.base.refusal import Refusal, require_range
from paradox_desk.cli.options import AsJson, Rules, load_rules, number
from paradox_desk.rules.paradigm.building.pricing import ModifierLine, price_of
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rulebook.paradigm import CostMethod
from paradox_desk.rules.rulebook.rule import RuleOrigin

HIGHEST_BASE, HIGHEST_SHARE = 1_000_000, 100

Shares = Annotated[
    list[str] | None, typer.Option(metavar="V", help="Such as 1/4, 0.25 or 25%. May be repeated.")
]


def cost(
    base: Annotated[int, number("The Qi of its effects, before markups and discounts.")],
    markup: Shares = None,
    discount: Shares = None,
    method: Annotated[
        CostMethod | None,
        typer.Option(case_sensitive=False, help="How to work it out, if not as the rules say."),
    ] = None,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Price an FX in Qi, and give its difficulty."""
    require_range("The base", base, 1, HIGHEST_BASE)
    rulebook = load_rules(rules)
    usual = rulebook.paradigm.cost_method
    method = method or usual.value
    modifiers = [_modifier("markup", typed, 1) for typed in markup or ()]
    modifiers += [_modifier("discount", typed, -1) for typed in discount or ()]
    price = price_of((Line("Base", base),), tuple(modifiers), method, rulebook)
    if as_json:
        print(json.dumps({"cost": price.qi, "difficulty": price.difficulty}))
        return
    print(f"{price.qi} Qi, difficulty {price.difficulty}")
    for stage in price.stages:
        print(f"  {stage.label} = {stage.qi}" + (f" ({stage.rounding})" if stage.rounding else ""))
    origin = usual.origin if method is usual.value else RuleOrigin.HOUSE
    print(f"  {origin.label}: the {method} method")


def _modifier(side: str, typed: str, sign: int) -> ModifierLine:
    value = parse_share(typed)
    if value > HIGHEST_SHARE:
        raise Refusal(f"A {side} must be from 0 to {HIGHEST_SHARE}, not {mixed(value)}.")
    return ModifierLine(side, sign * value, "")
