"""`ritual`: plan a ritual."""

import json
from typing import Annotated

import typer

from paradox_desk.base.numbers import percent
from paradox_desk.base.refusal import Refusal, require_range
from paradox_desk.cli.options import AsJson, Rules, load_rules, number
from paradox_desk.rules.paradigm.basics.magic_in_force import duration
from paradox_desk.rules.paradigm.ritual.planning import Giver, gather, ritual_test
from paradox_desk.rules.reasons import Line, Ref, total
from paradox_desk.rules.rolls import tests

HIGHEST_QI, HIGHEST_LEVEL, LARGEST_CIRCLE = 1_000_000, 99, 1000


def ritual(
    cost: Annotated[int, number("The FX's Qi cost.")],
    will: Annotated[int, number("The Ritual Master's WILL.")],
    ritual: Annotated[int, number("The Ritual Master's level of Ritual.")],
    gives: Annotated[int, number("The Qi that the Master gives, first.")],
    helper: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LEVEL:QI", help="A helper's Ritual and Qi, as 2:100. May be repeated."
        ),
    ] = None,
    extra: Annotated[int, typer.Option(metavar="MINUTES", help="Further time, for a bonus.")] = 0,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Plan a ritual: its time, its difficulty and its chance."""
    require_range("The cost", cost, 1, HIGHEST_QI)
    require_range("WILL", will, 1, HIGHEST_LEVEL)
    require_range("The Master's Ritual", ritual, 1, HIGHEST_LEVEL)
    require_range("The number of helpers", len(helper or ()), 0, LARGEST_CIRCLE)
    rulebook = load_rules(rules)
    others = [_helper(place, typed) for place, typed in enumerate(helper or (), 1)]
    gathering = gather(cost, Giver(Ref("The Master"), ritual, cost), gives, others, rulebook)
    test = ritual_test(cost, [Line("WILL", will), Line("Ritual", ritual)], extra, rulebook)
    minutes, difficulty = gathering.minutes + extra, total(test.against)
    win = tests.chance(test, rulebook)
    if as_json:
        left_out = len(gathering.left_out)
        print(
            json.dumps(
                {
                    "minutes": minutes,
                    "difficulty": difficulty,
                    "win": str(win),
                    "left_out": left_out,
                }
            )
        )
        return
    print(f"{duration(minutes)}, difficulty {difficulty}, chance {percent(win)} ({win})")
    for share in (gathering.master, *gathering.circle):
        print(f"  {share.giver.who.name} gives {share.qi} Qi in {duration(share.minutes)}")
    for giver in gathering.left_out:
        print(f"  {giver.who.name} sits out, with nobody to control them")
    dice = rulebook.paradigm.test_dice
    print(f"  {dice.origin.label}: tests roll {tests.dice_of(rulebook)}")


def _helper(place: int, typed: str) -> Giver:
    level, _, qi = (part.strip() for part in typed.partition(":"))
    if not all(part.isdecimal() and len(part) < 10 for part in (level, qi)):
        raise Refusal(f"“{typed[:40]}” is not a helper. Write LEVEL:QI, such as 2:100 or 0:40.")
    require_range("A helper's Ritual", int(level), 0, HIGHEST_LEVEL)
    require_range("A helper's Qi", int(qi), 0, HIGHEST_QI)
    return Giver(Ref(f"Helper {place}"), int(level), int(qi))
