from dataclasses import replace

import icepool
import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.dice import parse_dice
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rolls.tests import Test, chance, dice_of, score


def a_test(level, against, opposed=False):
    return Test("Test", (Line("Level", level),), (Line("Against", against),), opposed)


@pytest.mark.parametrize(
    ("notation", "dice"),
    [
        ("2d6-7", 2 @ icepool.d6 - 7),
        ("1d10", icepool.d10),
        ("3d6", 3 @ icepool.d6),
        ("4D3 − 8", 4 @ icepool.d(3) - 8),
        ("d20+2", icepool.d20 + 2),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_odds_agree_with_icepool_for_any_dice(rulebook, notation, dice):
    setting = replace(rulebook.paradigm.test_dice, value=notation)
    rules = replace(rulebook, paradigm=replace(rulebook.paradigm, test_dice=setting))
    for against in range(-15, 30):
        assert chance(a_test(5, against), rules) == (dice + 5 >= against).probability(True)
        opposed = (dice + 5 >= dice + against).probability(True)
        assert chance(a_test(5, against, opposed=True), rules) == opposed


def test_meeting_the_difficulty_wins(rulebook):
    assert score(a_test(8, 8), (3, 4), dice_of(rulebook)).won
    assert not score(a_test(8, 8), (3, 3), dice_of(rulebook)).won


def test_the_acting_side_wins_a_tie(rulebook):
    result = score(a_test(5, 4, opposed=True), (3, 3, 6, 1), dice_of(rulebook))
    assert (result.total, result.needed, result.won) == (4, 4, True)


@pytest.mark.parametrize(
    ("opposed", "faces", "words"),
    [(False, (3,), "2 dice"), (False, (3, 7), "from 1 to 6"), (True, (3, 3), "4 dice")],
)
def test_impossible_dice_are_refused(rulebook, opposed, faces, words):
    with pytest.raises(Refusal, match=words):
        score(a_test(1, 1, opposed), faces, dice_of(rulebook))


@pytest.mark.parametrize("notation", ["", "six", "0d6", "2d1", "9999d9999", "2d6-"])
def test_bad_notation_is_refused(notation):
    with pytest.raises(Refusal):
        parse_dice(notation)
