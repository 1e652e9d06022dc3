import pytest

from paradox_desk.rules import events
from paradox_desk.rules.characters.agent import Aspect, Feature
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.adjustments import adjustments
from paradox_desk.rules.paradox.advantage import Exploit, SetAdvantage, SplitAdvantage
from paradox_desk.rules.paradox.cool import (
    AwardCool,
    BurnAwesome,
    BuyAwesome,
    EndSequence,
    PlayAspect,
    TapAwesome,
)
from paradox_desk.rules.paradox.outcome import Accept, PayInstead, SpendOnCondition, SwapTrouble
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import Aim, Deny, Sidestep, TakeStep, Withdraw
from paradox_desk.rules.play.scenes import Leave
from paradox_desk.rules.reasons import Ref, Words, total
from paradox_desk.rules.table.sequence import Stage
from paradox_desk.rules.table.state import Role

FORCE, STUNT, DETAIL = "step.brute_force", "step.audacious_stunt", "step.mark_detail"
WIN, LOSS = (4, 1, 1), (1, 1, 1)


@pytest.fixture
def stage(stage):
    stage.agent("Ada", aspects=(Aspect("Proud", 1), Aspect("Rash", 3)))
    stage.agent("Bo", role=Role.FOCUS, aspects=(Aspect("Proud", 2),))
    stage.agent("Foe", role=Role.OPPONENT)
    return stage


def rolled(stage, who, step, subjects, dice):
    stage.do(TakeStep(who, step, subjects))
    stage.do(RollDice(), *dice)


def settled(stage, *step):
    rolled(stage, *step)
    if stage.step.stage is not Stage.FALLOUT:
        stage.do(Accept())
    return stage.step


@pytest.mark.parametrize(
    ("who", "subjects", "narrator"),
    [
        ("Ada", ("Foe",), None),
        ("Ada", (), None),
        ("Ada", ("Bo",), "Bo"),
        ("Foe", ("Ada",), "Ada"),
        ("Foe", (), "Bo"),
    ],
)
def test_the_player_who_did_not_roll_narrates(stage, who, subjects, narrator):
    step = settled(stage, who, FORCE, subjects, WIN)
    assert offers.fallout_narrator(stage.play, step) == (narrator and Ref(narrator, narrator))


@pytest.mark.parametrize(
    ("step", "subjects", "dice", "card"),
    [
        (FORCE, ("Foe",), WIN, "Foe"),
        (FORCE, (), WIN, None),
        (FORCE, ("Foe",), LOSS, "Ada"),
        (STUNT, ("Foe",), (5, 1, 1), "Ada"),
    ],
)
def test_a_fact_is_offered_for_the_card_of_whoever_it_befell(stage, step, subjects, dice, card):
    taken = settled(stage, "Ada", step, subjects, dice)
    assert {each.card for each in adjustments(taken)} == {card and Ref(card, card)}


@pytest.mark.parametrize(
    ("step", "names"), [(DETAIL, ["Flounder", "Delay"]), (FORCE, ["Loss", "Peril", "Harm"])]
)
def test_troubles_are_swapped_with_neighbours_and_do_not_wrap(stage, step, names):
    rolled(stage, "Ada", step, (), LOSS)
    assert [each.name for each in offers.adjacent_troubles(stage.play, stage.step)] == names


def test_a_condition_is_neither_paid_off_nor_swapped(stage):
    rolled(stage, "Ada", FORCE, ("Foe",), WIN)
    for move in (PayInstead(), SwapTrouble("trouble.harm"), SpendOnCondition()):
        stage.refuses(move, "at this stage")


def test_cool_buys_nothing_on_a_loss_or_a_sidestepped_win(stage):
    settled(stage, "Ada", FORCE, ("Foe",), LOSS)
    stage.refuses(SpendOnCondition(), "condition that stands")
    rolled(stage, "Ada", FORCE, ("Foe",), WIN)
    stage.do(Sidestep(STUNT))
    stage.do(RollDice(), 5, 1, 1)
    stage.refuses(SpendOnCondition(), "condition that stands")


def test_a_sidestep_takes_its_own_price_and_advantage_and_can_be_taken_back(stage):
    rolled(stage, "Ada", FORCE, ("Foe",), WIN)
    stage.refuses(Sidestep(DETAIL), "cannot be used as a Sidestep")
    stage.do(Sidestep(FORCE))
    stage.do(SetAdvantage(call=-1))
    assert (stage.cool("Foe"), stage.step.answer.call, stage.step.attempt.call) == (1, -1, 0)
    stage.do(Withdraw())
    assert (stage.cool("Foe"), stage.step.answer, stage.step.won) == (2, None, True)


def test_a_denial_takes_back_only_the_step_that_is_denied(stage):
    stage.do(TakeStep("Ada", FORCE))
    stage.do(Deny("Bo", FORCE, "Too far"))
    assert stage.step.attempt.who.name == "Ada"
    stage.do(Deny("Ada", FORCE, "No room"))
    assert stage.step is None
    stage.refuses(TakeStep("Ada", FORCE), "No room")


def test_two_exploits_both_count_and_neither_yields_cool(stage):
    stage.agent("Cy", features=(Feature("Van"), Feature("Rope")))
    stage.do(TakeStep("Cy", FORCE))
    for feature in ("Van", "Rope"):
        stage.do(Exploit(feature), 6, 8, 10)
        event = stage.last(events.StepRolled)
        assert (event.result.cool, event.feature) == (0, Words(feature, "Cy"))
    assert total(offers.advantage_of(stage.play, stage.step.attempt)) == 2


def test_a_step_goes_on_without_a_subject_who_has_gone_but_not_without_its_taker(stage):
    rolled(stage, "Ada", FORCE, ("Foe",), WIN)
    assert stage.step.among({"Ada", "Foe"}) == stage.step
    alone = stage.step.among({"Ada"})
    assert (alone.subjects, alone.waiting, alone.stage) == ((), (), Stage.FALLOUT)
    assert stage.step.among({"Foe"}) is None


def test_each_aspect_of_each_agent_has_its_own_use(stage):
    for who, aspect in (("Ada", "Proud"), ("Ada", "Rash"), ("Bo", "Proud")):
        stage.do(PlayAspect(who, aspect))
    assert (stage.cool("Ada"), stage.cool("Bo")) == (2 + 1 + 3, 2 + 2)


def test_five_cool_buy_an_awesome_which_burns_once_for_four(stage):
    stage.refuses(BuyAwesome("Ada"), "costs 5 Cool")
    stage.do(AwardCool("Ada", 3))
    stage.do(BuyAwesome("Ada"))
    assert stage.cool("Ada") == 0
    stage.do(BurnAwesome("Ada"))
    assert stage.cool("Ada") == 4
    stage.refuses(BurnAwesome("Ada"), "has no Awesome")


def test_burning_a_new_awesome_leaves_an_old_one_ready_to_tap(stage):
    stage.agent("Cy", cool=5, awesome=(0,))
    for move in (BuyAwesome, BurnAwesome, TapAwesome):
        stage.do(move("Cy"))
    assert (stage.cool("Cy"), stage.play.agents["Cy"].state.awesome) == (4 + 3, (1,))


def test_pressing_on_with_no_cool_leaves_none(stage):
    stage.agent("Cy", cool=0)
    settled(stage, "Ada", FORCE, (), WIN)
    stage.do(EndSequence(press=True))
    assert (stage.cool("Ada"), stage.cool("Cy")) == (1, 0)


def test_a_trouble_can_be_sidestepped_by_its_taker_for_no_cool(stage):
    rolled(stage, "Ada", FORCE, ("Foe",), LOSS)
    assert offers.responder(stage.step).name == "Ada"
    stage.do(Sidestep(STUNT))
    stage.do(SetAdvantage(call=4))
    stage.do(RollDice(), 6, 8, 10)
    event = stage.last(events.StepRolled)
    assert (event.purpose, event.who.name, total(event.advantage)) == ("sidestep", "Ada", 4)
    assert (event.result.cool, event.result.roll.bonus_cool, stage.cool("Ada")) == (0, 0, 2)
    assert (stage.step.stands, offers.responder(stage.step)) == (False, None)
    assert stage.play.table.sequence.steps == 1
    stage.refuses(Accept(), "at this stage")


def test_what_bars_a_sidestep_to_a_win_does_not_bar_one_to_its_own_trouble(stage):
    stage.agent("Cy", cool=9, parts=["no_sidestep"])
    rolled(stage, "Cy", "own", ("Foe",), LOSS)
    found = offers.sidestep_offers(stage.play, stage.step)
    chances = [each.chance for each in found]
    assert chances == sorted(chances, reverse=True) != []


def test_a_condition_that_cannot_be_answered_lands_on_the_whole_group(stage):
    stage.agent("Cy", cool=9, parts=["group", "no_sidestep"])
    rolled(stage, "Cy", "own", ("Ada", "Bo", "Foe"), WIN)
    assert [each.name for each in stage.step.hit] == ["Ada", "Bo", "Foe"]


@pytest.mark.parametrize(("lower", "target", "cool"), [(0, 4, 2), (1, 3, 1), (2, 2, 0)])
def test_advantage_is_rolled_as_it_was_split(stage, lower, target, cool):
    for move in (TakeStep("Ada", FORCE), SetAdvantage(call=2), SplitAdvantage(lower)):
        stage.do(move)
    stage.do(Aim(("Foe",), "condition.progress"))
    stage.do(RollDice(), *WIN)
    assert (stage.step.result.roll.target, stage.cool("Ada")) == (target, 2 + cool)
    assert [each.name for each in stage.step.conditions] == ["Progress"]


def test_a_step_for_the_focus_is_open_to_its_holder(stage):
    stage.agent("Cy", role=Role.FOCUS, parts=["needs_focus"])
    assert offers.step_offers(stage.play, "Cy")[0].why_not == ""


def test_one_who_has_left_the_scene_takes_no_step(stage):
    stage.do(Leave("Ada"))
    stage.refuses(TakeStep("Ada", FORCE), "who is in the scene")


def test_an_explicit_step_brings_the_trouble_that_its_parts_give_it(stage):
    stage.agent("Cy", parts=["worse_trouble"])
    assert settled(stage, "Cy", "own", (), LOSS).trouble.name == "Peril"
