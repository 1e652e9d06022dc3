from dataclasses import replace

import pytest

from paradox_desk.rules import events
from paradox_desk.rules.characters.fx import EffectPick, effect_dice
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.paradigm.basics.effects import fx_summary
from paradox_desk.rules.paradigm.basics.events import (
    DamageCancelled,
    HealthChanged,
    MagicFailed,
    MagicWorked,
)
from paradox_desk.rules.paradigm.basics.magic_in_force import time_left
from paradox_desk.rules.paradigm.fight.attacks import Attack, TakeTest
from paradox_desk.rules.paradigm.fight.tethers import TakeTether
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.passing_time import LetGo, PassTime
from paradox_desk.rules.paradigm.ritual.moves import GatherQi, TestRitual, masters_test
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn, PassTurn
from paradox_desk.rules.play.scenes import Leave
from paradox_desk.rules.reasons import Line, Ref, total
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.morality import Morality
from paradox_desk.rules.table.state import Role
from tests.rules.stage import built

PISTOL, FIST, HIGH, LOW = "weapon.pistol", "weapon.fist", (6, 6), (1, 1)


@pytest.fixture
def stage(stage):
    stage.actor("Ann", score=2, will=10, focus=4, ritual=4, reflex=5)
    stage.actor("Bo", reflex=4, ranged=1)
    stage.actor("Foe", Role.OPPONENT, score=-4, will=10, focus=4)
    return stage


def bless(stage, who, test, fx="luck"):
    stage.do(Cast("Ann", fx, (who,), unwilling=False, test=test))


def standing(stage, name):
    return stage.play.actors[name].state.magic


@pytest.mark.parametrize(
    ("effect", "level", "words"),
    [
        ("damage", 4, "4d6 damage"),
        ("heal", 2, "restores 2d6 Health"),
        ("protect", 3, "up to 3 less damage from each hit"),
        ("guard", 3, "cancels 30 of the damage held for a group"),
        ("bonus", 2, "+2 to one test, named at casting"),
        ("sense", 1, "finds the Gift in someone"),
        ("fade", 3, "Keeps the subject from being noticed, with +2 to its result"),
        ("ward", 2, "bars a way up to 4 m wide"),
    ],
)
def test_an_effect_says_what_its_levels_give(rulebook, effect, level, words):
    assert fx_summary(built(effect, level, "focus", "self"), rulebook) == words


def test_each_level_gives_the_whole_of_its_dice(rulebook):
    effect = replace(rulebook.rule("effect.damage"), dice="2d4+1")
    assert str(effect_dice(effect, 3)) == "6d4+3"


@pytest.mark.parametrize("order", [("bark", "mail"), ("mail", "bark")])
def test_protects_do_not_stack(stage, order):
    stage.teach("Foe", mail=built("protect", 3, "automatic", "self", "lasting"))
    for fx in order:
        stage.do(Cast("Foe", fx))
    stage.do(Attack("Bo", "Foe", PISTOL, 2), *HIGH, 4, 4, 4)
    assert (stage.health("Foe"), stage.last(HealthChanged).stopped) == (30 - (12 - 3), 3)


def test_protect_stops_at_most_half_of_a_hit(stage):
    stage.play.set_actor("Foe", damage=5)
    stage.do(Cast("Foe", "bark"))
    stage.do(Attack("Bo", "Foe", PISTOL, 2), *HIGH, 1, 1, 1)
    assert (stage.health("Foe"), stage.last(HealthChanged).stopped) == (25 - 2, 1)


def test_protect_comes_off_before_a_guard_holds_the_rest(stage):
    stage.do(Cast("Bo", "bark"))
    stage.do(Cast("Ann", "wings", ("Bo",)))
    stage.do(PassTurn("Bo"))
    stage.do(Attack("Foe", "Bo", PISTOL, 2), *HIGH, 4, 4, 4)
    assert [held.amount for held in stage.play.table.fight.held] == [12 - 2]


def test_a_guard_holds_damage_only_for_its_flock(stage):
    stage.do(Cast("Ann", "wings", ("Ann",)))
    stage.do(PassTurn("Bo"))
    stage.do(Attack("Foe", "Bo", PISTOL, 2), *HIGH, 4, 4, 4)
    assert (stage.health("Bo"), stage.play.table.fight.held) == (18, ())


def test_a_guard_with_no_contest_always_cancels_up_to_its_amount(stage):
    stage.teach("Ann", shield=built("guard", 1, "automatic", "self", "area"))
    stage.do(Cast("Ann", "shield", ("Bo",)))
    stage.do(PassTurn("Bo"))
    stage.do(Attack("Foe", "Bo", PISTOL, 2), *HIGH, 4, 4, 4)
    stage.do(EndTurn())
    cancelled = stage.last(DamageCancelled)
    assert (cancelled.amount, cancelled.of, stage.health("Bo")) == (10, 12, 28)


def test_an_actor_keeps_up_one_guard_at_a_time(stage):
    stage.teach("Ann", shield=built("guard", 1, "automatic", "self", "area"))
    stage.do(Cast("Ann", "wings", ("Bo",)))
    stage.do(EndTurn(keep=("Ann",)))
    stage.do(Cast("Ann", "shield", ("Bo",)))
    assert stage.magic("Ann") == ["shield"]


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        ({"qi_spent": 300 - 51}, ["wings"]),
        ({"qi_spent": 300 - 50}, []),
        ({"morality": Morality(0)}, []),
        ({"damage": 30}, []),
    ],
)
def test_a_guard_is_kept_up_only_by_one_who_could_cast_it_again(stage, change, kept):
    stage.do(Cast("Ann", "wings", ("Bo",)))
    stage.play.set_actor("Ann", **change)
    stage.do(EndTurn(keep=("Ann",)))
    assert stage.magic("Ann") == kept


@pytest.mark.parametrize("ending", [Leave("Ann"), EndTurn(), EndTurn(("Ann",), last=True)])
def test_a_guard_ends_with_its_guardian_its_payments_or_the_fight(stage, ending):
    stage.do(Cast("Ann", "wings", ("Bo",)))
    stage.do(ending)
    assert (stage.magic("Ann"), stage.qi("Ann")) == ([], 300 - 51)


def test_healing_stops_at_full_health(stage):
    stage.play.set_actor("Bo", damage=2)
    stage.do(Cast("Ann", "salve", ("Bo",)), 6)
    assert (stage.health("Bo"), stage.last(HealthChanged).change) == (30, 2)
    assert stage.last(events.AmountRolled).healing is True


def test_only_the_best_bonus_counts_and_the_other_waits_on(stage):
    stage.teach("Ann", charm=built("bonus", 1, "automatic", "touch"))
    bless(stage, "Bo", "ranged", "charm")
    bless(stage, "Bo", "the next Ranged test")
    stage.do(Attack("Bo", "Foe", PISTOL, 2), *LOW, 1, 1, 1)
    assert total(stage.last(events.TestRolled).result.test.lines) == 4 + 1 + 2
    assert stage.magic("Bo") == ["charm"]
    assert total(Attack("Bo", "Foe", PISTOL, 2).tests(stage.play)[0].lines) == 4 + 1 + 1


def test_a_second_blessing_renews_the_first_unless_it_names_another_test(stage):
    for test in ("Melee", "Ranged", "Melee"):
        bless(stage, "Bo", test)
    assert [magic.summary for magic in standing(stage, "Bo")] == ["+2 to Ranged", "+2 to Melee"]


def test_a_lasting_bonus_counts_until_it_ends(stage):
    stage.teach("Ann", vigil=built("bonus", 1, "automatic", "touch", "lasting"))
    bless(stage, "Bo", "Melee", "vigil")
    stage.do(Attack("Bo", "Foe", FIST), *LOW, *HIGH)
    assert stage.magic("Bo") == ["vigil"]
    stage.do(PassTime(1))
    assert stage.magic("Bo") == []


@pytest.mark.parametrize(
    "move", [Attack("Ann", "Bo", FIST), TakeTether("Ann", "Bo"), Cast("Ann", "jolt", ("Bo",))]
)
def test_a_defenders_bonus_counts_in_an_opposed_test_and_is_used_up(stage, move):
    stage.teach("Ann", jolt=built("damage", 1, "automatic", "touch"))
    bless(stage, "Bo", "Melee")
    [shown] = move.tests(stage.play)
    stage.do(move, *LOW, *HIGH)
    assert stage.last(events.TestRolled).result.test == shown
    assert (total(shown.lines), total(shown.against), stage.magic("Bo")) == (5, 4 + 2, [])


def test_any_test_takes_a_bonus_even_out_of_turn(stage):
    bless(stage, "Bo", "MIND")
    stage.do(BeginFight())
    move = TakeTest("Bo", Test("Test", (Line("MIND", 3, sheet="Bo"),), (Line("Difficulty", 5),)))
    assert move.tests(stage.play)[0].lead == 0
    stage.do(move, 3, 4)
    assert (stage.last(events.TestRolled).result.won, stage.magic("Bo")) == (True, [])


def test_no_bonus_counts_in_a_moral_contest(stage):
    stage.teach("Ann", smite=built("damage", 1, "automatic", "touch", "moral_contest"))
    bless(stage, "Ann", "WILL")
    stage.do(Cast("Ann", "smite", ("Foe",), unwilling=False), 4, 4, 3, 4)
    result = stage.last(events.TestRolled).result
    assert (result.total, result.needed) == (10 + 2 + 1, 10 + 4)
    assert (stage.health("Foe"), stage.magic("Ann")) == (30, ["luck"])


def test_a_ritual_counts_a_bonus_only_if_it_outlasts_the_gathering(stage):
    stage.teach("Ann", vigil=built("bonus", 3, "automatic", "touch", "lasting"))
    bless(stage, "Ann", "Ritual")
    bless(stage, "Ann", "Ritual", "vigil")
    _, ritual = GatherQi("Ann", "poppet", 64, victim=Ref("Foe", "Foe")).plan(stage.play)
    assert total(masters_test(stage.play, ritual).lines) == 10 + 4 + 2


def test_a_reveal_sees_through_veils_and_nothing_else(stage):
    reveal = Cast("Ann", "lamp", ("Foe",), metres=2)
    stage.do(Cast("Foe", "bark"))
    stage.do(reveal, *HIGH)
    assert stage.last(MagicWorked).what.text == "nothing is veiled"
    stage.do(Cast("Foe", "dim"), 3, 4)
    for _ in range(2):
        stage.do(reveal, *HIGH)
    bark, dim = standing(stage, "Foe")
    assert (bark.others, dim.others) == ((), (Ref("Ann", "Ann"),))
    assert dim.summary == f"Fade 2, result {10 + 4 + 1}"


def test_a_stored_sense_works_only_if_its_rituals_result_meets_the_difficulty(stage):
    stage.teach("Ann", scry=built("sense", 1, "ritual", "ranged"))
    for metres, kind in ((50, MagicWorked), (200, MagicFailed)):
        stage.do(GatherQi("Ann", "scry", 12))
        stage.do(TestRitual(), 4, 5)
        stage.do(Cast("Ann", "scry", ("Foe",), metres))  # 16, against 10 + 6 and then 10 + 8
        assert isinstance(stage.events[-1], kind)


def test_only_an_area_takes_several_and_never_a_sense(stage):
    stage.teach(
        "Ann",
        blast=built("damage", 1, "automatic", "ranged", "area"),
        sweep=built("sense", 1, "focus", "ranged", "area"),
    )
    for fx in ("bolt", "sweep"):
        stage.refuses(Cast("Ann", fx, ("Bo", "Foe")), "one subject at a time")
    stage.do(Cast("Ann", "blast", ("Bo", "Foe"), 10), *LOW, *HIGH, 5)
    assert (stage.health("Bo"), stage.health("Foe")) == (30, 25)


def test_a_described_effect_is_logged_in_its_own_words_and_renewed(stage):
    two = tuple(EffectPick("effect.custom", detail=words) for words in ("No fire", "No iron"))
    brief = replace(built("ward", 1, "automatic", "self"), effects=two)
    stage.teach("Ann", brief=brief, long=replace(brief, modifiers=(Pick("modifier.lasting", 2),)))
    stage.do(Cast("Ann", "brief"))
    assert stage.last(MagicWorked).what.text.startswith("No iron")
    stage.do(PassTime(1))
    for _ in range(2):
        stage.do(Cast("Ann", "long"))
    assert [(each.summary[:7], time_left(each, stage.play)) for each in standing(stage, "Ann")] == [
        ("No fire", "1 h"),
        ("No iron", "1 h"),
    ]
    stage.do(PassTime(59))
    assert time_left(standing(stage, "Ann")[0], stage.play) == "10 turns"


def test_magic_that_is_not_lasting_ends_with_the_turn(stage):
    stage.teach("Ann", parry=built("protect", 1, "automatic", "self"))
    stage.do(BeginFight())
    stage.do(Cast("Ann", "parry"))
    assert stage.magic("Ann") == ["parry"]
    stage.do(EndTurn())
    assert stage.magic("Ann") == []


def test_letting_go_ends_one_fx(stage):
    stage.do(Cast("Ann", "bark"))
    stage.do(Cast("Ann", "dim"), *HIGH)
    stage.do(LetGo("Ann", "bark"))
    assert stage.magic("Ann") == ["dim"]


def test_the_willing_and_oneself_need_no_test_to_hit(stage):
    bolt = Cast("Ann", "bolt", ("Bo",), 10)
    moves = bolt, replace(bolt, unwilling=False), replace(bolt, subjects=("Ann",))
    assert [len(move.tests(stage.play)) for move in moves] == [2, 1, 1]
    assert len(Cast("Ann", "salve", ("Foe",), unwilling=True).tests(stage.play)) == 1
    assert len(Cast("Ann", "scent", ("Foe",), unwilling=True).tests(stage.play)) == 1


def test_only_a_bonus_given_by_a_mere_touch_fails_when_it_is_resisted(stage):
    stage.teach("Ann", far=built("bonus", 1, "automatic", "ranged"))
    stage.do(Cast("Ann", "far", ("Foe",), 2, unwilling=True, test="Melee"), *HIGH)
    assert stage.magic("Foe") == ["far"]


def test_a_moral_contest_is_with_the_most_wicked_opponent_whoever_the_subject(stage):
    stage.teach("Foe", pact=built("heal", 1, "automatic", "self", "moral_contest"))
    stage.actor("Traitor", score=-7, will=2)
    [contest] = Cast("Foe", "pact").tests(stage.play)
    assert (total(contest.lines), total(contest.against)) == (10, 2 + 7)


def test_a_roll_names_its_fx_so_that_a_secret_one_can_be_hidden(stage):
    stage.do(Cast("Ann", "bolt", ("Foe",), 10), *HIGH, *LOW)
    rolls = [each for each in stage.events if isinstance(each, events.TestRolled)]
    assert [(each.who.id, each.fx.id) for each in rolls] == [("Ann", "bolt")] * 2


def test_a_won_moral_contest_lets_the_effect_land(stage):
    stage.teach("Ann", smite=built("damage", 1, "automatic", "touch", "moral_contest"))
    stage.do(Cast("Ann", "smite", ("Foe",), unwilling=False), *HIGH, *LOW, 5)
    assert (stage.health("Foe"), stage.last(events.TestRolled).fx.id) == (25, "smite")


def test_a_guards_contest_comes_when_the_turn_ends_and_not_at_its_casting(stage):
    stage.do(Cast("Ann", "wings", ("Bo",)))
    assert not any(isinstance(each, events.Rolled) for each in stage.events)
    stage.do(PassTurn("Bo"))
    stage.do(Attack("Foe", "Bo", PISTOL, 2), *HIGH, 4, 4, 4)
    stage.do(EndTurn(), *HIGH, *LOW)
    contest = stage.last(events.TestRolled)
    assert (contest.who.id, contest.fx.id, stage.health("Bo")) == ("Ann", "wings", 30)
