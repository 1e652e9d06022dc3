from dataclasses import replace

import pytest

from paradox_desk.rules.characters.fx import FX, Casting, EffectPick
from paradox_desk.rules.characters.picks import Pick, drop, take
from paradox_desk.rules.paradigm.building.budget import suggestions
from paradox_desk.rules.paradigm.building.fx_problems import limits_passed
from paradox_desk.rules.paradigm.building.pricing import price


@pytest.mark.parametrize(
    ("level", "label", "qi"),
    [(1, "Lasting: a minute", 100), (2, "Lasting: an hour", 120), (3, "Lasting: a day", 140)],
)
def test_lasting_costs_a_quarter_for_each_level(rulebook, fx, level, label, qi):
    cost = price(fx("protect", 4, lasting=level), rulebook)
    assert ([line.label for line in cost.modifiers], cost.qi) == ([label], qi)


def test_a_modifier_without_levels_counts_once(rulebook, fx):
    assert price(fx("protect", 5, gestures=3), rulebook).qi == 80


@pytest.mark.parametrize(("effect", "qi"), [("custom", 3 * 7), ("move", 3 * 20)])
def test_only_a_custom_effect_takes_its_typed_price(rulebook, effect, qi):
    build = FX(effects=(EffectPick(f"effect.{effect}", 3, custom_qi=7),), casting=Casting.AUTOMATIC)
    assert price(build, rulebook).qi == qi


def test_the_working_shows_both_stages(rulebook, named_fx):
    cost = price(named_fx["Defend the Flock"], rulebook)
    assert [(line.label, line.amount) for line in cost.effects] == [("Guard 3", 60)]
    assert [(stage.label, stage.qi) for stage in cost.stages] == [
        ("Marked up: 60 × 1 1/2", 90),
        ("Discounted: 90 ÷ 1 3/4", 51),
    ]


@pytest.mark.parametrize(("will", "flagged"), [(4, []), (3, ["levels_and_will"])])
def test_an_fx_may_have_as_many_levels_as_its_casters_will(rulebook, fx, actor, will, flagged):
    build = fx("damage", 4, reach="touch")
    assert [p.rule for p in limits_passed(build, actor(will=will), rulebook)] == flagged


def test_a_markup_does_not_offset_discounts_past_their_limit(rulebook, fx):
    build = fx("ward", 1, constant_gestures=1, constant_incantation=1, wicked=1, lasting=1)
    assert [each.rule for each in limits_passed(build, None, rulebook)] == ["discount_limit"]


def test_a_pick_replaces_only_itself_and_what_it_excludes(rulebook):
    area, gestures, constant = (
        Pick(f"modifier.{k}") for k in ("area", "gestures", "constant_gestures")
    )
    table, wider = rulebook.paradigm.modifiers, replace(area, level=2)
    assert take((area, gestures), constant, table) == (area, constant)
    assert take((area, gestures), wider, table) == (wider, gestures)
    assert drop((area, gestures), area.key) == (gestures,)


@pytest.fixture
def offered(rulebook):
    """With no discount to pick by hand, so that the other ways can all be seen."""
    kept = tuple(
        replace(each, retired=each.side == "discount") for each in rulebook.paradigm.modifiers
    )
    book = replace(rulebook, paradigm=replace(rulebook.paradigm, modifiers=kept))
    return lambda fx, budget: [(e.changes, e.qi) for e in suggestions(fx, budget, None, book)]


def test_single_changes_that_give_up_least_are_offered_first(fx, offered):
    """80 × 2 1/4 = 180."""
    assert offered(fx("damage", 4, reach="ranged", lasting=3), 140) == [
        (("Shorten the reach to Touch",), 140),
        (("Settle for Lasting: a minute",), 140),
        (("Lower Damage to 3",), 135),
        (("Cast it by Focus",), 120),
    ]


def test_two_changes_are_offered_where_no_one_is_enough(fx, offered):
    """40 ÷ 1 1/2 = 27. Alone, one level is 13 and a Ritual 16."""
    assert offered(fx("damage", 2, "focus"), 8) == [(("Lower Damage to 1", "Cast it by Ritual"), 8)]
