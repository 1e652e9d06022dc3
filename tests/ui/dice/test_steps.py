"""A step of Paradox in the dice panel, from its moment to its fallout."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox

from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.paradox.cool import AwardCool
from paradox_desk.rules.paradox.stepping import TakeStep
from paradox_desk.rules.table.sequence import Stage
from paradox_desk.store.records.entries import StepBuild
from paradox_desk.ui.dice.stage_strip import StageStrip
from paradox_desk.ui.play.host import host_of
from tests.ui.dice.driver import act, answer, listed, pick, roll, says, seat, tabletop

pytestmark = pytest.mark.no_tabs

WIN, LOSE = "6 8 10", "1 1 1"


@pytest.fixture
def alley(player):
    player.jagger, player.reyes, player.vale = seat(
        player, "Agent Jagger", "Agent Reyes", against=["Lucian Vale"]
    )
    return player


def stage(person):
    return person.find(StageStrip, "Stages of the step").stage


def who(person):
    return person.find(QComboBox, "Who acts").currentText()


def cool(person, id):
    return tabletop(person).play.agents[id].state.cool


def facts(person, id):
    return [each.text for each in person.desk.current().entry(id).facts]


def told(person):
    return " | ".join(each.text for each in person.told)


def test_own_steps_come_first_and_the_rest_are_in_their_published_groups(alley):
    assert list(listed(alley))[:3] == ["Draw First", "Get Behind Me", "Brute Force"]
    assert (listed(alley)["Draw First"], len(listed(alley))) == ("Costs 1 Cool · 83%", 6)
    for group in ("Common", "Handling", "Knowing", "Running", "Working", "Focused"):
        alley.click(f"Group: {group}")
        assert len(listed(alley)) > 6


def test_enter_goes_through_a_won_step_and_writes_its_fact(alley):
    pick(alley, "Brute Force")
    answer(alley, "At", "Lucian Vale")
    alley.fill("The dramatic moment, if you like", "A gun in the alley")
    alley.fill("Real dice", f"{WIN}\n")
    assert (who(alley), stage(alley)) == ("Lucian Vale", Stage.ANSWER_CONDITION)
    alley.press("Return")
    assert (who(alley), says(alley), stage(alley)) == (
        "Agent Jagger",
        "Write the Fact",
        Stage.FALLOUT,
    )
    alley.press("Return")
    assert facts(alley, alley.vale)[-1] == "Hurt"
    assert not alley.all(object, "The fact")
    assert "A gun in the alley" in told(alley)
    assert (says(alley), alley.sees("at Lucian Vale")) == ("Roll: Brute Force", True)


def test_a_routine_step_is_keys_alone_and_one_undo(alley):
    before = cool(alley, alley.jagger)
    alley.dice.setFocus()
    alley.type("mark")
    assert (list(listed(alley)), says(alley)) == (["Mark Detail"], "Roll: Mark Detail")
    alley.press("Return")
    assert "Agent Jagger: Mark Detail" in told(alley)
    alley.menu("undo")
    assert (stage(alley), cool(alley, alley.jagger)) == (Stage.ACTION, before)


def test_arrows_choose_and_digits_are_real_dice(alley):
    pick(alley, "Brute Force")
    alley.press("Down")
    alley.type("5 6 2\n")
    assert "Agent Jagger: Lead Other · Won · +1 Cool · 5, 6, 2" in told(alley)


def test_words_that_find_nothing_roll_nothing(alley):
    alley.fill("Find an action", "xyzzy\n")
    assert (tabletop(alley).play.table.sequence.steps, alley.sees("No action has")) == (0, True)


def test_a_denied_sidestep_says_why_and_another_saves_him(alley):
    act(alley, "Lucian Vale", "Brute Force", WIN, At="Agent Jagger")
    act(alley, None, "Deny a Step", Step="Audacious Stunt", **{"The reason": "Point blank"})
    pick(alley, "Audacious Stunt")
    assert alley.sees("The Narrator has denied it: Point blank")
    act(alley, None, "Run Tactical", WIN)
    assert "Sidestepped" in told(alley)
    assert says(alley) != "Write the Fact"


def test_a_friend_sidesteps_for_someone_with_no_sheet(alley):
    seat(alley, "Pavel")
    tabletop(alley).make(AwardCool(alley.jagger, 3))
    shield = tabletop(alley).play.agents[alley.jagger].steps[1].key
    parts = (Pick("part.sidestep"), Pick("part.for_a_friend"))
    alley.desk.revise(
        "Build", StepBuild, shield, lambda e: replace(e, step=replace(e.step, parts=parts))
    )
    before = cool(alley, alley.jagger)
    act(alley, "Lucian Vale", "Brute Force", WIN, At="Pavel")
    assert who(alley) == "Pavel"
    act(alley, None, "Agent Jagger: Get Behind Me", WIN)
    assert cool(alley, alley.jagger) < before


def test_whoever_else_is_chosen_roll_leads_back_to_the_one_who_must_answer(alley):
    act(alley, "Agent Jagger", "Brute Force", LOSE)
    host_of(alley.workspace.session).picks.choose(alley.reyes)
    alley.click("Go to Agent Jagger")
    assert says(alley) == "Let It Stand"


def test_the_narrator_swaps_a_trouble(alley):
    act(alley, "Agent Jagger", "Brute Force", LOSE)
    [need] = alley.dice.choosing.ready().needs
    other = next(each for each in need.alternatives if each.value not in need.given)
    assert alley.sees("Peril happens")
    answer(alley, "Trouble", other.label)
    assert alley.sees(f"{other.label} happens")
    act(alley, None, "Let It Stand")
    step = tabletop(alley).play.table.sequence.step
    assert (step.trouble.key, step.stands) == (other.value, True)


def test_cool_buys_a_degree_and_a_target(alley):
    act(alley, "Agent Jagger", "Brute Force", WIN, At="Lucian Vale")
    roll(alley)
    before = cool(alley, alley.jagger)
    act(alley, None, "One More Degree")
    assert alley.field("The fact").text() == "Incapacitated"
    act(alley, None, "One More Target", At="Agent Reyes")
    assert (who(alley), cool(alley, alley.jagger)) == ("Agent Reyes", before - 2)


def test_harm_to_nobody_is_not_offered_for_the_winners_own_card(alley):
    act(alley, "Agent Jagger", "Brute Force", WIN, At="Nobody")
    assert says(alley) == "Roll: Brute Force"


def test_an_exploit_comes_before_the_step_and_counts_on_it(alley):
    name = next(
        e.name for e in alley.dice.choosing.actions if e.group == "Features" and not e.why_not
    )
    act(alley, None, name, WIN)
    pick(alley, "Brute Force")
    assert listed(alley)["Brute Force"] == "83%"


def test_an_awesome_is_tapped_and_an_aspect_played_up(alley):
    before = cool(alley, alley.jagger)
    act(alley, None, "Tap an Awesome")
    aspect = next(e for e in alley.dice.choosing.actions if e.name.startswith("Play Up"))
    act(alley, None, aspect.name)
    assert cool(alley, alley.jagger) == before + 3 + int(aspect.cost.split()[1])


@pytest.mark.parametrize(("action", "steps"), [("Brute Force", 1), ("Take It Back", 0)])
def test_a_step_that_was_left_before_its_dice_goes_on_or_is_taken_back(alley, action, steps):
    tabletop(alley).make(TakeStep(alley.reyes, "step.brute_force", (alley.vale,)))
    assert (who(alley), alley.sees("at Lucian Vale")) == ("Agent Reyes", True)
    act(alley, None, action)
    sequence = tabletop(alley).play.table.sequence
    assert (sequence.steps, sequence.step is not None) == (steps, bool(steps))


def test_a_repeated_free_step_is_told_of_and_the_sequences_buttons_are_whole(alley):
    for ending in ("Press On", "End Sequence"):
        act(alley, "Agent Jagger", "Mark Detail", "6 6 6")
        button = alley.find(QAbstractButton, ending, alley.dice)
        assert button.visibleRegion().boundingRect().size() == button.sizeHint()
        alley.click(ending, alley.dice)
    assert alley.sees("already rolled this free Step 2 times in this scene, for 4 Cool")


def test_a_new_cast_takes_over_from_someone_who_is_not_in_it(alley):
    pick(alley, "Brute Force", "Agent Jagger")
    scene = alley.desk.current().follow("The Lantern Room", "")
    alley.workspace.session.scene_requested.emit(scene.id)
    alley.settle()
    assert alley.dice.choosing.who in tabletop(alley).play.actors
    assert not alley.dice.choosing.is_a_trial
