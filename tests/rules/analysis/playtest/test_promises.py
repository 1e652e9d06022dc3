from dataclasses import replace
from functools import partial

import pytest

from paradox_desk.desk.rulebook.sections import SECTIONS
from paradox_desk.rules.analysis.playtest import (
    best_build,
    casting_risk,
    fx_parts,
    fx_prices,
    styles,
)
from paradox_desk.rules.analysis.playtest.builds import flags, points_of
from paradox_desk.rules.analysis.playtest.examples import described
from paradox_desk.rules.analysis.playtest.fighters import five_fighters
from paradox_desk.rules.analysis.playtest.findings import Promise
from tests.quick_playtest import changed, finished, quick_checks


def titles(rulebook, check, **given):
    test = finished(rulebook, [replace(check, run=partial(check.run, **given))])
    return [each.title for each in test.findings]


def test_a_quick_run_finds_nothing_in_the_default_rules(rulebook):
    test = finished(rulebook, quick_checks(3000, 18_000, 1000))
    assert test.findings == []
    assert {each.promise for each in test.measures} == set(Promise)
    assert all(map(test.has_tested, Promise))
    assert test.done == 1


def test_help_without_a_limit_makes_a_ritualist_who_wins_too_often(rulebook):
    check = quick_checks(1, 2500, 1)[-2]
    found = finished(changed(rulebook, help_limit=99), [check]).findings[0]
    assert found.title == "A legal build wins too many duels"
    assert "effect.protect" in found.rules
    assert "Ritual; Self; Lasting: a day" in described(found.examples[0], rulebook)[1]


def test_a_build_that_beats_three_gunmen_is_found(rulebook):
    rules = changed(rulebook, help_limit=99)
    assert titles(rules, best_build.CHECKS[1], actions=1500) == ["A legal build beats three gunmen"]


def test_a_best_build_that_nothing_beats_is_found(rulebook):
    """Two who cannot hurt each other never decide their duel."""
    rules = changed(rulebook, effect__protect={"amount": 100})
    assert "Nothing beats the best duellist" in titles(rules, best_build.CHECKS[0], actions=2000)


def test_a_way_of_fighting_that_rules_is_found(rulebook):
    found = titles(changed(rulebook, weapon__shotgun={"dice": "20d6"}), styles.CHECK, actions=600)
    assert {"The Gunman rules", "Duels are over too soon"} <= set(found)


def test_parts_that_do_nothing_are_found(rulebook):
    rules = changed(
        rulebook,
        modifier__special_defense={"behaviour": None},
        modifier__area={"behaviour": None, "levels": []},
    )
    assert set(titles(rules, fx_parts.CHECK)) >= {
        "Special Defense can do nothing",
        "Area can do nothing",
    }


def test_what_is_free_is_found(rulebook):
    rules = changed(rulebook, skill__melee={"points": 0}, modifier__lasting={"value": 0})
    assert set(titles(rules, fx_prices.CHECK)) == {"Melee is free", "Lasting is free"}


@pytest.mark.parametrize(
    ("divisor", "title"), [(20, "A dear FX is too safe"), (4, "A cheap FX fails")]
)
def test_casting_that_is_too_safe_or_too_hard_is_found(rulebook, divisor, title):
    assert titles(changed(rulebook, qi_per_difficulty=divisor), casting_risk.CHECK) == [title]


@pytest.mark.parametrize("budget", [60, 100, 250])
def test_the_five_fighters_are_legal_and_spend_any_budget(rulebook, budget):
    rules = changed(rulebook, actor_points=budget)
    for who in five_fighters(rules):
        assert list(flags(who, rules)) == []
        assert points_of(who, rules).left < 10


def test_rules_with_no_magic_and_no_weapons_can_be_tested(rulebook):
    for name, kept in (("effects", "effect.custom"), ("weapons", "weapon.fist")):
        section = SECTIONS[f"paradigm.{name}"]
        rules = (replace(each, retired=each.key != kept) for each in section.rules(rulebook))
        rulebook = section.filled(rulebook, rules)
    checks = [each for each in quick_checks(1, 300, 300) if each is not fx_prices.CHECK]
    assert "Duels drag on" in [each.title for each in finished(rulebook, checks).findings]
