from dataclasses import replace
from fractions import Fraction

import pytest

from paradox_desk.rules.paradigm.basics.events import CastingLost
from paradox_desk.rules.paradigm.fight.attacks import Attack
from paradox_desk.rules.paradigm.fight.grappling import Grapple, Restrain
from paradox_desk.rules.paradigm.fight.manoeuvres import Dodge
from paradox_desk.rules.paradigm.magic.charms import HandItemOn, UseCharm
from paradox_desk.rules.paradigm.magic.triggers import Spring
from paradox_desk.rules.paradigm.passing_time import PassTime
from paradox_desk.rules.paradigm.turn_order import EndTurn
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.under_way import Destination

PISTOL, FIST, HIGH, LOW = "weapon.pistol", "weapon.fist", (6, 6), (1, 1)

VALUES = {
    "1": "through_a_tether based_on_will",
    "1/2": "ranged special_defense area trigger charm",
    "1/4": "lasting",
    "-1/4": "wicked righteousness gestures incantation",
    "-1/2": "requires_skill only_in_common_circumstance mystic_effects_occ constant_gestures "
    "constant_incantation concentrate_full_turn moral_contest",
    "-1": "ritual_only",
}


def test_each_markup_and_discount_has_its_value(rulebook):
    wanted = {f"modifier.{k}": Fraction(v) for v, keys in VALUES.items() for k in keys.split()}
    held = rulebook.paradigm.modifiers
    assert {m.key: m.value if m.side == "markup" else -m.value for m in held} == wanted


def test_touch_strikes_ranged_shoots_and_will_replaces_either(trio, cast, fx):
    builds = (
        fx("damage", 1, reach="touch"),
        fx("damage", 1, reach="ranged"),
        fx("damage", 1, reach="ranged", based_on_will=1),
    )
    figures = [trio.figures(cast(each, "Foe", metres=50)) for each in builds]
    assert figures == [[(5, 3)], [(5, 6)], [(10, 5)]]


@pytest.mark.parametrize(("named", "health"), [("", 24), ("silver", 24), ("Cold iron", 26)])
def test_special_defense_passes_a_protect_that_does_not_name_it(trio, cast, fx, named, health):
    trio.do(cast(fx("protect", 2, lasting=1), who="Foe", words=named))
    trio.do(cast(fx("damage", 1, reach="ranged", special_defense="cold iron"), "Foe"), *HIGH, 6)
    assert trio.health("Foe") == health


@pytest.mark.parametrize(("metres", "caster"), [(6, 26), (7, 30)])
def test_an_area_takes_friend_and_foe_with_a_test_for_each(trio, cast, fx, metres, caster):
    blast = cast(fx("damage", 1, reach="ranged", area=2), "Foe", "Bo", metres=metres)
    trio.do(blast, *LOW, *HIGH, 4)
    assert [trio.health(each) for each in ("Foe", "Bo", "Ann")] == [30, 26, caster]


@pytest.mark.parametrize(("level", "minutes"), [(2, 60), (3, 1440)])
def test_lasting_runs_for_its_time(trio, cast, fx, level, minutes):
    trio.do(cast(fx("protect", 1, lasting=level)))
    trio.do(PassTime(minutes - 1))
    assert trio.magic("Ann") == ["fx0"]
    trio.do(PassTime(1))
    assert trio.magic("Ann") == []


def test_a_trigger_is_cast_now_and_tested_to_hit_then(trio, cast, fx):
    trap = fx("damage", 1, reach="touch", based_on_will=1, trigger="it opens")
    trio.do(cast(trap, thing=Ref("Door", "Door")))
    spring = Spring("Door", "fx0", ("Foe",))
    assert (trio.qi("Ann"), trio.figures(spring)) == (300 - 50, [(10, 5)])
    trio.do(spring, *HIGH, *LOW, 4)
    assert (trio.health("Foe"), trio.play.table.waiting) == (26, ())


def test_any_bearer_releases_an_item_once_as_their_action(trio, cast, fx):
    trio.do(cast(fx("protect", 1, charm=1), thing=Ref("Door", "Door")))
    trio.do(HandItemOn("Door", "Bo"))
    trio.next_turn("Bo")
    trio.do(use := UseCharm("Door", "fx0", Destination()))
    assert (trio.magic("Bo"), trio.qi("Bo")) == (["fx0"], 90)
    trio.refuses(Dodge("Bo"), "already acted")
    trio.refuses(use, "no longer waiting")


@pytest.mark.parametrize("key", ["only_in_common_circumstance", "mystic_effects_occ"])
def test_a_circumstance_must_hold(trio, cast, fx, key):
    trio.refuses(move := cast(fx("protect", 1, **{key: "At night"})), "At night")
    trio.do(replace(move, agreed=True))
    assert trio.magic("Ann") == ["fx0"]


@pytest.mark.parametrize(
    ("key", "can", "cannot"), [("wicked", "Foe", "Ann"), ("righteousness", "Ann", "Foe")]
)
def test_the_score_must_be_on_that_side(trio, cast, fx, key, can, cannot):
    trio.do(cast(fx("protect", 1, **{key: 1}), who=can))
    trio.refuses(cast(fx("protect", 1, **{key: 1}), who=cannot), "score is")


@pytest.mark.parametrize("constant", ["", "constant_"])
@pytest.mark.parametrize(("key", "tied"), [("gestures", True), ("incantation", False)])
def test_hands_or_words_are_needed_and_if_constant_must_go_on(trio, cast, fx, key, tied, constant):
    trio.do(move := cast(fx("protect", 1, lasting=1, **{constant + key: 1})))
    trio.do(Restrain("Ann", tied=tied, gagged=not tied))
    assert trio.magic("Ann") == ([] if constant else ["fx0"])
    trio.refuses(move, "tied" if tied else "silenced")


def test_a_full_turn_lands_as_it_ends_and_is_lost_to_a_hurt(trio, cast, fx):
    slow = cast(fx("damage", 1, reach="ranged", concentrate_full_turn=1), "Foe")
    trio.do(slow)
    assert trio.health("Foe") == 30
    trio.do(EndTurn(), *HIGH, 4)
    trio.do(slow)
    trio.do(Attack("Bo", "Ann", PISTOL, 2), *HIGH, 1, 1, 1)
    assert trio.last(CastingLost).why == "hurt"
    trio.do(EndTurn())
    assert trio.health("Foe") == 26


def test_a_full_turn_is_barred_to_one_who_was_held_in_it(trio, cast, fx):
    trio.do(Grapple("Ann", "Bo"), *HIGH, *LOW)
    trio.do(EndTurn())
    trio.do(Dodge("Ann"))
    trio.refuses(cast(fx("protect", 1, concentrate_full_turn=1), who="Bo"), "hurt or held")


@pytest.mark.parametrize(("dice", "magic"), [((1, 1, 2, 3), ["fx0"]), ((1, 1, 3, 3), [])])
def test_a_moral_contest_is_with_the_most_wicked_foe(trio, cast, fx, dice, magic):
    move = cast(fx("protect", 1, moral_contest=1))
    assert trio.figures(move) == [(10 + 2, 5 + 4)]
    trio.do(move, *dice)
    assert trio.magic("Ann") == magic
