from dataclasses import replace
from fractions import Fraction

import pytest

from paradox_desk.rules import events
from paradox_desk.rules.characters.actor import Actor
from paradox_desk.rules.paradigm.basics.turns import turn_order
from paradox_desk.rules.paradigm.building.points import ledger
from paradox_desk.rules.paradigm.fight.attacks import Attack, Cover, Fire
from paradox_desk.rules.paradigm.fight.grappling import BreakFree, Disarm, Grapple, Restrain
from paradox_desk.rules.paradigm.fight.manoeuvres import Dodge, Look, Wait
from paradox_desk.rules.paradigm.fight.tethers import HandOn, TakeTether
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn, PassTurn
from paradox_desk.rules.play.scenes import Leave
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rolls.tests import chance
from paradox_desk.rules.table.state import Role
from tests.rules.stage import built

PISTOL, BLADE, FIST = "weapon.pistol", "weapon.blade", "weapon.fist"
HIGH, LOW = (6, 6), (1, 1)
WON, LOST = (*HIGH, *LOW), (*LOW, *HIGH)


@pytest.fixture
def stage(stage):
    stage.actor("Ann", will=10, focus=4, reflex=5, mind=6)
    stage.actor("Bo", reflex=4, ranged=1)
    stage.actor("Foe", Role.OPPONENT, will=5, focus=4, ranged=3)
    return stage


def sums(stage, move):
    test = move.tests(stage.play)[-1]
    return total(test.lines), total(test.against)


def figure(stage, key):
    return stage.play.rulebook.rule(key).value


def tethers(stage, name):
    return [each.name for each in stage.play.actors[name].state.tethers]


def test_an_actor_uses_only_what_it_carries(stage):
    stage.play.actors["Bo"] = replace(stage.play.actors["Bo"], actor=Actor(weapons=(BLADE,)))
    stage.refuses(Attack("Bo", "Foe", PISTOL, 2), "carries no Pistol")
    stage.do(Attack("Bo", "Foe", BLADE), *WON, 2, 2)
    stage.do(Attack("Bo", "Foe", FIST), *WON, 1)
    assert stage.health("Foe") == 25


def test_a_carried_weapon_takes_its_points(rulebook):
    armed, bare = (ledger(Actor(weapons=w), (), rulebook).spent for w in ((PISTOL,), ()))
    assert armed - bare == rulebook.rule(PISTOL).points > 0


def test_a_shot_counts_the_targets_reflex_its_cover_and_the_operators_call(stage):
    quick = int((5 - 3) * figure(stage, "reflex_share"))
    cover = stage.play.rulebook.rule("shelter.half").difficulty
    assert sums(stage, Attack("Bo", "Foe", PISTOL, 10)) == (4 + 1, 4)
    assert sums(stage, Attack("Foe", "Ann", PISTOL, 10, "shelter.half", -2)) == (
        3 + 3 - 2,
        4 + quick + cover,
    )


def test_the_best_throw_hits_anyone(stage):
    shot = Attack("Bo", "Foe", PISTOL, 1000, "shelter.most")
    assert chance(shot.tests(stage.play)[0], stage.play.rulebook) == Fraction(1, 36)
    stage.do(shot, 6, 5)
    stage.do(shot, *HIGH, 1, 1, 1)
    assert stage.health("Foe") == 27


def test_a_dodge_counts_against_shots_and_blows_until_the_next_action(stage):
    attacks = Attack("Foe", "Ann", PISTOL, 10), Attack("Foe", "Ann", FIST)
    plain = [sums(stage, each)[1] for each in attacks]
    stage.do(Dodge("Ann"))
    stage.do(EndTurn())
    bonus = figure(stage, "dodge_bonus")
    assert [sums(stage, each)[1] for each in attacks] == [each + bonus for each in plain]
    stage.do(PassTurn("Ann"))
    assert [sums(stage, each)[1] for each in attacks] == plain


def test_one_who_waits_acts_last_for_the_rest_of_the_fight(stage):
    stage.do(BeginFight())
    stage.refuses(Wait("Bo"), "Ann acts first")
    stage.do(Wait("Ann"))
    for who in ("Bo", "Foe"):
        stage.do(PassTurn(who))
    stage.refuses(Wait("Ann"), "already waited")
    stage.do(Attack("Ann", "Foe", FIST), *LOST)
    stage.do(EndTurn())
    assert [each.ref.name for each in turn_order(stage.play)] == ["Bo", "Foe", "Ann"]


def test_one_who_is_held_fights_only_the_holder_and_badly_until_free(stage):
    stage.do(Grapple("Ann", "Foe"), *WON)
    stage.do(PassTurn("Bo"))
    stage.refuses(Dodge("Foe"), "is held")
    stage.refuses(Attack("Foe", "Bo", PISTOL, 2), "only at Ann")
    shots = Attack("Foe", "Ann", PISTOL, 2), Attack("Foe", "Ann", PISTOL, 50, "shelter.most")
    assert sums(stage, shots[0]) == sums(stage, shots[1])
    assert sums(stage, shots[0])[0] == 6 - figure(stage, "held_penalty")
    stage.do(BreakFree("Foe"), *WON)
    assert stage.play.table.fight.holds == ()


@pytest.mark.parametrize(
    ("move", "kept"),
    [
        (PassTurn("Ann"), True),
        (Attack("Ann", "Foe", FIST), True),
        (Attack("Ann", "Foe", BLADE), False),
        (Attack("Ann", "Bo", FIST), False),
        (Leave("Ann"), False),
    ],
)
def test_a_hold_is_kept_only_by_passing_or_a_bare_blow(stage, move, kept):
    stage.do(Grapple("Ann", "Foe"), *WON)
    stage.do(EndTurn())
    stage.do(move)
    assert bool(stage.play.table.fight.holds) is kept


def test_a_holder_who_goes_out_lets_go(stage):
    stage.do(Grapple("Ann", "Foe"), *WON)
    stage.play.set_actor("Ann", damage=29)
    stage.do(Attack("Bo", "Ann", FIST), *WON, 1)
    assert stage.play.table.fight.holds == ()


def test_a_disarm_takes_a_weapon_until_it_is_taken_back_or_the_fight_ends(stage):
    stage.do(Disarm("Ann", "Foe", PISTOL), *WON)
    stage.do(Disarm("Bo", "Foe", BLADE), *WON)
    stage.refuses(Attack("Foe", "Ann", PISTOL, 2), "disarmed of the Pistol")
    stage.do(Disarm("Foe", "Ann", PISTOL), *WON)
    assert Attack("Foe", "Ann", PISTOL, 2).tests(stage.play)
    stage.do(EndTurn(last=True))
    assert Attack("Foe", "Ann", BLADE).tests(stage.play)
    stage.refuses(Disarm("Ann", "Foe", FIST), "nothing of the kind")


def test_cover_holds_a_shot_that_is_fired_out_of_turn_with_no_test(stage):
    stage.do(Cover("Ann", "Foe", PISTOL, 10), *HIGH)
    assert stage.health("Foe") == 30
    stage.do(Fire("Ann"), 4, 4, 4)
    assert stage.health("Foe") == 18
    stage.refuses(Fire("Ann"), "nobody covered")
    stage.refuses(Cover("Bo", "Foe", BLADE), "ranged weapon")


@pytest.mark.parametrize(
    ("move", "dice"),
    [
        (Attack("Foe", "Ann", FIST), (*WON, 1)),
        (Grapple("Foe", "Ann"), WON),
        (Disarm("Foe", "Ann", PISTOL), WON),
        (Cast("Foe", "dim"), HIGH),
        (Leave("Foe"), ()),
    ],
)
def test_cover_is_lost_to_a_blow_a_hold_a_disarm_or_a_fade(stage, move, dice):
    stage.do(Cover("Ann", "Foe", PISTOL, 10), *HIGH)
    stage.do(PassTurn("Bo"))
    stage.do(move, *dice)
    stage.refuses(Fire("Ann"), "nobody covered")


def test_a_tether_is_handed_on_and_can_be_taken_back(stage):
    stage.do(TakeTether("Ann", "Foe"), *WON)
    stage.do(HandOn("Ann", "Bo", "Foe"))
    assert (tethers(stage, "Ann"), tethers(stage, "Bo")) == ([], ["Foe"])
    stage.refuses(HandOn("Ann", "Foe", "Foe"), "no such Tether")
    stage.do(Disarm("Foe", "Bo", "Foe"), *WON)
    assert (tethers(stage, "Bo"), tethers(stage, "Foe")) == ([], [])


@pytest.mark.parametrize(
    "move",
    [
        Attack("Ann", "Foe", PISTOL, 2),
        Cover("Ann", "Foe", PISTOL, 2),
        Grapple("Ann", "Foe"),
        Disarm("Ann", "Foe", PISTOL),
        TakeTether("Ann", "Foe"),
        Cast("Ann", "bolt", ("Foe",), 2),
    ],
)
def test_the_faded_cannot_be_aimed_at_until_seen(stage, move):
    stage.do(Cast("Foe", "dim"), 3, 4)
    stage.refuses(move, "is Faded")
    stage.do(Look("Ann", "Foe"), 5, 5)
    stage.refuses(move, "is Faded")
    stage.do(Look("Ann", "Foe"), 5, 6)
    assert stage.last(events.TestRolled).result.needed == 5 + 4 + 1
    assert move.tests(stage.play)
    stage.refuses(Attack("Bo", "Foe", PISTOL, 2), "is Faded")


def test_a_look_is_no_action_and_comes_once_a_turn(stage):
    stage.do(Cast("Foe", "dim"), *HIGH)
    stage.do(BeginFight())
    stage.do(Look("Ann", "Foe"), *LOW)
    stage.refuses(Look("Ann", "Foe"), "already looked")
    stage.do(EndTurn())
    stage.do(Look("Ann", "Foe"), *HIGH)
    stage.do(Attack("Ann", "Foe", PISTOL, 2), *HIGH, 1, 1, 1)
    assert stage.health("Foe") == 27


def test_each_further_level_of_reveal_shows_one_ally(stage):
    stage.actor("Cat", reflex=1)
    stage.teach("Ann", beacon=built("reveal", 2, "focus", "ranged"))
    stage.do(Cast("Foe", "dim"), 3, 4)
    stage.do(Cast("Ann", "beacon", ("Foe",), 2), *HIGH)
    assert Attack("Bo", "Foe", PISTOL, 2).tests(stage.play)
    stage.refuses(Attack("Cat", "Foe", PISTOL, 2), "is Faded")


@pytest.mark.parametrize(
    ("move", "stays"),
    [
        (Attack("Foe", "Bo", PISTOL, 1000), False),
        (Cast("Foe", "bolt", ("Bo",), 10), False),
        (Cast("Foe", "luck", ("Foe",), test="Ranged"), False),
        (Cast("Foe", "bark"), True),
    ],
)
def test_attacking_or_speaking_ends_a_fade(stage, move, stays):
    stage.do(Cast("Foe", "dim"), *HIGH)
    stage.do(move)
    assert ("dim" in stage.magic("Foe")) is stays


def test_a_fade_with_no_test_stands_at_will_and_its_further_levels(stage):
    stage.teach("Foe", shade=built("fade", 2, "automatic", "self", "lasting"))
    stage.do(Cast("Foe", "shade"))
    assert sums(stage, Look("Ann", "Foe")) == (6, 5 + 1)


def test_a_flier_is_out_of_reach_and_further_to_shoot(stage):
    stage.teach("Foe", soar=built("flight", 1, "automatic", "self", "lasting"))
    near = sums(stage, Attack("Bo", "Foe", PISTOL, 2))[1]
    stage.do(Cast("Foe", "soar"))
    stage.refuses(Grapple("Ann", "Foe"), "out of reach")
    assert sums(stage, Attack("Bo", "Foe", PISTOL, 2))[1] > near


def test_tied_hands_hold_no_weapon(stage):
    stage.do(Restrain("Foe", tied=True, gagged=False))
    stage.refuses(Attack("Foe", "Bo", PISTOL, 2), "hands are tied")
    stage.refuses(Grapple("Foe", "Bo"), "hands are tied")
