import pytest

from paradox_desk.rules.paradigm.fight.attacks import Attack, Cover, Fire
from paradox_desk.rules.paradigm.fight.grappling import BreakFree, Disarm, Grapple
from paradox_desk.rules.paradigm.fight.manoeuvres import Dodge
from paradox_desk.rules.paradigm.fight.tethers import HandOn, TakeTether
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.turn_order import EndTurn, PassTurn

PISTOL, FIST, HIGH, LOW = "weapon.pistol", "weapon.fist", (6, 6), (1, 1)


@pytest.mark.parametrize(("metres", "distance"), [(2, 2), (10, 4), (11, 6), (200, 8), (1000, 12)])
def test_a_shot_shows_the_targets_whole_reflex(trio, metres, distance):
    [test] = Attack("Foe", "Bo", PISTOL, metres).tests(trio.play)
    assert [line.amount for line in test.against] == [distance, 4, -3]
    assert [line.label for line in test.against[1:]] == ["Target's REFLEX", "An ordinary REFLEX"]


def test_double_six_always_hits(trio):
    trio.do(Attack("Foe", "Ann", PISTOL, 1000), *HIGH, 1, 1, 1)
    assert trio.health("Ann") == 27


def test_a_dodge_is_worth_three_until_the_next_action(trio):
    attacks = Attack("Foe", "Ann", PISTOL, 10), Attack("Foe", "Ann", FIST)
    trio.do(Dodge("Ann"))
    trio.do(EndTurn())
    assert [trio.figures(each) for each in attacks] == [[(3, 9)], [(3, 8)]]
    trio.do(PassTurn("Ann"))
    assert [trio.figures(each) for each in attacks] == [[(3, 6)], [(3, 5)]]


def test_a_hold_or_a_weapon_is_five_harder_to_take_than_a_tether(trio):
    moves = TakeTether("Ann", "Foe"), Grapple("Ann", "Foe"), Disarm("Ann", "Foe", PISTOL)
    assert [trio.figures(each) for each in moves] == [[(5, 3)], [(0, 3)], [(0, 3)]]


def test_one_who_is_held_can_only_struggle(trio):
    trio.do(Grapple("Ann", "Foe"), *HIGH, *LOW)
    trio.next_turn("Foe")
    for move in (Attack("Foe", "Ann", FIST), Dodge("Foe"), Cast("Foe", "bark")):
        trio.refuses(move, "can only struggle")
    trio.do(BreakFree("Foe"), 3, 3, 3, 3)
    assert trio.play.table.fight.holds == ()


def test_a_holder_who_does_anything_else_lets_go(trio):
    trio.do(Grapple("Ann", "Foe"), *HIGH, *LOW)
    trio.next_turn("Ann")
    trio.do(Attack("Ann", "Foe", FIST), *LOW, *HIGH)
    assert trio.play.table.fight.holds == ()


def test_a_taken_weapon_goes_back_when_the_fight_ends(trio):
    trio.do(Disarm("Ann", "Foe", PISTOL), *HIGH, *LOW)
    trio.next_turn("Foe")
    trio.refuses(shot := Attack("Foe", "Bo", PISTOL, 2), "disarmed")
    trio.do(EndTurn(last=True))
    assert trio.figures(shot) == [(3, 3)]


def test_cover_deals_its_damage_at_any_time_before_the_next_action(trio):
    trio.do(Cover("Ann", "Foe", PISTOL, 2), *HIGH)
    trio.do(Attack("Bo", "Ann", PISTOL, 2), *HIGH, 1, 1, 1)
    trio.do(Fire("Ann"), 1, 2, 3)
    assert trio.health("Foe") == 24
    trio.next_turn("Ann")
    trio.do(Cover("Ann", "Foe", PISTOL, 2), *HIGH)
    trio.next_turn("Bo")
    trio.refuses(Fire("Ann"), "nobody covered")


def test_a_tether_can_be_handed_on(trio):
    trio.do(TakeTether("Ann", "Foe", resists=False))
    trio.do(HandOn("Ann", "Bo", "Foe"))
    assert [len(trio.play.actors[each].state.tethers) for each in ("Ann", "Bo")] == [0, 1]
