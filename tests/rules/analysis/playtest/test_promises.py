from dataclasses import replace
from functools import partial

import pytest

from paradox_desk.desk.rulebook.editing import revised
from paradox_desk.desk.rulebook.sections import SECTIONS, section_of
from paradox_desk.desk.rulebook.validation import checked_rulebook
from paradox_desk.rules.analysis.playtest import (
    best_build,
    casting_risk,
    fx_parts,
    fx_prices,
    immunity,
    paradox_checks,
    styles,
)
from paradox_desk.rules.analysis.playtest.builds import flags, points_of
from paradox_desk.rules.analysis.playtest.examples import described
from paradox_desk.rules.analysis.playtest.fighters import five_fighters
from paradox_desk.rules.analysis.playtest.findings import Promise
from paradox_desk.rules.characters.toolkit import ExplicitStep
from tests.quick_playtest import finished, quick_checks
from tests.released_rules import released_rulebook


def changed(rulebook, **values):
    """A setting takes a value, and an item a table of fields. `effect__heal` is a key."""
    for name, value in values.items():
        key, typed = name.replace("__", "."), value if isinstance(value, dict) else {"value": value}
        rulebook = revised(rulebook, section_of(rulebook, key), key, typed)
    return checked_rulebook(rulebook)


def titles(rulebook, check, **given):
    test = finished(rulebook, [replace(check, run=partial(check.run, **given))])
    return [each.title for each in test.findings]


def test_a_quick_run_finds_nothing_in_the_default_rules(rulebook):
    test = finished(rulebook, quick_checks(5000, 10_000, 1500))
    assert test.findings == []
    assert {each.promise for each in test.measures} == set(Promise)
    assert all(map(test.has_tested, Promise))
    assert test.done == 1


def test_the_released_rules_have_weak_steps_and_a_bullet_proof_ritualist():
    rules = released_rulebook()
    found = finished(rules, [*paradox_checks.CHECKS, immunity.CHECK]).findings
    weak = next(each for each in found if each.promise is Promise.STEPS_PAY)
    assert isinstance(weak.examples[0].build, ExplicitStep)
    [immune] = [each for each in found if each.promise is Promise.BEST_BEATABLE]
    ritualist = immune.examples[0]
    assert ritualist.name == "Bullet-proof ritualist"
    assert "Protect 10; Ritual; Self; Lasting: a day" in described(ritualist, rules)[1]


def test_the_search_finds_a_match_for_three_gunmen_in_the_released_rules():
    found = titles(released_rulebook(), best_build.CHECKS[1], actions=2000)
    assert found == ["A legal build beats three gunmen"]


def test_one_who_strikes_and_vanishes_in_a_turn_beats_three_gunmen(rulebook):
    rules = changed(rulebook, fade_springs_freely=True)
    [found] = finished(rules, [quick_checks(1, 1, 4000)[-1]]).findings
    assert "effect.fade" in found.rules


def test_words_that_undercut_the_named_effects_are_found():
    found = titles(released_rulebook(), fx_prices.CHECK)
    assert {"A Custom effect undercuts the rest", "Words end a fight for nothing"} <= set(found)


def test_a_guard_that_holds_its_guardians_own_damage_is_immunity(rulebook):
    assert titles(changed(rulebook, guard_own_share=1), immunity.CHECK) == [
        "A legal build is immune to a Pistol"
    ]


def test_a_way_of_fighting_that_rules_is_found(rulebook):
    found = titles(changed(rulebook, weapon__shotgun={"dice": "20d6"}), styles.CHECK, actions=600)
    assert {"The Gunman rules", "The Ritualist is too weak", "Duels are over too soon"} <= set(
        found
    )


def test_parts_that_do_nothing_are_found(rulebook):
    rules = changed(rulebook, protect_share=0, modifier__area={"behaviour": None, "levels": []})
    assert set(titles(rules, fx_parts.CHECK)) >= {
        "Special Defense can do nothing",
        "Area can do nothing",
    }


def test_what_is_free_or_never_right_is_found(rulebook):
    rules = changed(
        rulebook,
        skill__melee={"points": 0},
        skill__focus={"points": 6},
        modifier__lasting={"value": 0},
        weapon__shotgun={"points": 5},
    )
    assert set(titles(rules, fx_prices.CHECK)) >= {
        "Melee is free",
        "Lasting is free",
        "A level of Focus is never right",
        "Pistol is never right",
    }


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
