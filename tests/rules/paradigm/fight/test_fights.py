import pytest

from paradox_desk.rules import events
from paradox_desk.rules.characters.actor import Actor, ActorInPlay
from paradox_desk.rules.dice import Dice
from paradox_desk.rules.paradigm.basics.events import HealthChanged, RitualEnded, TurnBegan
from paradox_desk.rules.paradigm.basics.turns import most_wicked_opponent, turn_order
from paradox_desk.rules.paradigm.fight.attacks import Attack
from paradox_desk.rules.paradigm.fight.tethers import TakeTether
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.passing_time import Rest
from paradox_desk.rules.paradigm.ritual.moves import GatherQi, GiveUpRitual, TestRitual
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn
from paradox_desk.rules.play.scenes import BeginScene
from paradox_desk.rules.reasons import Line, Ref, Words
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.table.dice_source import Throw
from paradox_desk.rules.table.state import Game, Role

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
    stage.do(EndTurn(last=True))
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


def test_the_quickest_acts_first_and_only_at_no_health_is_one_out(stage):
    stage.actor("Cat", reflex=9, body=1)
    stage.do(Attack("Bo", "Cat", PISTOL, 2), *HIGH, 3, 3, 3)
    assert not stage.last(HealthChanged).out
    assert [each.ref.name for each in turn_order(stage.play)] == ["Cat", "Ann", "Bo", "Foe"]
    stage.next_turn("Bo")
    stage.do(Attack("Bo", "Cat", PISTOL, 2), *HIGH, 1, 1, 1)
    assert (stage.last(HealthChanged).change, stage.last(HealthChanged).out) == (-3, True)
    assert turn_order(stage.play)[0].ref.name == "Ann"


def test_bought_qi_adds_to_the_pool(rulebook):
    assert ActorInPlay(Ref("Ada"), Actor(extra_qi=20)).qi(rulebook) == 3 * 30 + 20


def test_an_opponents_dice_add_to_their_side(stage):
    stage.do(Attack("Ann", "Bo", FIST), 3, 4, 6, 5)
    result = stage.last(events.TestRolled).result
    assert (result.total, result.needed, result.won) == (5 + 0, 4 + 4, False)
    assert (result.faces, result.opposing_faces) == ((3, 4), (6, 5))


def test_the_operator_can_overrule_a_test_and_the_narrator_a_roll(rulebook):
    hopeless = Test("Test", (), (Line("Difficulty", 9),))
    assert Throw((6, 6), LOW, verdict=True).score_test(hopeless, Dice(2, 6, -7)).won is True
    throw = Throw((6, 8, 10), (1, 8, 10), verdict=True)
    result = throw.score_roll(prepare(4, 2), events.Purpose.STEP, rulebook)
    assert (result.won, result.cool) == (True, 1 + 2)
