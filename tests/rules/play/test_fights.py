import pytest

from paradox_desk.rules.paradigm.attacks import TakeTether
from paradox_desk.rules.paradigm.cast import Cast
from paradox_desk.rules.paradigm.events import RitualEnded, TurnBegan
from paradox_desk.rules.paradigm.fights import BeginFight, EndTurn
from paradox_desk.rules.paradigm.passing_time import Rest
from paradox_desk.rules.paradigm.rite import GatherQi, GiveUpRitual, TestRitual
from paradox_desk.rules.paradigm.turns import most_wicked_opponent
from paradox_desk.rules.play.scenes import (
    BeginScene,
)
from paradox_desk.rules.play.table import Game, Role
from paradox_desk.rules.reasons import Words

PISTOL, FIST, HIGH, LOW = "weapon.pistol", "weapon.fist", (6, 6), (1, 1)


@pytest.fixture
def stage(stage):
    stage.actor("Ann", score=2, will=10, focus=4, ritual=4, reflex=5)
    stage.actor("Bo", reflex=4, ranged=1)
    stage.actor("Foe", Role.OPPONENT, score=-4, will=10, focus=4)
    return stage


def test_turns_are_counted_until_the_last(stage):
    numbers = []
    for move in (BeginFight(), EndTurn(), EndTurn(), EndTurn(last=True)):
        stage.do(move)
        numbers.append(stage.last(TurnBegan).number)
    assert (numbers, stage.play.table.fight, stage.play.table.clock) == ([1, 2, 3, 0], None, 3)
    stage.refuses(EndTurn(), "no fight")


def test_a_new_scene_ends_the_fight_and_its_turn(stage):
    stage.do(BeginFight())
    stage.do(BeginScene(Words(), Words(), stage.play.table.scene.seats, Game.PARADIGM))
    assert (stage.play.table.fight, stage.play.table.clock) == (None, 1)


def test_the_most_wicked_opponent_is_on_the_other_side_and_a_tie_goes_to_will(stage):
    stage.actor("Weak", Role.OPPONENT, score=-6, will=2)
    stage.actor("Strong", Role.OPPONENT, score=-6, will=4)
    stage.actor("Traitor", score=-9)
    assert most_wicked_opponent(stage.play, "Ann").ref.name == "Strong"
    assert most_wicked_opponent(stage.play, "Foe").ref.name == "Traitor"


def test_a_tether_takes_a_won_grapple_unless_it_is_found(stage):
    stage.do(TakeTether("Ann", "Foe"), *LOW, *HIGH)
    assert stage.play.actors["Ann"].state.tethers == ()
    stage.do(TakeTether("Ann", "Foe", resists=False))
    assert [type(event).__name__ for event in stage.events] == ["TetherTaken"]
    stage.refuses(TakeTether("Ann", "Foe"), "already holds")
    stage.refuses(TakeTether("Ann", "Ann"), "someone else")


def test_rest_heals_by_each_actors_own_body(stage):
    stage.actor("Ox", body=7)
    stage.play.set_actor("Ox", damage=20)
    stage.do(Rest())
    assert stage.health("Ox") == 70 - 20 + 7


def test_the_last_of_the_qi_can_be_spent(stage):
    stage.play.set_actor("Ann", qi_spent=300 - 50)
    stage.do(Cast("Ann", "dim"), *HIGH)
    assert stage.qi("Ann") == 0


def test_each_won_ritual_stores_one_use_and_one_given_up_stores_none(stage):
    for _ in range(2):
        stage.do(GatherQi("Ann", "poppet", 64))
        stage.do(TestRitual(), *HIGH)
        assert stage.last(RitualEnded).stored is True
    stage.do(GatherQi("Ann", "poppet", 64))
    stage.do(GiveUpRitual())
    assert stage.last(RitualEnded).stored is False
    stage.do(Cast("Ann", "poppet", ("Ann",)), 1, 1, 1, 1)
    assert (stage.play.actors["Ann"].uses_of("poppet"), stage.qi("Ann")) == (1, 300 - 3 * 64)
