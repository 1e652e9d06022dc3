from dataclasses import replace
from random import Random

import pytest

from paradox_desk.rules.analysis.playtest.findings import Finding, Promise
from paradox_desk.rules.analysis.playtest.paradox_checks import CHECKS
from paradox_desk.rules.characters.toolkit import step_cost, step_problems
from tests.released_rules import released_rulebook


def findings(rulebook):
    reports = (report for check in CHECKS for report in check.run(rulebook, Random(1)))
    return [each for each in reports if isinstance(each, Finding)]


def changed(rulebook, key, **figures):
    def revised(held):
        if isinstance(held, tuple):
            return tuple(map(revised, held))
        return replace(held, **figures) if held.key == key else held

    paradox = {name: revised(held) for name, held in vars(rulebook.paradox).items()}
    return replace(rulebook, paradox=replace(rulebook.paradox, **paradox))


def test_the_default_rulebook_keeps_its_promises(rulebook):
    assert findings(rulebook) == []


def test_the_released_rulebook_has_weak_steps_and_no_budget():
    rulebook = released_rulebook()
    found = findings(rulebook)
    [weak] = [each for each in found if "not worth its Cool" in each.title]
    assert weak.promise is Promise.STEPS_PAY
    assert "wins 50% at best, against 1.38 and 67%" in weak.text
    [example] = weak.examples
    assert step_cost(example.build, rulebook).cool == 1
    assert step_problems(example.build, False, rulebook) == ()
    assert "Agents have no budget" in [each.title for each in found]


@pytest.mark.parametrize(
    ("key", "figures", "title"),
    [
        ("sidestep_surcharge", {"value": 0}, "“Sidestepping it costs 1 more Cool” does nothing"),
        ("step_trouble_reach", {"value": 0}, "“A worse trouble” does nothing"),
        ("condition.sway", {"adjustments": ("Won over",)}, "A degree of Sway does nothing"),
        ("exploit_advantage", {"value": 0}, "Features do nothing"),
        ("target.3", {"cool": 0}, "“Target 4+” is never the right choice"),
        ("part.group", {"cool": 0}, "“Without Affects a group” is never the right choice"),
        ("part.no_sidestep", {"cool": 1}, "“Sidestepping it costs 1 more Cool” is never the right"),
        ("step_drawback_limit", {"value": 1}, "“Once per play session” is never the right choice"),
        ("step_drawback_limit", {"value": 1}, "“Trouble: Harm” is never the right choice"),
        ("awesome_burn", {"value": 6}, "Cool buys more Cool"),
        ("step_degrees", {"value": 1}, "An Explicit Step at 3+ is not worth its Cool"),
        ("duty_advantage", {"value": 2}, "An Explicit Step at 3+ is not worth its Cool"),
        ("step_base_cost", {"value": 2}, "An Explicit Step at 4+ is not worth its Cool"),
        ("step_free_at", {"value": 0}, "Too many Steps are free"),
    ],
)
def test_a_tables_change_that_breaks_a_promise_is_found(rulebook, key, figures, title):
    found = [e for e in findings(changed(rulebook, key, **figures)) if e.title.startswith(title)]
    assert found
    assert found[0].examples
    assert all(map(rulebook.rule, found[0].rules))


def test_a_rulebook_with_no_parts_and_one_condition_can_be_tested(rulebook):
    rules = rulebook.paradox
    bare = replace(rules, parts=(), conditions=rules.conditions[:1])
    assert findings(replace(rulebook, paradox=bare)) == []


LOOPHOLES = [
    ("part.sidestep", {"excludes": ()}, "A Step kept for Sidesteps", "1 Cool in place of 3"),
    ("step_target_is_drawback", {"value": False}, "A hard target pays", "take off 4 Cool"),
    (
        "part.no_sidestep",
        {"excludes": ("part.costly_sidestep",)},
        "The cheapest Step buys",
        "Power it wins 83%",
    ),
    ("step_limit_is_firm", {"value": False}, "Drawbacks past their limit", "or without it"),
]


@pytest.mark.parametrize(("key", "figures", "title", "words"), LOOPHOLES)
def test_a_loophole_is_found_without_the_rule_that_closes_it(rulebook, key, figures, title, words):
    opened = changed(rulebook, key, **figures)
    [found] = [each for each in findings(opened) if each.title.startswith(title)]
    assert words in found.text
    assert key in found.rules
    assert not any(step_problems(each.build, True, opened) for each in found.examples)


def test_the_released_rulebook_has_every_loophole_but_the_one_that_the_update_closes():
    titles = [each.title for each in findings(released_rulebook())]
    for key, _, title, _ in LOOPHOLES:
        assert any(each.startswith(title) for each in titles) == (key != "part.no_sidestep")


def test_the_yield_of_a_free_step_is_measured(rulebook):
    *_, last = CHECKS[-1].run(rulebook, Random(1))
    assert "Mark Detail is free, and with its Duty and a +3 Power yields 4.11 Cool" in last.text
