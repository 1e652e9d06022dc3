"""Which real dice a player should throw, and in what order to type them."""

from random import Random

from paradox_desk.desk.acting.action import Readied
from paradox_desk.desk.acting.throws import AllWon
from paradox_desk.rules.events import StepRolled, TestRolled
from paradox_desk.rules.table.machine import Play, advance


def dice_to_type(play: Play, readied: Readied) -> str:
    """Such as "d6 d8 d10". `play` must be the seat's, so that no secret sheet has a say."""
    if not (readied.move and readied.throws_dice):
        return ""
    source = AllWon(Random(0))
    _, events = advance(play, readied.move, source)
    first = source.thrown[0]
    dice = [f"d{each}" for each in first.sides]
    test = next((each.result for each in events if isinstance(each, TestRolled)), None)
    if test and test.test.opposed and test.faces + test.opposing_faces == first.faces:
        own = len(test.faces)
        words = f"your {' '.join(dice[:own])}, then their {' '.join(dice[own:])}"
    else:
        words = " ".join(dice)
    order = f"Real dice, with spaces between: {words}."
    if any(isinstance(each, StepRolled) and each.result.roll.red == 1 for each in events):
        order += " The d6 wins or loses it."
    rest = f" The desk rolls what follows, unless you type every die: {readied.throws}."
    return order + rest * bool(readied.throws)
