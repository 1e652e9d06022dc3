import pytest

from paradox_desk.rules.paradigm.fight.attacks import Attack
from paradox_desk.rules.paradigm.fight.servants import ServantStrikes
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.magic.triggers import EndWaiting, Spring
from paradox_desk.rules.paradigm.magic.withstanding import Withstand
from paradox_desk.rules.paradigm.passing_time import LetGo, Rest
from paradox_desk.rules.paradigm.ritual.moves import DiscardUse, GatherQi, TestRitual
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn

PISTOL, FIST, HIGH, LOW = "weapon.pistol", "weapon.fist", (6, 6), (1, 1)


def test_magic_in_force_holds_its_qi_until_a_rest_after_it_ends(trio, cast, fx):
    trio.do(cast(fx("protect", 1, lasting=4)))
    trio.do(cast(fx("heal", 1)), 1)
    trio.do(Rest())
    assert trio.qi("Ann") == 300 - 40
    trio.do(LetGo("Ann", "fx0"))
    assert trio.qi("Ann") == 300 - 40
    trio.do(Rest())
    assert trio.qi("Ann") == 300


def test_waiting_magic_holds_its_qi(trio, cast, fx):
    trio.do(cast(fx("heal", 1, trigger="I fall")))
    trio.do(Rest())
    assert trio.qi("Ann") == 300 - 45
    trio.do(EndWaiting("Ann", "fx0"))
    trio.do(Rest())
    assert trio.qi("Ann") == 300


def test_each_giver_to_a_stored_use_holds_their_own_share(trio):
    trio.do(GatherQi("Ann", "poppet", 40, ("Bo",)))
    trio.do(TestRitual(), *HIGH)
    trio.do(Rest())
    assert (trio.qi("Ann"), trio.qi("Bo")) == (300 - 40, 90 - 24)
    trio.do(DiscardUse("Ann", 0))
    trio.do(Rest())
    assert (trio.qi("Ann"), trio.qi("Bo")) == (300, 90)


def test_a_servant_and_a_trigger_share_their_casters_one_action(trio, cast, fx):
    trio.do(cast(fx("summon", 1, lasting=1)))
    trio.do(cast(fx("heal", 1, trigger="I am cut")))
    trio.next_turn("Ann")
    trio.do(ServantStrikes("Ann", "Foe"), *LOW, *HIGH)
    trio.refuses(Spring("Ann", "fx1"), "already acted")
    trio.next_turn("Ann")
    trio.do(Spring("Ann", "fx1"), 1)
    trio.refuses(ServantStrikes("Ann", "Foe"), "already acted")


@pytest.mark.parametrize(("sleeps", "bonus", "protect"), [(False, 2, 1), (True, 1, 2)])
def test_three_levels_of_help_work_in_a_fight_and_the_rest_sleeps(
    trio, cast, fx, sleeps, bonus, protect
):
    trio.do(cast(fx("protect", 2, lasting=2)))
    trio.do(cast(fx("bonus", 2, lasting=2), words="Ranged", sleeps=sleeps))
    assert trio.figures(Attack("Ann", "Foe", PISTOL, 10)) == [(5 + bonus, 4)]
    assert trio.figures(Cast("Ann", "bolt", ("Foe",), metres=10))[1] == (5 + bonus, 4)
    trio.do(Attack("Foe", "Ann", PISTOL, 2), *HIGH, 2, 2, 2)
    assert trio.health("Ann") == 30 - 6 + protect
    trio.do(EndTurn(last=True))
    assert [each.asleep for each in trio.play.actors["Ann"].state.magic] == [0, 0]


@pytest.mark.parametrize(("effect", "asleep"), [("protect", 1), ("transform", 0)])
def test_pretending_to_resist_help_does_not_pass_the_limit(trio, cast, fx, effect, asleep):
    trio.do(cast(fx(effect, 4, reach="touch", lasting=1), "Bo", unwilling=True), *HIGH, *LOW)
    trio.do(BeginFight())
    assert trio.play.actors["Bo"].state.magic[0].asleep == asleep


@pytest.mark.parametrize("effect", ["fade", "flight"])
def test_no_attack_in_a_turn_begun_hidden_or_out_of_reach(trio, cast, fx, effect):
    shot = Attack("Ann", "Foe", PISTOL, 2)
    trio.do(cast(fx(effect, 1, lasting=1)))
    trio.refuses(shot, "cannot attack")
    trio.next_turn("Ann")
    trio.do(LetGo("Ann", "fx0"))
    trio.refuses(shot, "cannot attack")
    trio.refuses(Cast("Ann", "bolt", ("Foe",)), "cannot attack")
    trio.next_turn("Ann")
    trio.do(shot, *HIGH, 1, 1, 1)
    assert trio.health("Foe") == 27


def test_freedom_costs_a_die_a_level_that_nothing_lessens_and_no_action(trio, cast, fx):
    trio.do(Cast("Foe", "bark"))
    trio.do(cast(fx("influence", 2, reach="touch", lasting=1), "Foe"), *HIGH, *LOW)
    trio.refuses(Withstand("Foe", "Foe", "fx0"), "only in a fight")
    trio.do(BeginFight())
    trio.do(Withstand("Foe", "Foe", "fx0"), 3, 4)
    assert (trio.health("Foe"), trio.magic("Foe"), trio.play.table.fight.acted) == (
        23,
        ["bark"],
        (),
    )
