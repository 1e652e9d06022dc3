"""The dice of a roll or a test, each with its caption, for whatever draws them."""

from collections.abc import Sequence
from dataclasses import dataclass

from paradox_desk.rules.dice import Dice
from paradox_desk.rules.rolls.steps import SIDES, Roll, RollResult
from paradox_desk.rules.rolls.tests import TestResult


@dataclass(frozen=True)
class Die:
    """`face` is None before the roll. `success` is None where a die has none of its own."""

    sides: int
    caption: str
    red: bool = False
    face: int | None = None
    success: bool | None = None


def paradox_dice(roll: Roll, result: RollResult | None = None) -> list[Die]:
    dice = []
    for place, sides in enumerate(SIDES):
        red = place < roll.red
        face, success = (result.dice[place], result.successes[place]) if result else (None, None)
        caption = "red" if red else f"d{sides}"
        if result:
            caption += " hit" if success else " miss"
        dice.append(Die(sides, caption, red, face, success))
    return dice


def paradigm_dice(dice: Dice, opposed: bool, faces: Sequence[int] = ()) -> list[Die]:
    captions = [f"d{dice.sides}"] * dice.count + ["theirs"] * (dice.count * opposed)
    return [
        Die(dice.sides, caption, place >= dice.count, faces[place] if faces else None)
        for place, caption in enumerate(captions)
    ]


def dice_of_test(result: TestResult) -> list[Die]:
    return paradigm_dice(result.dice, result.test.opposed, result.faces + result.opposing_faces)
