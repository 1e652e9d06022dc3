from fractions import Fraction

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.dice.ready_steps import ready_steps
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries import editing
from paradox_desk.desk.event_text import EventText, describe, roll_reason
from paradox_desk.desk.play.deeds import record_deed
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.morality import Deed
from paradox_desk.store.campaign import Campaign
from tests.free_rolls import roll_step, roll_tests

EVEN = Test("Focus test", (Line("WILL", 5),), (Line("Difficulty", 5),))


def test_a_soldier_has_advantage_on_the_four_steps_of_the_duty(sample_desk, rulebook):
    reader = sample_desk.current()
    ready = ready_steps(dossier(reader, reader.follow("Agent Jagger", "").id), rulebook)
    assert [each.step.is_explicit for each in ready] == [True] * 2 + [False] * 30
    chances = {each.step.ref.name: each.chance for each in ready[2:] if each.advantage}
    assert chances.keys() == {"Run Tactical", "Know Details", "Brute Force", "Lead Other"}
    assert chances["Brute Force"] == Fraction(2, 3)


def test_a_roll_is_logged_as_it_fell_and_undo_only_strikes_it(desk, narrator):
    event = roll_step(desk, Ref("Ada"), Ref("Brute Force"), (), prepare(4))
    desk.undo()
    desk.redo()
    assert [(line.event, line.struck) for line in narrator.log(9)] == [(event, False)]
    desk.undo()
    assert [(line.event, line.struck) for line in narrator.log(9)] == [(event, True)]


def test_a_roll_is_put_into_words(desk):
    won = roll_step(desk, Ref("Ada"), Ref("Shoot"), (Line("Aim", 1),), prepare(4, 1), [5, 6, 2])
    assert describe(won) == EventText(
        "Ada: Shoot", "Won · +2 Cool", "5, 6, 2 at 4+ · Aim +1 · real dice", True
    )
    lost = roll_step(desk, None, None, (), prepare(4, -2), [6, 3, 2])
    assert roll_reason(lost.result) == "The red d8 and d10 missed 4+."


@pytest.mark.parametrize(("dice", "won"), [([1, 1], [False]), ([6, 6, 1, 1], [True, False])])
def test_tests_are_taken_in_order_until_one_is_lost(desk, dice, won):
    events = roll_tests(desk, None, Ref("Bolt"), [EVEN, EVEN], dice)
    assert [describe(event).won for event in events] == won


@pytest.mark.parametrize("dice", [[6, 6], [6, 6, 1], [6, 6, 1, 1, 1], [6, 7, 1, 1]])
def test_the_wrong_real_dice_are_refused_and_nothing_is_logged(desk, narrator, dice):
    with pytest.raises(Refusal):
        roll_tests(desk, None, Ref("Bolt"), [EVEN, EVEN], dice)
    assert narrator.log(9) == []


def test_the_dice_work_in_a_campaign_that_cannot_be_written(empty_file):
    with Campaign(empty_file, writing=False) as campaign:
        assert roll_step(Desk(campaign), None, None, (), prepare(4), [4, 1, 1]).result.won


def test_undoing_a_deed_makes_the_sheet_and_the_log_agree_again(desk, narrator):
    ada = editing.add(desk, editing.Sheet.ACTOR, name="Ada")
    record_deed(desk, ada, Deed("Gave alms", 1))
    assert describe(narrator.log(1)[0].event) == EventText(
        "Ada: a deed", "Now +1", "Gave alms (+1)"
    )
    desk.undo()
    assert dossier(narrator, ada).actor.state.morality.score == 0
    assert narrator.log(1)[0].struck
