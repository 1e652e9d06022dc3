from dataclasses import replace

import pytest

from paradox_desk.rules import events
from paradox_desk.rules.characters.actor import NamedSkill
from paradox_desk.rules.play.free_rolls import FreeRoll, FreeTests, free_test, trait_lines
from paradox_desk.rules.reasons import Line, Ref, total
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.rules.rolls.tests import Test

ADA, BOLT = Ref("Ada", "Ada"), Ref("Bolt")
EVEN = Test("Focus test", (Line("WILL", 5),), (Line("Difficulty", 5),))


def test_a_free_roll_banks_no_cool_and_begins_no_session(stage):
    stage.agent("Ada")
    before = stage.play
    stage.do(FreeRoll(ADA, BOLT, (Line("Aim", 1),), prepare(4, 1)), 5, 6, 2)
    [rolled] = stage.events
    assert (rolled.who, rolled.step, total(rolled.advantage)) == (ADA, BOLT, 1)
    assert (rolled.result.won, rolled.result.cool, stage.play) == (True, 2, before)


@pytest.mark.parametrize(
    ("dice", "won"),
    [((1, 1, 6, 6), [False]), ((3, 4, 3, 3), [True, False]), ((6,) * 4, [True] * 2)],
)
def test_free_tests_go_on_until_one_is_lost(stage, dice, won):
    stage.do(FreeTests(ADA, BOLT, (EVEN, EVEN)), *dice)
    assert [(e.who, e.fx, e.result.won) for e in stage.events] == [(ADA, BOLT, w) for w in won]


def test_real_dice_must_cover_every_test_and_no_more(stage):
    stage.refuses(FreeTests(ADA, BOLT, (EVEN, EVEN)), "Add the dice for the Focus test", 6, 6)
    stage.refuses(FreeTests(ADA, None, (EVEN,)), "1 die too many", 1, 1, 1)


def test_an_fx_with_no_test_just_works(stage):
    stage.do(FreeTests(ADA, BOLT, ()))
    assert stage.events == (events.CastWithoutTest(who=ADA, fx=BOLT),)


@pytest.mark.parametrize("opposed", [False, True])
def test_a_test_is_attribute_and_skill_and_bonuses(stage, rulebook, opposed):
    stage.actor("Ada", mind=6)
    ada = stage.play.actors["Ada"]
    ada = replace(ada, actor=replace(ada.actor, named_skills=(NamedSkill("Lore", 2), NamedSkill())))
    attributes, skills = trait_lines(ada, rulebook)
    assert [line.amount for line in attributes] == [3, 3, 6, 3]
    assert {line.label for line in skills} == {"Ritual", "Focus", "Ranged", "Melee", "Lore"}
    assert {line.sheet for line in attributes + skills} == {"Ada"}
    test = free_test([attributes[2], skills[-1]], 1, 7, opposed=opposed)
    assert (test.lead, test.opposed) == (6 + 2 + 1 - 7, opposed)
