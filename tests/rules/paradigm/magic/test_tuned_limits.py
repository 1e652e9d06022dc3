"""The rules that keep the strongest builds beatable."""

from dataclasses import replace

import pytest

from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.paradigm.behaviours.summon import SetServant
from paradox_desk.rules.paradigm.building.idle_parts import idle_parts
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.fight.attacks import Attack
from paradox_desk.rules.paradigm.fight.grappling import Disarm, Grapple, Restrain
from paradox_desk.rules.paradigm.fight.tethers import TakeTether
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.magic.triggers import Spring
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.state import Role
from tests.released_rules import released_rulebook
from tests.rules.stage import built


@pytest.fixture
def stage(stage):
    stage.actor("Ann", will=6, reflex=4)
    stage.actor("Foe", Role.OPPONENT, reflex=4)
    stage.teach("Ann", haze=built("fade", 1, "automatic", "self", "lasting"))
    return stage


def test_each_level_above_four_of_body_costs_its_points_once_more(rulebook):
    body, as_released = (each.rule("attribute.body") for each in (rulebook, released_rulebook()))
    assert [body.cost(level) for level in (4, 5, 6, 7)] == [12, 18, 27, 39]
    assert as_released.cost(7) == 21


@pytest.mark.parametrize(
    ("effect", "modifier", "further"),
    [
        ("protect", Pick("modifier.lasting", 1), 0),
        ("protect", Pick("modifier.lasting", 2), 3 * 3),
        ("damage", Pick("modifier.lasting", 3), 0),
        ("damage", Pick("modifier.trigger"), 3 * 2),
        ("ward", Pick("modifier.lasting", 3), 0),
    ],
)
def test_magic_that_is_ready_before_a_fight_takes_more_points(rulebook, effect, modifier, further):
    fx = replace(built(effect, 3, "focus", "touch"), modifiers=(modifier,))
    cost = price(fx, rulebook)
    assert cost.points == -(-cost.qi // 20) + further
    assert price(fx, released_rulebook()).points == -(-cost.qi // 20)


def test_a_hold_or_a_weapon_is_harder_to_get_than_a_tether(stage):
    moves = (Grapple("Ann", "Foe"), Disarm("Ann", "Foe", "weapon.pistol"), TakeTether("Ann", "Foe"))
    assert [move.tests(stage.play)[0].lead for move in moves] == [-5, -5, 0]
    stage.do(Restrain("Foe", tied=True, gagged=False))
    assert moves[1].tests(stage.play)[0].lead >= 0


def test_casting_ends_a_fade_only_in_a_fight(stage):
    stage.do(Cast("Ann", "haze"))
    stage.do(Cast("Ann", "bark"))
    assert stage.magic("Ann") == ["haze", "bark"]
    stage.do(BeginFight())
    stage.do(Cast("Ann", "bark"))
    assert stage.magic("Ann") == ["bark"]


def test_a_servants_blow_ends_its_masters_fade(stage):
    stage.teach("Ann", imp=built("summon", 1, "automatic", "self", "lasting"))
    for move in (Cast("Ann", "imp"), Cast("Ann", "haze"), BeginFight(), SetServant("Ann", "Foe")):
        stage.do(move)
    stage.do(EndTurn())
    assert stage.magic("Ann") == ["imp"]


def test_in_a_fight_a_fade_springs_only_as_its_subjects_action(stage):
    stage.teach("Ann", blink=built("fade", 1, "automatic", "self", "lasting", "trigger"))
    for move in (Cast("Ann", "blink"), BeginFight(), Attack("Ann", "Foe", "weapon.fist")):
        stage.do(move)
    stage.refuses(Spring("Ann", "blink"), "already acted")
    stage.do(EndTurn())
    stage.do(Spring("Ann", "blink"))
    assert (stage.magic("Ann"), stage.play.table.fight.acted) == (["blink"], ("Ann",))


@pytest.mark.parametrize("effect", ["damage", "move"])
def test_a_trap_can_be_dodged_and_ends_its_casters_fade(stage, effect):
    stage.teach("Ann", snare=built(effect, 2, "automatic", "touch", "trigger"))
    stage.play.set_scene(things=(door := Ref("Door", "door"),))
    stage.do(Cast("Ann", "snare", thing=door))
    stage.do(Cast("Ann", "haze"))
    spring = Spring("door", "snare", ("Foe",))
    assert [test.lead for test in spring.tests(stage.play)] == [4 - 6]
    stage.do(spring)
    assert stage.magic("Ann") == []


@pytest.mark.parametrize("key", ["concentrate_full_turn", "moral_contest"])
@pytest.mark.parametrize(("lasting", "is_idle"), [(1, False), (2, True)])
def test_help_that_is_cast_at_leisure_gets_no_discount_for_a_foe(rulebook, key, lasting, is_idle):
    picks = (Pick(f"modifier.{key}"), Pick("modifier.lasting", lasting))
    fx = replace(built("protect", 3, "focus", "self"), modifiers=picks)
    assert bool(idle_parts(fx, rulebook)) == is_idle


@pytest.mark.parametrize(
    ("effect", "reach", "further"),
    [("damage", "ranged", 6), ("damage", "tether", 0), ("heal", "touch", 0)],
)
def test_stored_harm_takes_more_points_unless_it_needs_a_tether(rulebook, effect, reach, further):
    cost = price(built(effect, 3, "ritual", reach), rulebook)
    assert cost.points == -(-cost.qi // 20) + further
