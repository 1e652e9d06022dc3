"""The dice panel carries on when the rulebook changes under a step or a ritual."""

from dataclasses import replace

import pytest

from paradox_desk.desk.rulebook.editing import with_retired
from paradox_desk.rules.characters.fx import Casting
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.store.records.entries import CAMPAIGN, FXBuild, TableRules
from tests.ui.dice.driver import act, answer, listed, pick, roll, seat, tabletop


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
    seat(player, "Agent Jagger", against=["Lucian Vale"])
    act(player, "Agent Jagger", "Brute Force", dice, At="Lucian Vale")
    step = tabletop(player).play.table.sequence.step
    for key in (step.trouble.key, "condition.harm", "step.brute_force"):
        retire(player, key)
    player.click("Let It Stand")
    player.click("Write the Fact")
    act(player, "Agent Jagger", "Mark Detail")
    assert tabletop(player).play.table.sequence.steps == 2


def test_a_ritual_for_a_day_is_stored_and_released_after_the_day_and_an_attribute_go(player):
    seat(player, "Tamsin Rook")
    actor = next(iter(tabletop(player).play.actors.values()))
    held = next(each for each in actor.fx if each.ref.name == "Misknowing")
    lasting = (Pick("modifier.lasting", level=3),)
    effects = (replace(held.fx.effects[0], level=4),)
    fx = replace(held.fx, effects=effects, casting=Casting.RITUAL, modifiers=lasting)
    player.desk.revise("Build", FXBuild, held.ref.id, lambda build: replace(build, fx=fx))
    pick(player, "Misknowing ritual")
    player.click("Approve It")
    roll(player)
    roll(player, "1 1")
    assert player.sees("The test failed.")
    change(player, without_a_day)
    for trait in player.desk.rulebook.paradigm.traits:
        if trait.name == "MIND":
            retire(player, trait.key)
    answer(player, "Extra time", "2 h")
    roll(player)
    roll(player, "6 6")
    assert listed(player)["Misknowing"].startswith("1 use")
    act(player, None, "Misknowing")
    assert tabletop(player).play.actors[actor.ref.id].state.magic
