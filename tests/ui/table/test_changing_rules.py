"""The Table carries on when the rulebook changes under a step or a ritual."""

from dataclasses import replace

import pytest

from paradox_desk.desk.rulebook.editing import with_retired
from paradox_desk.rules.characters.fx import Casting
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.table.sequence import Stage
from paradox_desk.store.records.entries import CAMPAIGN, FXBuild, TableRules
from tests.ui.table.test_table import card, pick, seat, stage, throw


def change(person, revise):
    person.desk.revise(
        "Change the Rules",
        TableRules,
        CAMPAIGN,
        lambda kept: replace(kept, rulebook=revise(kept.rulebook)),
    )
    person.settle()


def retire(person, key):
    change(person, lambda rulebook: with_retired(rulebook, key, True, rulebook))
    assert person.desk.rulebook.rule(key).retired


def without_a_day(rulebook):
    rules = rulebook.paradigm
    modifiers = tuple(
        replace(each, levels=each.levels[:-1]) if each.key == "modifier.lasting" else each
        for each in rules.modifiers
    )
    minutes = replace(rules.lasting_minutes, value=rules.lasting_minutes.value[:-1])
    return replace(rulebook, paradigm=replace(rules, modifiers=modifiers, lasting_minutes=minutes))


@pytest.mark.parametrize("dice", ["6 1 1", "1 8 10"])
def test_a_step_ends_although_its_trouble_its_condition_and_itself_are_retired(player, dice):
    seat(player, "Agent Jagger", "Criminal")
    player.choose("Against whom", "Criminal")
    pick(player, "Steps", "Brute Force")
    step = player.view.host.play.table.sequence.step
    for key in (step.trouble.key, "condition.harm", "step.brute_force"):
        retire(player, key)
    throw(player, dice)
    player.click("Let it stand")
    assert stage(player) is Stage.FALLOUT
    player.click("Write It on the Card")
    pick(player, "Steps", "Mark Detail")
    assert stage(player) is Stage.ADVANTAGE


def test_a_ritual_for_a_day_is_stored_and_released_after_the_day_and_an_attribute_go(player):
    seat(player, "Tamsin Rook")
    actor = next(iter(player.view.host.play.actors.values()))
    held = next(each for each in actor.fx if each.ref.name == "Misknowing")
    lasting = (Pick("modifier.lasting", level=3),)
    effects = (replace(held.fx.effects[0], level=4),)
    fx = replace(held.fx, effects=effects, casting=Casting.RITUAL, modifiers=lasting)
    player.desk.revise("Build", FXBuild, held.ref.id, lambda build: replace(build, fx=fx))
    player.click("Page: Ritual")
    player.choose("Ritual and Master", "Misknowing")
    player.click("Approve It, as the Operator")
    player.click("Perform the Ritual")
    throw(player, "1 1")
    assert player.sees("The test failed.")
    change(player, without_a_day)
    for trait in player.desk.rulebook.paradigm.traits:
        if trait.name == "MIND":
            retire(player, trait.key)
    player.click("Take the time for the wanted chance")
    player.click("Restart the Ritual")
    throw(player, "6 6")
    assert player.sees("Misknowing: 1 stored use", card(player, "Tamsin Rook"))
    player.click("Page: Action")
    pick(player, "Actions", "Misknowing")
    player.click("Cast")
    assert player.sees("(until ended)", card(player, "Tamsin Rook"))
