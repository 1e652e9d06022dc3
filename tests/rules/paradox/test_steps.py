from fractions import Fraction

import pytest

from paradox_desk.rules.characters.agent import Aspect, Feature, Power
from paradox_desk.rules.events import StepRolled
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.adjustments import adjustments
from paradox_desk.rules.paradox.advantage import Exploit, SetAdvantage, SplitAdvantage
from paradox_desk.rules.paradox.cool import (
    BurnAwesome,
    BuyAwesome,
    EndSequence,
    PlayAspect,
    TapAwesome,
)
from paradox_desk.rules.paradox.events import StepDenied, TroubleLanded
from paradox_desk.rules.paradox.outcome import Accept, PayInstead, SpendOnCondition, SwapTrouble
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import Aim, Deny, Sidestep, TakeStep, Withdraw
from paradox_desk.rules.play.scenes import BeginScene, EndSession, Enter, GiveRole, Leave
from paradox_desk.rules.reasons import Words
from paradox_desk.rules.table.sequence import Stage
from paradox_desk.rules.table.state import Game, Role

FORCE, STUNT, MARK = "step.brute_force", "step.audacious_stunt", "step.mark_detail"
HELP = "step.help_hinder_other"
WIN, LOSE = (6, 1, 1), (1, 1, 1)


def take(stage, who, step, dice, *subjects):
    stage.do(TakeStep(who, step, subjects))
    stage.do(RollDice(), *dice)


def advantage(stage):
    return {line.label: line.amount for line in offers.advantage_of(stage.play, stage.step.rolling)}


def new_scene(stage):
    stage.do(BeginScene(Words(), Words(), stage.play.table.scene.seats, Game.PARADOX))


def test_a_win_with_nobody_to_answer_goes_straight_to_the_fallout(stage):
    stage.agent("Ada")
    take(stage, "Ada", FORCE, (5, 6, 7))
    assert (stage.step.stage, stage.cool("Ada")) == (Stage.FALLOUT, 4)


def test_advantage_is_itemised_from_every_source(stage):
    stage.agent(
        "Ada", duty="duty.soldier", powers=(Power("Arm", "", 2),), features=(Feature("Eye"),)
    )
    stage.agent("Bo")
    take(stage, "Ada", MARK, WIN)
    take(stage, "Bo", HELP, WIN, "Ada")
    stage.do(TakeStep("Ada", FORCE))
    stage.do(Exploit("Eye"), 4, 8, 10)
    stage.do(SetAdvantage(("Arm",), -1))
    assert advantage(stage) == {
        "Duty: Soldier": 1,
        "Power: Arm": 2,
        "Edge": 1,
        "Help": 1,
        "Exploit: Eye": 1,
        "Narrator's call": -1,
    }
    assert stage.cool("Ada") == 2, "an Exploit roll yields no Cool"
    stage.do(RollDice(), *WIN)
    stage.do(TakeStep("Ada", STUNT))
    assert advantage(stage) == {}


def test_advantage_is_split_afresh_when_it_changes(stage):
    stage.agent("Ada")
    stage.do(TakeStep("Ada", FORCE))
    stage.do(SetAdvantage(call=1))
    stage.do(SplitAdvantage(0))
    assert stage.step.stage is Stage.ROLL
    stage.do(SetAdvantage(call=2))
    assert (stage.step.stage, stage.step.attempt.lower) == (Stage.ADVANTAGE, None)
    stage.refuses(SplitAdvantage(3), "from 0 to 2")


def test_a_feature_is_exploited_once_a_sequence_and_a_spotlight_needs_the_focus(stage):
    stage.agent("Ada", features=(Feature("Eye"), Feature("Voice", spotlight=True)))
    stage.do(TakeStep("Ada", FORCE))
    stage.do(Exploit("Eye"), *LOSE)
    stage.refuses(Exploit("Eye"), "in this sequence")
    stage.refuses(Exploit("Voice"), "Focus")
    stage.do(GiveRole("Ada", Role.FOCUS))
    stage.do(Exploit("Voice"), *WIN)
    assert advantage(stage) == {"Exploit: Voice": 2}


def test_one_hinder_counts_from_each_character_and_lapses_with_the_sequence(stage):
    stage.agent("Ada")
    stage.agent("Bo")
    stage.do(TakeStep("Bo", HELP))
    stage.refuses(RollDice(), "whom to help")
    stage.do(Aim(("Ada",), hinder=True))
    stage.do(RollDice(), *WIN)
    stage.do(Accept())
    stage.do(TakeStep("Bo", HELP, ("Ada",)))
    stage.refuses(RollDice(), "already counts")
    stage.do(Withdraw())
    assert offers.step_offers(stage.play, "Ada")[0].advantage == -1
    stage.do(EndSequence(press=True))
    assert offers.step_offers(stage.play, "Ada")[0].advantage == 0


def test_a_step_is_paid_for_at_once_and_there_is_no_debt(stage):
    stage.agent("Ada", cool=3, parts=["group", "costly_sidestep"])
    stage.do(TakeStep("Ada", "own"))
    assert stage.cool("Ada") == 1
    stage.do(RollDice(), *WIN)
    stage.refuses(TakeStep("Ada", "own"), "It costs 2 Cool, and Ada has 1")


def test_a_step_taken_back_is_refunded_and_keeps_its_use(stage):
    stage.agent("Ada", parts=["group", "once_per_scene"])
    stage.do(TakeStep("Ada", "own"))
    stage.do(Withdraw())
    stage.do(TakeStep("Ada", "own"))
    assert stage.cool("Ada") == 1


@pytest.mark.parametrize(
    ("part", "back_next_scene"), [("once_per_scene", True), ("once_per_session", False)]
)
def test_limits_on_use_hold_until_their_time_is_up(stage, part, back_next_scene):
    stage.agent("Ada", parts=[part])
    take(stage, "Ada", "own", WIN)
    stage.refuses(TakeStep("Ada", "own"), "its one use")
    new_scene(stage)
    assert (not offers.step_offers(stage.play, "Ada")[0].why_not) == back_next_scene
    stage.do(EndSession())
    stage.do(TakeStep("Ada", "own"))


def test_a_step_for_the_focus_needs_the_focus_which_one_character_holds(stage):
    stage.agent("Ada", parts=["needs_focus"], role=Role.FOCUS)
    stage.agent("Bo")
    stage.do(GiveRole("Bo", Role.FOCUS))
    stage.refuses(TakeStep("Ada", "own"), "holding the Focus")


def test_a_sidestep_is_offered_with_its_price_and_odds_and_yields_no_cool(stage):
    stage.agent("Ada", cool=1)
    stage.agent("Thug", role=Role.OPPONENT)
    take(stage, "Thug", FORCE, WIN, "Ada")
    offered = {each.step.key: each for each in offers.sidestep_offers(stage.play, stage.step)}
    assert (offered[STUNT].price, offered[STUNT].chance) == (0, Fraction(1, 3))
    assert (offered[FORCE].price, offered[FORCE].chance) == (1, Fraction(1, 2))
    assert MARK not in offered
    stage.do(Sidestep(FORCE))
    stage.do(RollDice(), 6, 8, 10)
    assert (stage.step.stage, stage.step.stands, stage.cool("Ada")) == (Stage.FALLOUT, False, 0)


def test_a_lost_sidestep_leaves_the_condition_and_brings_no_trouble(stage):
    stage.agent("Ada")
    stage.agent("Thug", role=Role.OPPONENT)
    take(stage, "Thug", FORCE, WIN, "Ada")
    stage.do(Sidestep(STUNT))
    stage.do(RollDice(), *LOSE)
    assert [each.name for each in stage.step.hit] == ["Ada"]
    assert not any(isinstance(event, TroubleLanded) for event in stage.events)
    assert [each.fact for each in adjustments(stage.step)] == ["Hurt"]
    assert offers.fallout_narrator(stage.play, stage.step).name == "Ada"


def test_with_the_only_sidestep_denied_the_condition_lands(stage):
    stage.agent("Ada", cool=0)
    stage.agent("Thug", role=Role.OPPONENT)
    take(stage, "Thug", FORCE, WIN, "Ada")
    stage.refuses(Deny("Ada", STUNT, "  "), "must give a reason")
    stage.do(Deny("Ada", STUNT, "Point blank"))
    assert stage.last(StepDenied).reason == "Point blank"
    assert (stage.step.stage, stage.step.stands) == (Stage.FALLOUT, True)


def test_the_toolkit_can_raise_or_bar_the_sidestep(stage):
    stage.agent("Ada", cool=9, parts=["costly_sidestep"])
    stage.agent("Bo", cool=9, parts=["no_sidestep", "sidestep"])
    take(stage, "Ada", "own", WIN, "Bo")
    prices = {each.step.key: each.price for each in offers.sidestep_offers(stage.play, stage.step)}
    assert (prices[STUNT], prices["own"]) == (1, 4)
    stage.do(Accept())
    take(stage, "Bo", "own", WIN, "Ada")
    assert stage.step.stage is Stage.FALLOUT


def test_only_a_group_step_is_aimed_at_several_and_each_answers(stage):
    stage.agent("Ada", parts=["group"])
    stage.agent("Bo")
    stage.agent("Cy")
    stage.refuses(TakeStep("Ada", FORCE, ("Bo", "Cy")), "one target")
    take(stage, "Ada", "own", WIN, "Bo", "Cy")
    stage.do(Sidestep(STUNT))
    stage.do(RollDice(), *WIN)
    stage.do(Accept())
    assert [each.name for each in stage.step.hit] == ["Cy"]


def test_a_loss_banks_its_cool_which_can_then_pay_off_the_trouble(stage):
    stage.agent("Ada", cool=0)
    take(stage, "Ada", FORCE, (3, 8, 10))
    assert (stage.step.stage, stage.cool("Ada")) == (Stage.ANSWER_TROUBLE, 1)
    stage.do(PayInstead())
    assert (stage.step.stands, stage.cool("Ada")) == (False, 0)
    assert offers.fallout_narrator(stage.play, stage.step) is None


def test_a_trouble_is_swapped_only_for_a_neighbour_of_the_listed_one(stage):
    stage.agent("Ada")
    take(stage, "Ada", STUNT, LOSE)
    stage.refuses(PayInstead(), "does not allow paying")
    stage.do(SwapTrouble("trouble.loss"))
    stage.refuses(SwapTrouble("trouble.exposure"), "next to it")
    stage.refuses(TakeStep("Ada", FORCE), "Finish the step")
    stage.do(Accept())
    assert stage.last(TroubleLanded).trouble == "Loss"


def test_cool_buys_a_degree_or_one_more_target(stage):
    stage.agent("Ada")
    stage.agent("Bo")
    take(stage, "Ada", FORCE, WIN)
    stage.do(SpendOnCondition())
    stage.do(SpendOnCondition("Bo"))
    stage.do(Accept())
    assert (stage.step.degrees, len(stage.step.hit), stage.cool("Ada")) == (1, 1, 0)
    stage.refuses(SpendOnCondition(), "has 0")


@pytest.mark.parametrize(("press", "left"), [(True, 3), (False, 0)])
def test_pressing_on_keeps_cool_less_one(stage, press, left):
    stage.agent("Ada", cool=4)
    stage.refuses(EndSequence(press), "at least one step")
    take(stage, "Ada", FORCE, WIN)
    stage.do(EndSequence(press))
    assert stage.cool("Ada") == left


def test_an_awesome_is_tapped_for_three_two_one_in_three_sequences(stage):
    stage.agent("Ada", cool=0, awesome=(0,))
    for taps, cool in enumerate((3, 2, 1)):
        stage.do(TapAwesome("Ada", taps))
        assert stage.cool("Ada") == cool
        stage.refuses(TapAwesome("Ada", taps + 1), "once in a sequence|no Awesome")
        stage.refuses(BurnAwesome("Ada"), "tapped Awesome cannot|no Awesome")
        take(stage, "Ada", FORCE, WIN)
        stage.do(EndSequence())
    assert stage.play.agents["Ada"].state.awesome == ()


def test_a_new_awesome_can_be_burned_but_not_tapped(stage):
    stage.agent("Ada", cool=5)
    stage.do(BuyAwesome("Ada"))
    stage.refuses(TapAwesome("Ada"), "not when it is new")
    new_scene(stage)
    stage.refuses(TapAwesome("Ada"), "not when it is new")
    stage.do(BurnAwesome("Ada"))
    assert stage.cool("Ada") == 2 + 4


def test_an_aspect_gives_its_rank_once_a_session(stage):
    stage.agent("Ada", cool=0, aspects=(Aspect("Proud", 3),))
    stage.do(PlayAspect("Ada", "Proud"))
    assert stage.cool("Ada") == 3
    stage.refuses(PlayAspect("Ada", "Proud"), "once in a play session")


def test_leaving_and_coming_back_gives_no_more_cool(stage):
    stage.agent("Ada", parts=["group"])
    new_scene(stage)
    [seat] = stage.play.table.scene.seats
    take(stage, "Ada", "own", WIN)
    stage.do(Leave("Ada"))
    stage.do(Enter(seat))
    assert stage.cool("Ada") == 1


def test_real_dice_must_be_the_right_number_and_size(stage):
    stage.agent("Ada")
    stage.do(TakeStep("Ada", FORCE))
    stage.refuses(RollDice(), "takes 3 dice", 4, 4)
    stage.refuses(RollDice(), "1 die too many", 4, 4, 4, 4)
    stage.refuses(RollDice(), "d8 must be from 1 to 8", 4, 9, 4)
    stage.do(RollDice(), 4, 8, 4)
    assert stage.last(StepRolled).real_dice
