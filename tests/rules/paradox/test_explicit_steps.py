from dataclasses import replace

import pytest

from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.characters.step import from_explicit
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.adjustments import adjustments
from paradox_desk.rules.paradox.outcome import Accept, SpendOnCondition
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import Aim, Confirm, Sidestep, TakeStep, Withdraw
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.sequence import Stage
from paradox_desk.rules.table.state import Role

WIN, LOSE = (6, 1, 1), (1, 1, 1)


def give(stage, condition, *parts, target=4, approved=True):
    stage.agent("Ada", cool=9)
    stage.agent("Bo")
    stage.agent("Cy")
    stage.play.set_scene(things=(Ref("Computer", "Computer"),))
    picks = tuple(Pick(f"part.{each}") if isinstance(each, str) else each for each in parts)
    built = ExplicitStep(
        action="draw", target=target, condition=f"condition.{condition}", parts=picks
    )
    step = from_explicit(Ref("Own", "own"), built, stage.play.rulebook, approved=approved)
    ada = replace(stage.play.agents["Ada"], steps=(step,))
    stage.play.agents = {**stage.play.agents, "Ada": ada}


def win(stage, step, *subjects):
    stage.do(TakeStep("Ada", step, subjects))
    stage.do(RollDice(), *WIN)
    while stage.play.table.sequence.unsettled:
        stage.do(Accept())


def facts(stage):
    return [(each.card.name, each.fact) for each in adjustments(stage.step)]


def test_it_has_an_advantage_so_three_rolls_as_two(stage):
    give(stage, "harm", target=3)
    stage.do(TakeStep("Ada", "own"))
    stage.do(RollDice(), 2, 1, 1)
    assert (stage.step.won, stage.cool("Ada")) == (True, 8)


@pytest.mark.parametrize(
    ("step", "degrees"),
    [
        ("own", ["Incapacitated", "Killed"]),
        ("step.brute_force", ["Hurt", "Incapacitated", "Killed"]),
    ],
)
def test_the_degree_chooses_the_fact_and_none_is_sold_past_the_last(stage, step, degrees):
    give(stage, "harm")
    win(stage, step, "Bo")
    for fact in degrees[:-1]:
        assert facts(stage) == [("Bo", fact)]
        stage.do(SpendOnCondition())
    assert facts(stage) == [("Bo", "Killed")]
    stage.refuses(SpendOnCondition(), "highest degree")


def test_a_restored_computer_is_operable_and_never_answers(stage):
    give(stage, "harm")
    stage.do(TakeStep("Ada", "step.work_hardware"))
    stage.do(Aim(("Computer",), "condition.restore"))
    stage.do(RollDice(), *WIN)
    assert stage.step.stage is Stage.FALLOUT
    assert facts(stage) == [("Computer", "Operable")]


def test_each_of_a_group_gets_the_fact_in_its_own_words(stage):
    give(stage, "harm", "group")
    win(stage, "own", "Bo", "Computer")
    assert facts(stage) == [("Bo", "Incapacitated"), ("Computer", "Out of action")]


@pytest.mark.parametrize(
    ("condition", "offered"),
    [("conceal", ("Computer", "Well hidden")), ("avoid", ("Ada", "Well clear"))],
)
def test_a_thing_is_concealed_but_it_is_the_winner_who_avoids_it(stage, condition, offered):
    give(stage, condition)
    win(stage, "own", "Computer")
    assert facts(stage) == [offered]


def test_a_thing_cannot_be_helped(stage):
    give(stage, "harm")
    stage.do(TakeStep("Ada", "step.help_hinder_other", ("Computer",)))
    stage.refuses(RollDice(), "whom to help")


def test_a_group_and_a_further_target_share_an_edge_unasked(stage):
    give(stage, "edge", "group")
    stage.do(TakeStep("Ada", "own", ("Bo",)))
    stage.do(RollDice(), *WIN)
    stage.do(SpendOnCondition("Cy"))
    assert stage.step.stage is Stage.FALLOUT
    assert [each.who for each in stage.play.table.sequence.boosts] == ["Ada", "Bo", "Cy"]
    assert [name for name, _ in facts(stage)] == ["Ada", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("part", "asked"),
    [
        (Pick("part.needs_gear", detail="my deck."), "“my deck”"),
        ("narrow_trigger", "when you draw"),
    ],
)
def test_what_only_a_person_can_judge_is_asked_in_the_players_words(stage, part, asked):
    give(stage, "harm", part)
    stage.do(TakeStep("Ada", "own"))
    stage.refuses(RollDice(), asked)
    stage.do(Withdraw())
    assert stage.cool("Ada") == 9
    stage.do(TakeStep("Ada", "own"))
    stage.do(Confirm())
    stage.do(RollDice(), *WIN)


def test_it_is_asked_of_a_sidestep_too(stage):
    give(stage, "avoid", "sidestep", "needs_gear")
    stage.do(TakeStep("Ada", "step.brute_force"))
    stage.do(RollDice(), *LOSE)
    stage.do(Sidestep("own"))
    stage.refuses(RollDice(), "Needs gear")
    stage.do(Confirm())
    stage.do(RollDice(), *WIN)
    assert not stage.step.stands


def test_a_free_step_asks_for_the_narrator_until_it_is_approved(stage):
    give(stage, "harm", target=6, approved=False)
    assert offers.step_offers(stage.play, "Ada")[0].price == 0
    stage.do(TakeStep("Ada", "own"))
    stage.refuses(RollDice(), "Does the Narrator allow it")


def test_an_edge_has_one_degree(stage):
    give(stage, "edge")
    win(stage, "own")
    assert (stage.step.degree, facts(stage)) == (1, [("Ada", "Has the upper hand")])
    stage.refuses(SpendOnCondition(), "highest degree")


@pytest.mark.parametrize(("dice", "hit"), [(WIN, []), (LOSE, ["Bo"])])
def test_throw_yourself_between_a_friend_and_the_gun(stage, dice, hit):
    give(stage, "avoid", "sidestep", "for_a_friend")
    stage.agent("Gunman", role=Role.OPPONENT)
    stage.do(TakeStep("Gunman", "step.brute_force", ("Bo",)))
    stage.do(RollDice(), *WIN)
    stage.do(Sidestep("own"))
    stage.do(RollDice(), *dice)
    assert (stage.cool("Ada"), stage.cool("Bo")) == (9 - 2, 2)
    assert ([each.name for each in stage.step.hit], stage.step.stage) == (hit, Stage.FALLOUT)


@pytest.mark.parametrize(
    ("parts", "role"), [(["sidestep"], Role.AGENT), (["sidestep", "for_a_friend"], Role.OPPONENT)]
)
def test_only_that_boon_answers_for_another_and_only_for_a_friend(stage, parts, role):
    give(stage, "avoid", *parts)
    stage.agent("Di", cool=9, role=role)
    stage.do(TakeStep("Cy", "step.brute_force", ("Di",)))
    stage.do(RollDice(), *WIN)
    stage.refuses(Sidestep("own"), "cannot be used as a Sidestep")
