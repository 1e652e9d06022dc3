from dataclasses import replace

import pytest

from paradox_desk.rules import events
from paradox_desk.rules.paradigm.basics import turns
from paradox_desk.rules.paradigm.basics.events import DamageCancelled, MagicFailed, RitualRestarted
from paradox_desk.rules.paradigm.behaviours.guard import guards
from paradox_desk.rules.paradigm.fight.attacks import Attack
from paradox_desk.rules.paradigm.fight.tethers import TakeTether
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.passing_time import PassTime, Rest
from paradox_desk.rules.paradigm.ritual.moves import (
    GatherQi,
    GiveUpRitual,
    Hardship,
    RestartRitual,
    TestRitual,
)
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn, PassTurn
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rulebook.morality import Deed, Morality
from paradox_desk.rules.table.state import Role

PISTOL, HIGH, LOW = "weapon.pistol", (6, 6), (1, 1)


@pytest.fixture
def stage(stage):
    stage.actor("Ann", score=2, will=5, focus=4, ritual=4, reflex=5)
    stage.actor("Bo", reflex=4, ranged=1)
    stage.actor("Foe", Role.OPPONENT, score=-4, will=5, rulebender=2, focus=4)
    return stage


def figures(test):
    return total(test.lines), total(test.against)


def test_qi_is_spent_even_when_the_test_is_lost(stage):
    stage.do(Cast("Bo", "mask"), *LOW)
    assert (stage.qi("Bo"), stage.magic("Bo")) == (90 - 75, [])
    stage.refuses(Cast("Bo", "mask"), "It costs 75 Qi, and Bo has 15")


def test_a_ranged_attack_spell_is_cast_then_must_hit(stage):
    bolt = Cast("Ann", "bolt", ("Foe",), metres=30)
    assert [figures(test) for test in bolt.tests(stage.play)] == [(9, 4), (5, 6)]
    stage.do(bolt, *HIGH, *LOW)
    assert stage.health("Foe") == 30
    stage.next_turn("Ann")
    stage.do(bolt, *HIGH, *HIGH, 3, 4)
    assert stage.health("Foe") == 23
    stage.refuses(replace(bolt, metres=1001), "out of reach")


def test_a_bonus_waits_for_its_test_and_is_used_up_by_it(stage):
    stage.refuses(Cast("Ann", "luck", ("Bo",)), "Name the test")
    stage.do(Cast("Ann", "luck", ("Bo",), test="Ranged"))
    stage.do(Attack("Bo", "Foe", "weapon.fist"), *LOW, *HIGH)
    stage.do(EndTurn(last=True))
    stage.do(PassTime(600))
    shot = Attack("Bo", "Foe", PISTOL, 10)
    assert figures(shot.tests(stage.play)[0]) == (4 + 1 + 2, 4)
    stage.do(shot, *LOW)
    assert (stage.last(events.TestRolled).result.total, stage.magic("Bo")) == (2, [])


def test_a_blessing_fails_if_its_subject_resists(stage):
    stage.do(Cast("Ann", "luck", ("Foe",), unwilling=True, test="Melee"))
    assert stage.last(MagicFailed).resisted
    assert (stage.magic("Foe"), stage.qi("Ann")) == ([], 150 - 32)


def test_sensing_counts_distance_will_rulebender_and_misknowing(stage):
    stage.do(Cast("Foe", "mask"), *HIGH)
    [test] = Cast("Ann", "scent", ("Foe",), metres=30).tests(stage.play)
    assert total(test.against) == 12


def test_a_fades_result_is_the_difficulty_of_a_reveal_until_it_ends(stage):
    stage.do(Cast("Foe", "dim"), 1, 4)
    reveal = Cast("Ann", "lamp", ("Foe",), metres=2)
    assert total(reveal.tests(stage.play)[0].against) == (5 + 4 + 2) + (1 + 4 - 7) + 2
    stage.do(reveal, 4, 5)
    assert [each.name for each in stage.play.actors["Foe"].state.magic[0].others] == ["Ann"]
    stage.do(PassTime(1))
    assert total(reveal.tests(stage.play)[0].against) == 2


def test_a_doll_needs_its_ritual_and_a_tether_and_then_no_test(stage):
    doll = Cast("Ann", "poppet", ("Foe",))
    stage.refuses(doll, "No use is stored")
    stage.do(GatherQi("Ann", "poppet", 64))
    stage.do(TestRitual(), *HIGH)
    stage.refuses(doll, "no Token or Tether")
    stage.do(TakeTether("Ann", "Foe"), *HIGH, *LOW)
    stage.next_turn("Ann")
    assert doll.tests(stage.play) == ()
    stage.do(doll, 1, 2, 3, 4)
    assert (stage.health("Foe"), stage.qi("Ann")) == (20, 150 - 64)
    stage.refuses(doll, "No use is stored")


def guarded_turn(stage):
    """Foe's two shots, of 18 and then 17, are at Bo, and at Ann, whom her own Guard leaves out."""
    stage.actor("Gun", Role.OPPONENT, score=-4, will=2, reflex=1, ranged=5)
    stage.do(Cast("Ann", "wings", ("Ann", "Bo")))
    stage.do(PassTurn("Bo"))
    stage.do(Attack("Foe", "Bo", PISTOL, 2), *HIGH, 6, 6, 6)
    stage.do(Attack("Gun", "Ann", PISTOL, 2), *HIGH, 6, 6, 5)
    assert (stage.health("Ann"), stage.health("Bo")) == (30 - 17, 30)


def test_a_won_guard_cancels_the_damage_and_must_be_cast_afresh(stage):
    guarded_turn(stage)
    assert figures(guards(stage.play)[0].contest) == (5 + 2, 5 + 4)
    stage.do(EndTurn(), 4, 5, 3, 4)
    assert (stage.last(DamageCancelled).amount, stage.health("Bo")) == (18, 30)
    assert (stage.qi("Ann"), stage.magic("Ann")) == (150 - 51, [])


def test_a_lost_guard_lets_all_the_damage_land(stage):
    guarded_turn(stage)
    stage.do(EndTurn(last=True), 4, 4, 3, 4)
    assert (stage.health("Bo"), stage.health("Ann"), stage.magic("Ann")) == (12, 13, [])


def test_a_righteous_fx_needs_a_righteous_caster(stage):
    stage.refuses(Cast("Bo", "wings", ("Bo",)), "score is Righteous")


def test_everyone_acts_once_in_reflex_order(stage):
    stage.do(BeginFight())
    stage.refuses(PassTurn("Bo"), "Ann acts first")
    stage.do(PassTurn("Ann"))
    stage.refuses(PassTurn("Ann"), "already acted")
    stage.refuses(Rest(), "End the fight")
    stage.do(EndTurn())
    assert turns.next_to_act(stage.play).ref.name == "Ann"


def test_health_stops_at_zero_where_the_actor_is_out_until_healed(stage):
    for _ in range(2):
        stage.do(Attack("Bo", "Foe", PISTOL, 2), *HIGH, 6, 6, 6)
        stage.do(EndTurn(last=True))
    stage.refuses(Attack("Foe", "Bo", PISTOL, 2), "is out")
    stage.do(Cast("Ann", "salve", ("Foe",), unwilling=False), 4)
    assert stage.health("Foe") == 4


def test_protect_takes_from_each_hit_for_as_long_as_it_lasts(stage):
    stage.do(Cast("Foe", "bark"))
    stage.do(Attack("Bo", "Foe", PISTOL, 2), *HIGH, 1, 2, 3)
    assert stage.health("Foe") == 30 - (6 - 2)
    for _ in range(10):
        assert stage.magic("Foe") == ["bark"]
        stage.do(EndTurn())
    assert stage.magic("Foe") == []


def test_rest_restores_all_qi_and_health_equal_to_body(stage):
    stage.do(Cast("Foe", "mask"), *HIGH)
    stage.do(Attack("Bo", "Foe", PISTOL, 2), *HIGH, 2, 4, 4)
    stage.do(EndTurn(last=True))
    stage.do(Rest())
    assert (stage.qi("Foe"), stage.health("Foe"), stage.magic("Foe")) == (150, 23, [])


def test_a_removed_actor_takes_no_part(stage):
    stage.play.set_actor("Bo", morality=Morality(9, (Deed("Saved them", 1),)))
    stage.refuses(Attack("Bo", "Foe", PISTOL, 2), "ascended")
    stage.refuses(GatherQi("Ann", "poppet", 10, ("Bo",)), "ascended")
    assert [each.ref.name for each in turns.turn_order(stage.play)] == ["Ann", "Foe"]


def test_a_restart_takes_five_off_and_ten_times_the_time_and_a_second_failure_ends_it(stage):
    stage.do(GatherQi("Ann", "poppet", 14, ("Bo",), extra=15))
    assert (stage.qi("Ann"), stage.qi("Bo"), stage.play.table.ritual.minutes) == (136, 40, 22)
    stage.do(TestRitual(), *LOW)
    stage.refuses(TestRitual(), "Restart it")
    stage.refuses(RestartRitual(hardship=Hardship.TIME), "takes both")
    stage.do(RestartRitual(extra=30))
    assert stage.last(RitualRestarted).minutes == 250
    stage.do(TestRitual(), 3, 4)
    assert figures(stage.last(events.TestRolled).result.test) == (9 + 2 - 5, 7)
    assert (stage.play.table.ritual, stage.play.actors["Ann"].state.stored) == (None, ())
    assert stage.qi("Ann") == 136


def test_the_master_picks_one_hardship_where_the_rulebook_allows(stage):
    rules = stage.play.rulebook.paradigm
    lenient = replace(rules, retry_takes_both=replace(rules.retry_takes_both, value=False))
    stage.play.rulebook = replace(stage.play.rulebook, paradigm=lenient)
    stage.do(GatherQi("Ann", "poppet", 64))
    stage.do(TestRitual(), *LOW)
    plans = [RestartRitual(0, each).plan(stage.play) for each in (Hardship.TIME, Hardship.PENALTY)]
    assert [(plan.minutes, plan.penalty) for plan in plans] == [(70, 0), (7, 5)]
    stage.do(GiveUpRitual())
    assert stage.qi("Ann") == 86
