"""`odds` and `roll`: the Paradox roll."""

import json
from random import SystemRandom
from typing import Annotated

import typer

from paradox_desk.base.numbers import parse_faces, percent
from paradox_desk.cli.options import AsJson, Rules, load_rules, number
from paradox_desk.desk.event_text import roll_outcome, roll_reason, way_to_spend
from paradox_desk.rules.paradox.odds import odds_of_each_way
from paradox_desk.rules.rolls.steps import SIDES, prepare, score
from paradox_desk.rules.table.dice_source import DiceSource, as_read

Target = Annotated[int, number("The Step's target, from 2 to 6.")]
Advantage = Annotated[int, number("Net Advantage; below 0 is Disadvantage.")]

_HOPELESS = "It cannot be won: the d6 is always red, and cannot reach the target."


def odds(
    target: Target, advantage: Advantage = 0, rules: Rules = None, as_json: AsJson = False
) -> None:
    """Give the odds of each way to spend Advantage."""
    ways = odds_of_each_way(target, advantage, load_rules(rules))
    if as_json:
        rows = [
            {
                "lower": way.roll.lower,
                "target": way.roll.target,
                "win": str(way.win),
                "mean_cool": str(way.mean_cool),
            }
            for way in ways
        ]
        print(json.dumps(rows))
        return
    print(f"{'Lower':<7}{'Way':<23}{'Win':<16}Mean Cool")
    for way in ways:
        win = f"{percent(way.win)} ({way.win})"
        cool = f"{float(way.mean_cool):.2f} ({way.mean_cool})"
        print(f"{way.roll.lower:<7}{way_to_spend(way.roll):<23}{win:<16}{cool}")
    if not ways[-1].roll.can_be_won:
        print(_HOPELESS)


def roll(
    target: Target,
    advantage: Advantage = 0,
    lower: Annotated[int, number("Levels of Advantage to spend on the target.")] = 0,
    dice: Annotated[
        str | None, typer.Option(metavar="4,7,2", help="Score these real dice: d6, d8, d10.")
    ] = None,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Roll the dice, or score real ones."""
    prepared = prepare(target, advantage, lower)
    typed = () if dice is None else as_read(parse_faces(dice), SIDES)
    faces = typed or DiceSource(SystemRandom()).throw(SIDES).faces
    result = score(prepared, faces, load_rules(rules))
    if as_json:
        answer = {"target": prepared.target, "dice": faces, "won": result.won, "cool": result.cool}
        print(json.dumps(answer))
        return
    shown = [
        f"{'red' if place < prepared.red else 'black'} d{sides}: {face}"
        for place, (sides, face) in enumerate(zip(SIDES, faces, strict=True))
    ]
    print(f"{', '.join(shown)}, at {prepared.target}+")
    print(f"{roll_outcome(result)}. {roll_reason(result)}")
    if not prepared.can_be_won:
        print(_HOPELESS)
