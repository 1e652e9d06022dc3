import json
from dataclasses import replace
from fractions import Fraction

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.rulebook.sections import SECTIONS
from paradox_desk.desk.rulebook.validation import checked_rulebook
from paradox_desk.rules.rulebook.rule import RuleOrigin
from paradox_desk.store.records.codec import to_json


@pytest.fixture
def data(rulebook):
    return json.loads(to_json(rulebook))


def test_the_default_is_sound_as_a_value_and_as_json(rulebook, data):
    assert checked_rulebook(rulebook) == checked_rulebook(data) == rulebook


@pytest.mark.parametrize("typed", ["3/4", "¾", "0.75", "0,75", "75%", 0.75])
def test_a_value_is_exact_however_it_is_typed(changed, typed):
    value = changed("modifier.gestures", value=typed).rule("modifier.gestures").value
    assert (type(value), value) == (Fraction, Fraction(3, 4))


@pytest.mark.parametrize(
    ("key", "typed", "reason"),
    [
        ("qi_per_fx_point", {"value": 0}, "qi_per_fx_point, value: .* from 1 to 1000"),
        ("actor_points", {"value": "1,000"}, "whole number"),
        ("actor_points", {"value": True}, "whole number"),
        ("actor_points", {"value": 10**5000}, "far too large"),
        ("test_dice", {"value": "two dice"}, "like 2d6-7"),
        ("test_dice", {"value": "20d100"}, "up to 10 dice"),
        ("cost_method", {"value": "guess"}, "one of ratio, percent"),
        ("awesome_taps", {"value": ""}, "from 1 to 10, not 0"),
        ("lasting_minutes", {"value": "1, 60, 1,440"}, "larger than the one before"),
        ("lasting_minutes", {"value": "1, 60"}, "modifier.lasting, levels"),
        ("usual_distance", {"value": 1001}, "furthest distance is 1000 m"),
        ("distance.50", {"metres": 10}, "near to far"),
        ("step.brute_force", {"trouble": "condition.harm"}, "not a key in paradox.troubles"),
        ("step.brute_force", {"conditions": []}, "from 1 to 10"),
        ("step.brute_force", {"name": "mark detail"}, "already has"),
        ("trouble.loss", {"retired": True}, "trouble of an Explicit Step"),
        ("target.2", {"target": 3}, "one price"),
        ("roll", {"retired": True}, "cannot be retired"),
        ("part.group", {"excludes": ["part.group"]}, "exclude itself"),
        ("attribute.will", {"retired": True}, "Other rules draw on WILL"),
        ("attribute.mind", {"behaviour": "will"}, "cannot both"),
        ("attribute.mind", {"highest": 2}, "ordinary"),
        ("effect.damage", {"dice": ""}, "needs dice"),
        ("effect.damage", {"dice": "1d6-2"}, "less than 0"),
        ("effect.move", {"behaviour": "guard", "amount": 0}, "needs an amount"),
        ("modifier.gestures", {"excludes": ["modifier.ranged"]}, "brings Ranged"),
        ("modifier.gestures", {"behaviour": "circumstance"}, "which circumstance"),
        ("modifier.gestures", {"value": "1/0"}, "1/4"),
        ("deed.lapse", {"score": 0}, "cannot be 0"),
        ("roll", {"name": " "}, "empty"),
        ("roll", {"text": "x" * 2001}, "2000 characters"),
        ("roll", {"text": "a\0b"}, "U\\+0000"),
    ],
)
def test_what_could_break_a_rule_is_refused_with_its_reason(changed, key, typed, reason):
    with pytest.raises(Refusal, match=reason):
        changed(key, **typed)


@pytest.mark.parametrize("words", ["%%a spy%%", "<!-- a spy", "> [!secret] a spy", "[[The Spy]]"])
@pytest.mark.parametrize("field", ["name", "text", "asks", "levels"])
def test_rule_text_cannot_hold_a_secret(changed, field, words):
    with pytest.raises(Refusal, match="Players can read every rule"):
        changed("modifier.area", **{field: words})


@pytest.mark.parametrize("path", [path for path, each in SECTIONS.items() if each.needs_one])
def test_a_list_that_play_needs_cannot_be_emptied(path):
    game, name = path.split(".")
    with pytest.raises(Refusal, match="must stay in use"):
        checked_rulebook({game: {name: []}})


def test_keys_are_unique_and_permanent(data):
    with pytest.raises(Refusal, match="Keys are permanent"):
        checked_rulebook({"paradigm": {"test_dice": {"key": "dice"}}})
    data["paradigm"]["factions"].append({"key": "duty.ghost", "name": "Ghosts"})
    with pytest.raises(Refusal, match=r"duty\.ghost, key: .*Ghost"):
        checked_rulebook(data)


@pytest.mark.parametrize("key", ["Duty.Bruiser", "duty.bruiser."])
def test_a_retyped_key_is_refused_rather_than_taken_for_a_new_item(data, key):
    data["paradox"]["duties"][0]["key"] = key
    with pytest.raises(Refusal, match=r"this one is “duty\.bruiser”"):
        checked_rulebook(data)


def test_an_item_that_is_left_out_is_kept_retired(data):
    del data["paradox"]["duties"][0], data["paradox"]["principles"][0]
    rulebook = checked_rulebook(data)
    assert rulebook.rule("duty.bruiser").retired
    assert not rulebook.rule("roll").retired


def test_lists_and_text_are_limited_in_size(data):
    def fill(name, count, text=""):
        more = ({"key": f"{name}.{n}", "name": f"{n}", "text": text} for n in range(count))
        return {"paradigm": {name: [*data["paradigm"][name], *more]}}

    with pytest.raises(Refusal, match="up to 100 items"):
        checked_rulebook(fill("factions", 98))
    with pytest.raises(Refusal, match="200,000 characters"):
        checked_rulebook(fill("factions", 97, "x" * 2000))


def test_a_changed_or_added_rule_cannot_claim_to_be_published(data):
    data["paradox"]["simple_steps"][1] |= {"target": 3, "note": "All published."}
    data["paradigm"]["factions"].append({"key": "f.own", "name": "Own", "origin": "published"})
    data["paradigm"]["test_dice"]["origin"] = "published"
    rulebook = checked_rulebook(data)
    for key in ("step.brute_force", "f.own"):
        assert (rulebook.rule(key).origin, rulebook.rule(key).note) == (RuleOrigin.TABLE, "")
    assert rulebook.rule("test_dice").origin is RuleOrigin.HOUSE


def test_a_rule_that_is_changed_back_is_published_again(changed, rulebook):
    assert changed("step.brute_force", changed("step.brute_force", target=3), target=4) == rulebook


def test_a_value_built_in_code_is_checked_too(rulebook):
    zero = replace(rulebook.paradigm.qi_per_point, value=0)
    with pytest.raises(Refusal, match="qi_per_point"):
        checked_rulebook(replace(rulebook, paradigm=replace(rulebook.paradigm, qi_per_point=zero)))


@pytest.mark.parametrize(
    "given",
    [None, [], {}, {"paradox": 3}, {"paradox": {"duties": 3}}, {"paradox": {"duties": [3]}}],
)
def test_what_is_no_rulebook_is_refused(given):
    with pytest.raises(Refusal, match=r"table|list|no rules"):
        checked_rulebook(given)
