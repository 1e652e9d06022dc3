"""Each markup and discount makes some play go differently."""

from dataclasses import replace

import pytest

from paradox_desk.rules import events
from paradox_desk.rules.characters.actor import NamedFX
from paradox_desk.rules.characters.fx import EffectPick
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.paradigm.basics.areas import taken_in
from paradox_desk.rules.paradigm.basics.events import CastingLost, HealthChanged, Loss
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.fight.attacks import Attack
from paradox_desk.rules.paradigm.fight.grappling import Grapple, Restrain
from paradox_desk.rules.paradigm.fight.manoeuvres import Wait
from paradox_desk.rules.paradigm.fight.tethers import TakeTether
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.passing_time import PassTime, Rest
from paradox_desk.rules.paradigm.ritual.moves import DiscardUse, GatherQi, QiOffer
from paradox_desk.rules.paradigm.ritual.moves import TestRitual as RollRitual
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn, PassTurn
from paradox_desk.rules.play.scenes import BringIn, Leave
from paradox_desk.rules.reasons import Ref, total
from paradox_desk.rules.table.state import Role
from paradox_desk.rules.table.under_way import Grip
from tests.released_rules import released_rulebook
from tests.rules.stage import FXS, built

PISTOL, FIST, HIGH, LOW = "weapon.pistol", "weapon.fist", (6, 6), (1, 1)
WON, FOE = (*HIGH, *LOW), Ref("Foe", "Foe")


@pytest.fixture
def stage(stage):
    stage.actor("Ann", score=2, will=10, focus=4, ritual=2, reflex=5)
    stage.actor("Bo", reflex=4)
    stage.actor("Foe", Role.OPPONENT, will=10, focus=4)
    return stage


def adding(fx, key, level=1, detail=""):
    return replace(fx, modifiers=(*fx.modifiers, Pick(f"modifier.{key}", level, detail)))


def store(stage, fx="poppet", victim=FOE):
    stage.play.set_actor("Ann", qi_spent=0)
    stage.do(GatherQi("Ann", fx, price(FXS[fx], stage.play.rulebook).qi, victim=victim))
    stage.do(RollRitual(), *HIGH)


@pytest.mark.parametrize(
    ("discount", "stopped_by", "spared_by", "why"),
    [
        ("gestures", Grip.ARMS, Grip.MOUTH, "free hands"),
        ("incantation", Grip.MOUTH, Grip.ARMS, "needs a voice"),
    ],
)
def test_gestures_need_hands_and_an_incantation_a_voice(
    stage, discount, stopped_by, spared_by, why
):
    stage.teach("Foe", ward=adding(FXS["bark"], discount))
    stage.do(Grapple("Ann", "Foe", spared_by), *WON)
    assert Cast("Foe", "ward").tests(stage.play) == ()
    stage.do(Grapple("Bo", "Foe", stopped_by), *WON)
    stage.refuses(Cast("Foe", "ward"), why)
    stage.do(Cast("Foe", "bark"))


def test_a_weapon_stays_in_hand_until_an_action_without_it(stage):
    stage.teach("Ann", sign=adding(FXS["bark"], "gestures"))
    stage.do(BeginFight())
    stage.do(Attack("Ann", "Foe", PISTOL, 2))
    stage.do(EndTurn())
    stage.refuses(Cast("Ann", "sign"), "Pistol in hand")
    stage.do(PassTurn("Ann"))
    stage.do(EndTurn())
    stage.do(Cast("Ann", "sign"))


@pytest.mark.parametrize(
    ("move", "dice", "ends"),
    [
        (Rest(), (), {"gestures", "incantation"}),
        (Grapple("Foe", "Ann"), WON, {"gestures", "incantation"}),
        (Leave("Ann"), (), {"gestures", "incantation"}),
        (Leave("Bo"), (), {"gestures", "incantation"}),
        (Attack("Foe", "Ann", PISTOL, 2), (*HIGH, 6, 6, 6), {"gestures", "incantation"}),
        (Attack("Ann", "Foe", PISTOL, 2), (), {"gestures"}),
        (Cast("Ann", "hymn"), (), {"incantation"}),
        (Restrain("Ann", tied=False, gagged=True), (), {"incantation"}),
        (PassTime(60), (), set()),
    ],
)
def test_a_constant_fx_ends_when_its_caster_stops(stage, move, dice, ends):
    day = adding(built("protect", 1, "automatic", "ranged"), "lasting", 3)
    forms = {form: adding(day, f"constant_{form}") for form in ("gestures", "incantation")}
    stage.teach("Ann", plain=day, hymn=adding(FXS["bark"], "incantation"), **forms)
    for fx in ("plain", *forms):
        stage.do(Cast("Ann", fx, ("Bo",), 2))
    stage.play.set_actor("Ann", damage=20)
    stage.do(move, *dice)
    assert set(stage.magic("Bo")) == {"plain", *forms} - ends


def test_magic_on_a_thing_ends_with_its_time_or_its_casters_words(stage):
    door, ward = Ref("Door", "door"), built("ward", 1, "automatic", "touch")
    hour = adding(ward, "lasting", 2)
    stage.teach("Ann", bar=hour, chant=adding(hour, "constant_incantation"))
    stage.do(BringIn(door))
    for fx in ("bar", "chant"):
        stage.do(Cast("Ann", fx, thing=door))
    stage.do(Restrain("Ann", tied=False, gagged=True))
    assert [magic.fx.name for magic in stage.play.table.magic] == ["bar"]
    stage.do(PassTime(60))
    assert stage.play.table.magic == ()


@pytest.fixture
def slow(stage):
    for who in ("Ann", "Foe"):
        stage.teach(who, slow=adding(FXS["bolt"], "concentrate_full_turn"))
    stage.do(BeginFight())
    return Cast("Ann", "slow", ("Foe",), 10)


def test_a_full_turn_is_paid_for_at_once_and_lands_last(stage, slow):
    stage.do(slow)
    assert (stage.health("Foe"), stage.qi("Ann") < 300) == (30, True)
    stage.do(EndTurn(), *HIGH, *HIGH, 3, 4)
    assert stage.health("Foe") == 23


@pytest.mark.parametrize(
    ("move", "dice", "why"),
    [
        (Attack("Foe", "Ann", FIST), (*WON, 1), Loss.HURT),
        (Grapple("Foe", "Ann"), WON, Loss.HELD),
    ],
)
def test_a_full_turn_is_lost_if_the_caster_is_hurt_or_held_first(stage, slow, move, dice, why):
    stage.do(slow)
    stage.do(PassTurn("Bo"))
    stage.do(move, *dice)
    assert stage.last(CastingLost).why is why
    stage.do(EndTurn())
    assert stage.health("Foe") == 30


def test_an_attack_that_takes_a_full_turn_begins_a_fight(stage, slow):
    stage.do(EndTurn(last=True))
    stage.do(slow)
    assert (stage.health("Foe"), stage.play.table.fight.acted) == (30, ("Ann",))


def test_a_full_turn_is_lost_if_its_subject_fades(stage, slow):
    stage.do(slow)
    stage.do(PassTurn("Bo"))
    stage.do(Cast("Foe", "dim"), *HIGH)
    stage.do(EndTurn())
    assert (stage.last(CastingLost).why, stage.health("Foe")) == (Loss.THWARTED, 30)


def test_acting_late_is_no_way_round_a_full_turn(stage, slow):
    stage.do(Wait("Ann"))
    stage.do(Attack("Bo", "Foe", FIST), *WON, 1)
    stage.refuses(Cast("Foe", "slow", ("Bo",), 10), "has been hurt")
    stage.do(PassTurn("Foe"))
    stage.refuses(slow, "has waited")


@pytest.mark.parametrize(
    ("named", "stopped"), [("", 0), ("silver", 0), ("silver, cold iron", 0), ("Cold  Iron.", 2)]
)
def test_protect_stops_a_special_defense_only_by_naming_it(stage, named, stopped):
    mail = replace(FXS["bark"], effects=(EffectPick("effect.protect", 2, named),))
    stage.teach("Foe", mail=mail)
    stage.teach("Ann", nail=adding(FXS["bolt"], "special_defense", detail="cold iron"))
    stage.do(Cast("Foe", "mail"))
    stage.do(Cast("Ann", "nail", ("Foe",), 10), *HIGH, *HIGH, 6, 6)
    assert stage.last(HealthChanged).stopped == stopped


@pytest.mark.parametrize(("released", "taken"), [(False, 9), (True, 0)])
def test_only_the_released_rules_let_protect_stop_a_whole_shot(stage, released, taken):
    if released:
        stage.play = replace(stage.play, rulebook=released_rulebook())
    stage.teach("Foe", wall=built("protect", 9, "automatic", "self", "lasting"))
    stage.do(Cast("Foe", "wall"))
    stage.do(Attack("Bo", "Foe", PISTOL, 2), *HIGH, 6, 6, 6)
    assert stage.health("Foe") == 30 - taken


def test_lasting_damage_bleeds_in_a_fight_and_bars_healing_until_it_ends(stage):
    stage.teach("Ann", rot=adding(FXS["bolt"], "lasting", 2))
    stage.do(BeginFight())
    stage.do(Cast("Ann", "rot", ("Foe",), 10), *HIGH, *HIGH, 5, 5)
    [wound] = stage.play.actors["Foe"].state.magic
    stage.do(EndTurn())
    stage.do(EndTurn(last=True))
    stage.do(Cast("Ann", "salve", ("Foe",)), 6)
    assert stage.health("Foe") == 20 - 2 * wound.amount < 20
    stage.do(PassTime(60))
    stage.do(Cast("Ann", "salve", ("Foe",)), 6)
    assert stage.health("Foe") == 26 - 2 * wound.amount


def test_self_with_area_must_hit_each_subject_and_takes_in_the_caster(stage):
    stage.actor("Thug", Role.OPPONENT)
    stage.teach("Ann", nova=built("damage", 1, "automatic", "self", "area"))
    stage.do(Cast("Ann", "nova", ("Foe", "Thug")), *HIGH, *LOW, 5)
    assert [stage.health(who) for who in ("Foe", "Thug", "Ann", "Bo")] == [25, 30, 25, 30]


def test_an_area_takes_in_friends_around_the_caster_or_at_close_quarters(stage):
    nova, ball = (built("damage", 1, "automatic", reach, "area") for reach in ("self", "ranged"))
    assert set(taken_in(stage.play, "Ann", nova, (), 0)) == {"Ann", "Bo", "Foe"}
    assert taken_in(stage.play, "Ann", ball, (), 10) == ("Foe",)
    stage.teach("Ann", ball=ball)
    stage.do(Grapple("Bo", "Foe"), *WON)
    stage.do(Cast("Ann", "ball", ("Foe",), 10), *HIGH, *HIGH, 5)
    assert [stage.health(who) for who in ("Ann", "Bo", "Foe")] == [30, 25, 25]


def test_a_wider_area_has_room_for_more(stage):
    mob = [f"Thug {number}" for number in range(stage.play.rulebook.paradigm.area_limit.value + 1)]
    for name in mob:
        stage.actor(name, Role.OPPONENT)
    ball = built("damage", 1, "automatic", "ranged")
    stage.teach("Ann", small=adding(ball, "area"), wide=adding(ball, "area", 2))
    stage.refuses(Cast("Ann", "small", tuple(mob), 10), "has room for")
    assert Cast("Ann", "wide", tuple(mob), 10).tests(stage.play)


def test_rulebender_aims_an_fx_and_saves_qi_from_a_lost_test_as_focus_does_not(stage):
    stage.actor("Bender", will=3, rulebender=2)
    stage.actor("Monk", will=3, focus=2)
    cost, rules = price(FXS["bolt"], stage.play.rulebook).qi, stage.play.rulebook.paradigm
    for who, extra in (("Monk", 0), ("Bender", 2)):
        bolt = Cast(who, "bolt", ("Foe",), 10)
        assert [total(test.lines) for test in bolt.tests(stage.play)] == [5, 3 + extra]
        stage.do(bolt, *LOW)
    assert stage.qi("Bender") - stage.qi("Monk") == int(cost * 2 * rules.rulebender_refund.value)


def test_a_circumstance_is_asked_in_the_players_words(stage):
    stage.teach("Ann", dusk=adding(FXS["bark"], "only_in_common_circumstance", detail="at night"))
    stage.refuses(Cast("Ann", "dusk"), "must agree.*at night")
    stage.do(Cast("Ann", "dusk", agreed=True))
    assert stage.magic("Ann") == ["dusk"]


def test_neither_an_fx_nor_a_rite_plays_without_approval(stage):
    ann = stage.play.actors["Ann"]
    stage.play.actors["Ann"] = replace(ann, fx=tuple(NamedFX(e.ref, e.fx, False) for e in ann.fx))
    stage.refuses(Cast("Ann", "bark"), "not approved")
    stage.refuses(GatherQi("Ann", "poppet", 10, victim=FOE), "not approved")


def test_a_doll_works_only_on_the_victim_it_was_made_for(stage):
    stage.refuses(GatherQi("Ann", "poppet", 10), "one victim")
    store(stage)
    for victim in ("Bo", "Foe"):
        stage.do(TakeTether("Ann", victim, resists=False))
    stage.refuses(Cast("Ann", "poppet", ("Bo",)), "one victim")
    stage.do(Cast("Foe", "dim"), *HIGH)
    stage.do(Cast("Ann", "poppet", ("Foe",)), 1, 1, 1, 1)
    assert stage.health("Foe") == 26


def test_a_master_holds_as_many_uses_as_levels_of_ritual(stage):
    for _ in range(2):
        store(stage)
    stage.refuses(GatherQi("Ann", "poppet", 10, victim=FOE), "can hold 2 stored uses")
    stage.do(DiscardUse("Ann", 0))
    store(stage)
    stage.play = replace(stage.play, rulebook=released_rulebook())
    store(stage)
    assert stage.play.actors["Ann"].uses_of("poppet") == 3


def test_a_helper_gives_no_more_than_their_share(stage):
    cost = price(FXS["poppet"], stage.play.rulebook).qi
    rite = GatherQi("Ann", "poppet", 1, ("Bo", "Foe"), offers=(QiOffer("Bo", 5),), victim=FOE)
    stage.refuses(replace(rite, circle=("Bo",)), f"{cost - 6} Qi short")
    stage.do(rite)
    assert (stage.qi("Bo"), stage.qi("Foe")) == (90 - 5, 300 - (cost - 6))


def test_a_guards_contest_is_shown_before_it_is_paid_for(stage):
    flock = Cast("Ann", "wings", ("Bo",))
    [contest] = flock.tests(stage.play)
    assert (contest.name, total(contest.lines), total(contest.against)) == ("Moral Contest", 12, 10)
    stage.do(flock)
    assert not any(isinstance(each, events.Rolled) for each in stage.events)
