"""The tricks that the five limits are there to stop, each in the hands of a legal build."""

from dataclasses import replace
from random import Random

import pytest

from paradox_desk.rules.analysis.playtest.builds import flags
from paradox_desk.rules.analysis.playtest.duels import Duellist, DuelSeries, Work
from paradox_desk.rules.analysis.playtest.fighters import five_fighters
from paradox_desk.rules.analysis.playtest.variations import Variations
from paradox_desk.rules.analysis.simulation.lineup import Ploy

ADEPT = "will 6, ritual 4, body 6, reflex 4, ranged 5"
WOUND_THEN_HIDE = Ploy(withdraws=30), ADEPT, "", "curse", "vanishing"
HIT_AND_RUN = Ploy(withdraws=1), ADEPT, "", "blow", "vanishing"
HIT_AND_FLY = Ploy(withdraws=1), ADEPT, "", "blow", "hover"
SAGE = "will 6, ritual 1, body 6, reflex 4, ranged 4"
AT_THE_DOOR = Ploy(at_the_door=True), SAGE, "heavy gun", "haste", "shield", "shield"
BULLET_PROOF = Ploy(), SAGE, "heavy gun", "luck", "luck", "armour", "armour"


def wins(trick, rulebook, each=10):
    ploy, *build = trick
    who, won = Variations(rulebook, Random(1)).built(*build), 0
    assert list(flags(who, rulebook)) == []
    assert len(who.fx) == len(build[2:])
    for foe in five_fighters(rulebook):
        duels = DuelSeries(Duellist(who, ploy), [Duellist(foe)], rulebook, Random(1), Work(1))
        list(duels.play_until(each))
        won += duels.wins
    return won / (5 * each)


def with_any_help(rulebook):
    rules = rulebook.paradigm
    return replace(
        rulebook, paradigm=replace(rules, help_limit=replace(rules.help_limit, value=99))
    )


def test_wounding_and_then_hiding_wins_nothing(rulebook):
    assert wins(WOUND_THEN_HIDE, rulebook, 4) == 0


@pytest.mark.parametrize("trick", [HIT_AND_RUN, HIT_AND_FLY])
def test_withdrawing_after_each_blow_loses(rulebook, trick):
    assert wins(trick, rulebook) < 0.5


@pytest.mark.parametrize("trick", [AT_THE_DOOR, BULLET_PROOF])
def test_piling_help_on_oneself_loses_unless_the_limit_is_lifted(rulebook, trick):
    assert wins(trick, rulebook) < 0.5
    assert wins(trick, with_any_help(rulebook)) > 0.7
