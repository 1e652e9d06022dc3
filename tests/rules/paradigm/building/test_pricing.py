from fractions import Fraction

import pytest

from paradox_desk.rules.paradigm.building.budget import suggestions
from paradox_desk.rules.paradigm.building.fx_problems import fx_problems, limits_passed
from paradox_desk.rules.paradigm.building.pricing import ModifierLine, price, price_of
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rulebook.paradigm import CostMethod


def priced(rulebook, method, base, markups, discounts):
    lines = ModifierLine("", Fraction(markups), ""), ModifierLine("", -Fraction(discounts), "")
    return price_of((Line("Base", base),), lines, CostMethod(method), rulebook)


@pytest.mark.parametrize(
    ("build", "stages"),
    [
        (("ratio", 50, "1/2", "3/4"), [75, 43]),
        (("ratio", 10, "1/2", "1"), [15, 7]),
        (("ratio", 30, "1/4", "5/2"), [37, 10]),
        (("ratio", 38, "0", "4"), [38, 8]),
        (("ratio", 30, "1/3", "0"), [40, 40]),
        (("ratio", 1, "0", "4"), [1, 0, 1]),
        (("percent", 10, "1/2", "3/4"), [8]),
        (("percent", 30, "0", "7/10"), [9]),
        (("percent", 75, "0", "11/10"), [15]),
        (("percent", 50, "1/10", "0"), [55]),
    ],
)
def test_worked_costs(rulebook, build, stages):
    cost = priced(rulebook, *build)
    assert [stage.qi for stage in cost.stages] == stages
    assert cost.qi == stages[-1]


def test_the_working_shows_its_rounding_and_the_floor(rulebook):
    assert priced(rulebook, "ratio", 10, "1/2", 1).stages[-1].rounding == "7 1/2, rounded down"
    assert "floor" in priced(rulebook, "percent", 75, 0, "11/10").stages[0].label
    assert "floor" not in priced(rulebook, "percent", 75, 0, "4/5").stages[0].label


def test_the_seven_named_fx(rulebook, named_fx):
    assert [price(each, rulebook).qi for each in named_fx.values()] == [32, 20, 20, 50, 75, 64, 51]


@pytest.mark.parametrize(("qi", "difficulty"), [(70, 7), (71, 8), (75, 8), (150, 15)])
def test_difficulty_rounds_up(rulebook, qi, difficulty):
    assert priced(rulebook, "ratio", qi, 0, 0).difficulty == difficulty


def test_each_effect_has_its_price(rulebook, fx):
    by_price = {20: "damage protect guard bonus sense reveal move", 50: "transform"}
    by_price[30] = "heal fade misknowing influence ward"
    for qi, effects in by_price.items():
        assert {price(fx(effect, 2), rulebook).qi for effect in effects.split()} == {2 * qi}


def test_each_hand_picked_modifier_has_its_value(rulebook, fx):
    by_value = {"1": "based_on_will", "1/2": "special_defense area", "1/4": "lasting"}
    by_value["-1/4"] = "wicked righteousness gestures incantation"
    by_value["-1/2"] = """only_in_common_circumstance mystic_effects_occ constant_gestures
                          constant_incantation concentrate_full_turn moral_contest"""
    for value, keys in by_value.items():
        for key in keys.split():
            [line] = price(fx("move", 1, **{key: 1}), rulebook).modifiers
            assert line.value == Fraction(value), key


def test_an_fx_cannot_take_the_discount_and_skip_the_test(rulebook, fx):
    assert price(fx("damage", 3, requires_skill=1, ritual_only=1), rulebook).qi == 60


def test_one_circumstance_is_discounted_and_counted_once(rulebook, fx):
    named = {"only_in_common_circumstance": "Wickedness", "gestures": 1, "reach": "touch"}
    same = fx("damage", 7, mystic_effects_occ="wicked", **named)
    different = fx("damage", 7, mystic_effects_occ="at night", **named)
    assert (price(same, rulebook).qi, price(different, rulebook).qi) == (80, 62)
    assert list(limits_passed(same, None, rulebook)) == []
    assert [each.rule for each in limits_passed(different, None, rulebook)] == ["discount_limit"]


@pytest.mark.parametrize(
    ("build", "modifiers", "words"),
    [
        (("move", 6), {}, "more than the caster's WILL of 5"),
        (("move", 0), {}, "1 level or more"),
        (("move", 1), {"lasting": 5}, "from 1 to 4, not 5"),
        (("move", 1), {"area": -2}, "from 1 to 10, not -2"),
        (("ward", 1), {"gestures": 1, "constant_gestures": 1, "lasting": 1}, "exclude each other"),
        (("damage", 1, "focus", "touch"), {"special_defense": ""}, "say which defence"),
        (("move", 1), {"wicked": 1}, "score is Wicked"),
        (("move", 1, "ritual"), {}, "Ritual skill"),
        (("transform", 4), {}, "200 Qi"),
        (("unheard_of", 1), {}, "not in this campaign's rulebook"),
    ],
)
def test_each_broken_rule_is_listed_alone(rulebook, fx, actor, build, modifiers, words):
    [problem] = fx_problems(fx(*build, **modifiers), actor(will=5), True, rulebook)
    assert words in problem.text


def test_only_an_owned_fx_needs_approval(rulebook, fx, actor):
    assert list(fx_problems(fx("move", 1), None, False, rulebook)) == []
    [problem] = fx_problems(fx("move", 1), actor(), False, rulebook)
    assert problem.rule == "approval"


@pytest.mark.parametrize("share", [Fraction(9, 10), Fraction(7, 10)])
def test_suggestions_fit_the_budget_and_break_no_limit(rulebook, named_fx, actor, share):
    caster = actor(score=1, will=5, ritual=1)
    for built in named_fx.values():
        budget = int(price(built, rulebook).qi * share)
        found = suggestions(built, budget, caster, rulebook)
        assert found
        for each in found:
            assert each.qi == price(each.fx, rulebook).qi <= budget
            assert len(each.changes) in (1, 2)
            assert list(limits_passed(each.fx, caster, rulebook)) == []


@pytest.mark.parametrize("budget", [32, 0])
def test_nothing_is_suggested_if_it_fits_or_never_can(rulebook, named_fx, budget):
    assert suggestions(named_fx["Blessing"], budget, None, rulebook) == ()
