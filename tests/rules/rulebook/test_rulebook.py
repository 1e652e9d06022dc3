import ast
from collections import Counter
from pathlib import Path

import pytest

import paradox_desk
from paradox_desk.rules.rulebook.rule import Option, RuleOrigin
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.records.codec import from_json, to_json

GROUPS = {
    "Common": "Audacious Stunt, Brute Force, Help/Hinder Other, Mark Detail, Play Other, "
    "Work Intuition",
    "Handling": "Coerce Other, Inspire Other, Interview Other, Lead Other, Persuade Other",
    "Knowing": "Know Details, Know Keys, Know Leader, Know Somebody",
    "Running": "Run Silent, Run Smart, Run Syndicate, Run Tactical",
    "Working": "Work Angle, Work Expertise, Work Hardware, Work Network, Work Science, "
    "Work Shadows, Work Syndicate, Work Wire",
    "Focused": "Examine Details, Explain Science, Design Solution",
}
DUTIES = {
    "Bruiser": ["Coerce Other", "Know Leader"],
    "Captain": ["Inspire Other", "Lead Other"],
    "Doctor": ["Work Science", "Explain Science"],
    "Engineer": ["Work Hardware", "Design Solution"],
    "Fixer": ["Know Somebody", "Work Network"],
    "Ghost": ["Run Silent", "Work Shadows"],
    "Hacker": ["Work Wire", "Know Keys"],
    "Hustler": ["Persuade Other", "Work Angle"],
    "Investigator": ["Interview Other", "Examine Details"],
    "Kingpin": ["Run Syndicate", "Work Syndicate"],
    "Pilot": ["Run Smart", "Work Expertise"],
    "Soldier": ["Run Tactical", "Know Details"],
}


def names(rules, origin=None):
    return [rule.name for rule in rules if origin in (None, rule.origin)]


def test_the_thirty_steps_have_their_published_names_and_groups(rulebook):
    expected = [(group, name) for group, listed in GROUPS.items() for name in listed.split(", ")]
    assert [(step.group, step.name) for step in rulebook.paradox.simple_steps] == expected
    assert len(expected) == 30


@pytest.mark.parametrize("part", ["action", "success", "failure"])
def test_every_step_has_its_own_wording(rulebook, part):
    assert len({getattr(step, part) for step in rulebook.paradox.simple_steps} - {""}) == 30


def test_only_four_steps_have_published_mechanics(rulebook):
    published = {
        step.name: (
            step.target,
            names(map(rulebook.rule, (*step.conditions, step.trouble))),
            step.pay_instead,
            step.sidestep_price,
        )
        for step in rulebook.paradox.simple_steps
        if step.origin is not RuleOrigin.HOUSE
    }
    assert published == {
        "Audacious Stunt": (5, ["Avoid", "Peril"], None, 0),
        "Brute Force": (4, ["Harm", "Progress", "Peril"], 1, 1),
        "Help/Hinder Other": (4, ["Help or Hinder", "Flounder"], 1, None),
        "Mark Detail": (3, ["Edge", "Flounder"], 1, None),
    }


def test_each_duty_links_its_own_two_steps_a_common_one_and_anothers(rulebook):
    assert names(rulebook.paradox.duties) == list(DUTIES)
    for duty in rulebook.paradox.duties:
        *own, common, borrowed = map(rulebook.rule, duty.steps)
        assert names(own) == DUTIES[duty.name]
        assert common.group == "Common" != borrowed.group
        assert borrowed not in own


def test_troubles_run_from_mild_to_severe(rulebook):
    troubles = rulebook.paradox.troubles
    assert names(troubles) == ["Flounder", "Delay", "Exposure", "Loss", "Peril", "Harm"]
    assert names(troubles, RuleOrigin.PUBLISHED) == ["Flounder", "Peril"]


def test_no_house_figure_is_marked_as_published(rulebook):
    paradox, paradigm = rulebook.paradox, rulebook.paradigm
    house = [*paradox.duties, *paradox.parts, *paradox.target_prices, paradox.duty_advantage]
    house += [*paradigm.traits, *paradigm.effects, *paradigm.modifiers, *paradigm.distances]
    house += [paradigm.test_dice, paradigm.actor_points, paradigm.cost_method]
    assert {rule.origin for rule in house} == {RuleOrigin.HOUSE}
    assert names(paradox.conditions, RuleOrigin.HOUSE) == ["Sway", "Learn", "Conceal", "Access"]
    assert paradox.cool_on_loss.origin is RuleOrigin.READING


def test_there_is_an_example_deed_for_each_score(rulebook):
    scores = sorted(deed.score for deed in rulebook.paradigm.deeds)
    assert scores == [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]


def test_keys_are_unique_across_both_games(rulebook):
    assert Counter(rule.key for rule in rulebook.rules()).most_common(1)[0][1] == 1


def test_every_reference_leads_to_a_rule_of_the_right_kind(rulebook):
    rules = rulebook.paradox
    assert rulebook.rule(rules.step_trouble.value) in rules.troubles
    for step in rules.simple_steps:
        assert rulebook.rule(step.trouble) in rules.troubles
        assert {rulebook.rule(key) for key in step.conditions} <= set(rules.conditions)
    for option in rulebook.rules():
        for key in option.excludes if isinstance(option, Option) else ():
            assert type(rulebook.rule(key)) is type(option)


def test_every_rule_that_the_code_names_exists(rulebook):
    place_of_rule = {"Problem": 1, "Line": 2, "ModifierLine": 2, "Stage": 3}
    named = set()
    for source in Path(paradox_desk.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in place_of_rule:
                given = call.args[place_of_rule[call.func.id] :][:1]
                given += [each.value for each in call.keywords if each.arg == "rule"]
                named |= {each.value for each in given if isinstance(each, ast.Constant)}
    assert {"toolkit", "sensing", "one_circumstance"} <= named
    assert [key for key in named if key and rulebook.rule(key) is None] == []


def test_the_rulebook_is_stored_exactly(rulebook):
    assert from_json(Rulebook, to_json(rulebook)) == rulebook
