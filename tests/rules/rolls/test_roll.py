from dataclasses import replace
from fractions import Fraction

import icepool
import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.paradox.odds import best_odds, odds, odds_of_each_way
from paradox_desk.rules.rolls.steps import prepare, score

WINS_IN_480 = {
    0: [400, 320, 240, 160, 80],
    -1: [350, 240, 150, 80, 30],
    -2: [315, 192, 105, 48, 15],
    -3: [192, 105, 48, 15, 0],
    -4: [105, 48, 15, 0, 0],
    -5: [48, 15, 0, 0, 0],
}


@pytest.mark.parametrize(("advantage", "wins"), WINS_IN_480.items())
def test_wins_match_the_table(rulebook, advantage, wins):
    assert [odds(prepare(target, advantage), rulebook).win * 480 for target in range(2, 7)] == wins


@pytest.mark.parametrize(
    ("split", "dice", "result"),
    [
        ((4, 0, 0), (4, 1, 1), (True, 4, 0)),
        ((4, 0, 0), (3, 8, 10), (False, 4, 1)),
        ((4, 1, 0), (5, 6, 2), (True, 4, 2)),
        ((4, 1, 1), (3, 3, 3), (True, 3, 2)),
        ((4, -1, 0), (6, 3, 9), (False, 4, 1)),
        ((3, -3, 0), (4, 4, 4), (True, 4, 2)),
    ],
)
def test_worked_rolls(rulebook, split, dice, result):
    scored = score(prepare(*split), dice, rulebook)
    assert (scored.won, scored.roll.target, scored.cool) == result


def test_one_advantage_is_kept_for_cool_or_spent_on_the_target(rulebook):
    assert [(way.win, way.mean_cool) for way in odds_of_each_way(4, 1, rulebook)] == [
        (Fraction(1, 2), Fraction(221, 160)),
        (Fraction(2, 3), Fraction(37, 30)),
    ]
    assert best_odds(4, 1, rulebook).win == Fraction(2, 3)


@pytest.mark.parametrize("advantage", range(-7, 6))
@pytest.mark.parametrize("target", range(2, 7))
def test_odds_agree_with_icepool(rulebook, target, advantage):
    red = {-1: 2}.get(advantage, 3 if advantage < -1 else 1)
    raised = {-3: 1, -4: 2}.get(advantage, 3 if advantage < -4 else 0)
    ways = odds_of_each_way(target, advantage, rulebook)
    assert len(ways) == 1 + min(max(advantage, 0), target - 2)
    for lower, way in enumerate(ways):
        hits = [icepool.d(sides) >= target + raised - lower for sides in (6, 8, 10)]
        kept = max(advantage, 0) - lower

        def outcome(*hit, kept=kept):
            return all(hit[:red]), max(sum(hit) - 1, 0) + kept * all(hit[:red])

        rolled = icepool.map(outcome, *hits)
        assert way.win == rolled.marginals[0].probability(True)
        assert way.mean_cool == rolled.marginals[1].mean()


def test_a_level_that_cannot_lower_the_target_goes_to_cool():
    roll = prepare(3, 3, 3)
    assert (roll.target, roll.bonus_cool) == (2, 2)


def test_a_target_above_six_is_known_to_be_hopeless():
    assert prepare(6, -2).can_be_won
    assert not prepare(6, -3).can_be_won


def test_the_rulebook_can_deny_cool_to_a_lost_roll(rulebook):
    switch = replace(rulebook.paradox.cool_on_loss, value=False)
    strict = replace(rulebook, paradox=replace(rulebook.paradox, cool_on_loss=switch))
    assert score(prepare(4, 2), (3, 8, 10), rulebook).cool == 1
    assert score(prepare(4, 2), (3, 8, 10), strict).cool == 0


@pytest.mark.parametrize(
    ("split", "dice", "message"),
    [
        ((1,), (1, 1, 1), "from 2 to 6, not 1"),
        ((7,), (1, 1, 1), "from 2 to 6, not 7"),
        ((4, 1, 2), (1, 1, 1), "from 0 to 1, not 2"),
        ((4, 10**9), (1, 1, 1), "from -99 to 99"),
        ((4,), (7, 1, 1), "d6 must be from 1 to 6"),
        ((4,), (1, 1, 0), "d10 must be from 1 to 10"),
        ((4,), (1, 1), "three dice"),
    ],
)
def test_an_impossible_number_is_refused_with_its_range(rulebook, split, dice, message):
    with pytest.raises(Refusal, match=message):
        score(prepare(*split), dice, rulebook)
