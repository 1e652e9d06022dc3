from dataclasses import replace

import pytest

from paradox_desk.rules.characters.picks import Pick, take
from paradox_desk.rules.characters.step import from_explicit
from paradox_desk.rules.characters.toolkit import ExplicitStep, step_cost, step_problems, trouble_of
from paradox_desk.rules.reasons import Ref, total

PART_PRICES = {"second_condition": 1, "group": 1, "costly_sidestep": 1, "no_sidestep": 2}
PART_PRICES |= {"sidestep": 1, "milder_trouble": 1, "narrow_trigger": -1, "needs_gear": -1}
PART_PRICES |= {"needs_focus": -1, "worse_trouble": -1, "once_per_scene": -1}
PART_PRICES |= {"once_per_session": -2}


def step(target, *parts):
    return ExplicitStep(
        action="draw first",
        target=target,
        condition="condition.harm",
        success="they fall",
        failure="you do",
        parts=tuple(Pick(f"part.{part}") for part in parts),
    )


@pytest.mark.parametrize(
    ("built", "cool"),
    [
        (step(3, "group", "once_per_scene"), 1),
        *((step(target), cool) for target, cool in [(2, 2), (3, 1), (4, 1), (5, 1), (6, 0)]),
        *((step(2, part), max(2 + cool, 1)) for part, cool in PART_PRICES.items()),
        (step(2, "once_per_session", "needs_gear", "narrow_trigger"), 1),
        (step(6, "once_per_session"), 0),
        (step(3, "group", "group"), 2),
        (step(4, "once_per_session"), 0),
    ],
)
def test_cost_is_the_sum_of_its_lines(rulebook, built, cool):
    cost = step_cost(built, rulebook)
    assert cost.cool == total(cost.lines) == cool


def test_a_free_step_is_flagged_until_approved(rulebook):
    assert [each.rule for each in step_problems(step(6), False, rulebook)] == ["free_step"]
    assert step_problems(step(6), True, rulebook) == ()


def test_parts_move_the_trouble_from_loss(rulebook):
    steps = step(4, "milder_trouble"), step(4), step(4, "worse_trouble")
    assert [trouble_of(each, rulebook).name for each in steps] == ["Exposure", "Loss", "Peril"]


@pytest.mark.parametrize(
    "pair",
    [
        ("costly_sidestep", "no_sidestep"),
        ("group", "no_sidestep"),
        ("milder_trouble", "worse_trouble"),
        ("once_per_scene", "once_per_session"),
    ],
)
def test_parts_that_exclude_each_other_replace_each_other_or_are_flagged(rulebook, pair):
    both = step(2, *pair)
    for first, second in (both.parts, reversed(both.parts)):
        assert take([first], second, rulebook.paradox.parts) == (second,)
    problem, *_ = step_problems(both, True, rulebook)
    assert "exclude each other" in problem.text


@pytest.mark.parametrize(("second", "words"), [("", "the second"), ("condition.harm", "differ")])
def test_a_second_condition_must_be_another_one(rulebook, second, words):
    built = replace(step(4, "second_condition"), second_condition=second)
    [problem] = step_problems(built, True, rulebook)
    assert words in problem.text


def test_the_sentence_reads_the_same_if_its_own_words_are_retyped(rulebook):
    retyped = replace(step(3), action="When you draw first,", failure=" Otherwise you do. ")
    for built in (step(3), retyped):
        assert from_explicit(Ref("Draw", "1"), built, rulebook).sentence == (
            "When you draw first, roll 3+. If you succeed, they fall, otherwise you do."
        )


def test_only_a_step_built_for_it_is_a_sidestep_at_its_usual_cost(rulebook):
    assert from_explicit(Ref("A", "1"), step(4), rulebook).sidestep_price is None
    assert from_explicit(Ref("A", "1"), step(3, "sidestep"), rulebook).sidestep_price == 2
