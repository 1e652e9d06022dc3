import pytest

from paradox_desk.rules.paradigm.basics.effects import fx_summary
from paradox_desk.rules.paradigm.basics.events import MagicWorked
from paradox_desk.rules.paradigm.basics.magic_events import MagicCameToNothing
from paradox_desk.rules.paradigm.basics.questions import Ask
from paradox_desk.rules.paradigm.basics.sight import can_see
from paradox_desk.rules.paradigm.basics.things import THE_SCENE
from paradox_desk.rules.paradigm.fight.attacks import Attack
from paradox_desk.rules.paradigm.fight.grappling import Grapple
from paradox_desk.rules.paradigm.fight.manoeuvres import Dodge, Look
from paradox_desk.rules.paradigm.fight.servants import (
    AttackServant,
    HurtServant,
    RunErrand,
    ServantStrikes,
)
from paradox_desk.rules.paradigm.magic.withstanding import Withstand
from paradox_desk.rules.paradigm.passing_time import LetGo, Rest
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn, PassTurn
from paradox_desk.rules.reasons import Ref

PISTOL, FIST, HIGH, LOW = "weapon.pistol", "weapon.fist", (6, 6), (1, 1)

QI_A_LEVEL = {
    20: "damage protect guard bonus penalty sense reveal move dispel flight scry read_mind custom",
    30: "heal fade misknowing influence ward summon divine",
    40: "teleport",
    50: "transform",
}


def test_each_effect_has_its_price(rulebook):
    wanted = {f"effect.{key}": qi for qi, keys in QI_A_LEVEL.items() for key in keys.split()}
    assert {each.key: each.qi for each in rulebook.paradigm.effects} == wanted


@pytest.mark.parametrize(
    ("effect", "level", "words"),
    [
        ("misknowing", 3, "house"),
        ("move", 2, "car"),
        ("ward", 4, "street"),
        ("transform", 5, "village"),
        ("transform", 6, "village"),
        ("scry", 2, "10 km"),
        ("teleport", 4, "1,000 km"),
        ("custom", 3, "crew with machines"),
        ("heal", 2, "expert"),
        ("flight", 2, "60 km"),
        ("influence", 1, "sleep"),
        ("influence", 3, "obedience"),
    ],
)
def test_a_level_gives_its_place_on_the_scale(rulebook, fx, effect, level, words):
    assert words in fx_summary(fx(effect, level), rulebook)


def test_damage_is_a_die_a_level_and_cannot_heal_while_it_lasts(trio, cast, fx):
    trio.play.set_actor("Foe", damage=2)
    trio.do(cast(fx("damage", 2, reach="ranged", lasting=4), "Foe"), *HIGH, 3, 4)
    trio.do(EndTurn(last=True))
    assert trio.health("Foe") == 21
    trio.do(Rest())
    assert trio.health("Foe") == 23
    trio.do(LetGo("Foe", "fx0"))
    trio.do(Rest())
    assert trio.health("Foe") == 26


def test_heal_is_a_die_a_level_once_a_fight_for_each_subject(trio, cast, fx):
    trio.play.set_actor("Bo", damage=20)
    heal = cast(fx("heal", 2, reach="touch"), "Bo")
    for _ in range(2):
        trio.next_turn("Ann")
        trio.do(heal, 3, 4)
        assert trio.health("Bo") == 17
    trio.do(EndTurn(last=True))
    trio.do(heal, 1, 1)
    assert trio.health("Bo") == 19


def test_protect_can_stop_the_whole_of_a_hit(trio, cast, fx):
    trio.do(cast(fx("protect", 3, lasting=1)))
    trio.do(Attack("Foe", "Ann", PISTOL, 2), *HIGH, 1, 1, 2)
    assert trio.health("Ann") == 29


def test_a_guard_goes_first_and_cancels_ten_a_level_of_its_companions_damage(trio, cast, fx):
    trio.do(BeginFight())
    trio.do(cast(fx("guard", 1, area=1), "Ann", who="Bo"))
    trio.do(PassTurn("Ann"))
    trio.do(Attack("Foe", "Ann", PISTOL, 2), *HIGH, 6, 6, 6)
    assert trio.health("Ann") == 30
    trio.do(EndTurn())
    assert (trio.health("Ann"), trio.magic("Bo")) == (22, [])


@pytest.mark.parametrize(("lasting", "afterwards"), [({}, 0), ({"lasting": 1}, 2)])
@pytest.mark.parametrize(("effect", "sign"), [("bonus", 1), ("penalty", -1)])
def test_a_bonus_or_penalty_is_for_the_next_roll_or_if_lasting_for_all(
    trio, cast, fx, effect, sign, lasting, afterwards
):
    trio.do(cast(fx(effect, 2, reach="touch", **lasting), "Bo", words="Ranged", unwilling=False))
    shot = Attack("Bo", "Foe", PISTOL, 10)
    assert trio.figures(shot) == [(5 + sign * 2, 4)]
    trio.do(shot, *HIGH, 1, 1, 1)
    assert trio.figures(shot) == [(5 + sign * afterwards, 4)]


def test_bonuses_add_up(trio, cast, fx):
    for level in (1, 2):
        trio.do(cast(fx("bonus", level), words="Ranged"))
    assert trio.figures(Attack("Ann", "Foe", PISTOL, 10)) == [(5 + 3, 4)]


@pytest.mark.parametrize(
    ("effect", "subject", "questions"),
    [("sense", "Bo", 2), ("scry", "Bo", 3), ("read_mind", "Bo", 3), ("divine", "Ann", 3)],
)
def test_three_levels_earn_their_questions(trio, cast, fx, effect, subject, questions):
    trio.do(cast(fx(effect, 3, reach="touch"), subject, unwilling=False))
    for _ in range(questions):
        trio.do(Ask(subject, "fx0", "Who?", "He did"))
    trio.refuses(Ask(subject, "fx0"), "No question is left")


@pytest.mark.parametrize("level", [1, 2])
def test_a_reveal_shows_a_companion_for_each_further_level(trio, cast, fx, level):
    trio.do(cast(fx("fade", 2, lasting=1), who="Foe"))
    reveal = cast(fx("reveal", level, "focus", "ranged"), "Foe")
    assert trio.figures(reveal) == [(14, 5 + 2)]
    trio.do(reveal, *HIGH)
    assert [can_see(trio.play, who, "Foe") for who in ("Ann", "Bo")] == [True, level == 2]


def test_a_fade_holds_until_a_free_mind_test_once_a_turn_meets_its_result(trio, cast, fx):
    trio.do(cast(fx("fade", 1, lasting=1), who="Foe"))
    trio.next_turn("Ann")
    assert trio.figures(Look("Ann", "Foe")) == [(3, 5 + 1)]
    trio.do(Look("Ann", "Foe"), 4, 5)
    trio.refuses(Look("Ann", "Foe"), "already looked")
    trio.refuses(Attack("Ann", "Foe", PISTOL, 2), "Faded")
    trio.next_turn("Ann")
    trio.do(Look("Ann", "Foe"), 5, 5)
    trio.do(Attack("Ann", "Foe", PISTOL, 2), *HIGH, 1, 1, 1)
    assert trio.health("Foe") == 27


def test_a_misknowing_can_stand_on_nothing(trio, cast, fx):
    trio.do(cast(fx("misknowing", 3, reach="ranged", lasting=1), thing=THE_SCENE))
    reveal = cast(fx("reveal", 1, "focus", "ranged"), who="Foe", thing=THE_SCENE)
    assert trio.figures(reveal) == [(5, 10 + 3)]


def test_someone_thrown_loses_their_next_action(trio, cast, fx):
    trio.do(BeginFight())
    trio.do(cast(fx("move", 1, reach="ranged"), "Foe"), *HIGH)
    trio.do(PassTurn("Bo"))
    trio.refuses(Dodge("Foe"), "thrown")
    trio.next_turn("Foe")
    trio.do(Dodge("Foe"))
    assert trio.play.table.fight.stance("Foe").dodging


def test_a_ward_that_is_forced_takes_its_price_and_stands(trio, cast, fx):
    trio.do(cast(fx("ward", 2, reach="touch", lasting=1), thing=Ref("Door", "Door")))
    trio.do(BeginFight())
    trio.do(Withstand("Foe", "Door", "fx0", crossing=True), 2, 3)
    assert (trio.health("Foe"), len(trio.play.table.magic)) == (25, 1)


def test_one_who_is_transformed_keeps_their_attributes_and_health(trio, cast, fx):
    trio.do(cast(fx("transform", 1, lasting=1), words="A crow"))
    assert (trio.magic("Ann"), trio.health("Ann")) == (["fx0"], 30)
    assert trio.figures(Attack("Ann", "Foe", FIST)) == [(5, 3)]


def test_dispel_ends_one_fx_of_up_to_twice_its_levels(trio, cast, fx):
    for level in (3, 2, 1):
        trio.do(cast(fx("protect", level, lasting=1)))
    dispel = cast(fx("dispel", 1))
    for left in (["fx2", "fx0"], ["fx0"], ["fx0"]):
        trio.do(dispel)
        assert trio.magic("Ann") == left
    assert "no FX" in trio.last(MagicCameToNothing).why.text


def test_a_flier_is_beyond_blows_but_not_shots(trio, cast, fx):
    trio.do(cast(fx("flight", 1, lasting=1)))
    trio.refuses(Attack("Foe", "Ann", FIST), "beyond the reach of blows")
    assert trio.figures(Attack("Foe", "Ann", PISTOL, 10)) == [(3, 4 + 5 - 3)]


def test_a_servant_tests_at_four_and_its_level_and_has_ten_health_a_level(trio, cast, fx):
    trio.do(cast(fx("summon", 2, lasting=1)))
    assert trio.figures(RunErrand("Ann", "Dig", 5)) == [(6, 5)]
    assert trio.figures(AttackServant("Foe", "Ann", PISTOL, metres=10)) == [(3, 4)]
    trio.do(ServantStrikes("Ann", "Foe"), *HIGH, *LOW, 3, 4)
    trio.do(HurtServant("Ann", 0, 19))
    assert (trio.health("Foe"), trio.magic("Ann")) == (23, ["fx0"])
    trio.do(HurtServant("Ann", 0, 1))
    assert trio.magic("Ann") == []


def test_custom_is_done_at_once_in_the_players_words(trio, cast, fx):
    trio.do(cast(fx("custom", 1, reach="touch"), words="Unlocks", thing=Ref("Door", "Door")))
    assert trio.last(MagicWorked).what.text.startswith("Unlocks")
    assert trio.play.table.magic == ()


def test_a_teleport_takes_its_subject_out_of_a_hold(trio, cast, fx):
    trio.do(Grapple("Foe", "Bo", call=9), *HIGH, *LOW)
    trio.do(cast(fx("teleport", 1, reach="touch"), "Bo"))
    assert trio.play.table.fight.holds == ()
