from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.analysis.simulation.lineup import NO_PLOY, Ploy, line_up
from paradox_desk.rules.analysis.simulation.preparing import Day, seated
from paradox_desk.rules.analysis.simulation.tally import Result, share
from paradox_desk.rules.characters.actor import Actor, ActorInPlay, ActorState, Level, NamedFX
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.morality import Deed, Morality
from tests.rules.stage import built

ATTRIBUTES = ("body", "reflex", "mind", "will")


def actor(name, *weapons, qi=0, fx=None, **levels):
    held = (
        Level(f"{'attribute' if key in ATTRIBUTES else 'skill'}.{key}", level)
        for key, level in levels.items()
    )
    sheet = Actor(levels=tuple(held), weapons=tuple(f"weapon.{w}" for w in weapons), extra_qi=qi)
    own = (NamedFX(Ref(key, f"{name} {key}"), each) for key, each in (fx or {}).items())
    return ActorInPlay(Ref(name, name), sheet, fx=tuple(own))


def for_a_day(fx):
    return replace(fx, modifiers=(*fx.modifiers, Pick("modifier.lasting", 3)))


GUN = actor("Gun", "pistol", ranged=3)
DUMMY = actor("Dummy", body=6, reflex=1)


def with_ploy(allies, opponents, ploy):
    return replace(line_up(allies, opponents), ploys={allies[0].ref.id: ploy})


def morning(rulebook, *allies, ploy=NO_PLOY):
    lineup = with_ploy(allies, [GUN], ploy)
    day = Day(seated(lineup, rulebook), lineup, Random(1))
    list(day.steps())
    return day.play


def test_a_pistol_duel_matches_its_exact_odds(played):
    """The quicker hits on 2d6 of 4 or more, and the slower on 6 or more, each for 3d6."""
    throws = [sum(faces) for faces in product(range(1, 7), repeat=3)]

    @cache
    def falls_by(health, shots, hits):
        if health <= 0 or not shots:
            return float(health <= 0)
        hit = sum(falls_by(health - each, shots - 1, hits) for each in throws) / len(throws)
        return hits * hit + (1 - hits) * falls_by(health, shots - 1, hits)

    exact = sum(
        (falls_by(30, n, 33 / 36) - falls_by(30, n - 1, 33 / 36))
        * (1 - falls_by(30, n - 1, 26 / 36))
        for n in range(1, 20)
    )
    tally = played([actor("Quick", "pistol", reflex=4, ranged=3)], [GUN], 500)
    won = tally.share(Result.WON)
    assert set(tally.tolls[0].actions) == {"Pistol"}
    assert abs(won.mean - exact) < 1.5 * won.margin


def test_the_side_that_is_listed_first_has_no_edge(played):
    """With so little Health, whoever shoots first wins two fights in three."""
    frail = actor("Frail", "pistol", body=1, ranged=5)
    won = played([frail], [frail], 800).share(Result.WON)
    assert abs(won.mean - 0.5) < 1.5 * won.margin


def test_a_seed_gives_the_same_fights(played):
    assert played([GUN, GUN], [GUN] * 2).lengths == played([GUN, GUN], [GUN] * 2).lengths


def test_the_better_weapon_is_used_and_the_fallen_are_counted(played):
    tally = played([actor("Armed", "pistol", "shotgun", body=6, ranged=6)], [DUMMY])
    assert tally.tolls[0].actions.most_common(1)[0][0] == "Shotgun"
    assert (tally.tolls[0].falls, tally.tolls[1].falls, set(tally.tolls[1].health)) == (0, 20, {60})


def test_an_fx_is_cast_until_the_qi_runs_out(played):
    """It costs 90 Qi, of 210."""
    fx = {"bolt": built("damage", 3, "automatic", "ranged")}
    tally = played([actor("Mage", will=7, ranged=6, melee=3, fx=fx)], [DUMMY])
    assert set(tally.tolls[0].qi) == {180}
    assert tally.tolls[0].actions["bolt"] == 2 * 20


def test_a_heal_is_cast_only_if_it_undoes_more_than_a_turn_of_harm(played):
    def heals(level):
        fx = {"salve": built("heal", level, "automatic", "self")}
        healer = actor("Healer", "pistol", body=6, will=6, ranged=3, fx=fx)
        return played([healer], [replace(GUN, actor=GUN.actor.with_level("attribute.body", 7))])

    assert not heals(1).tolls[0].actions["salve"]
    assert heals(6).tolls[0].actions["salve"]


def test_an_area_is_for_a_crowd_and_is_kept_off_friends(played):
    def casts(reach, foes):
        fx = {"blast": built("damage", 2, "automatic", reach, "area")}
        mage = actor("Mage", "pistol", body=6, qi=500, reflex=5, ranged=5, fx=fx)
        return played([mage, GUN, GUN], [GUN] * foes, 10).tolls[0].actions["blast"]

    assert casts("ranged", 3)
    assert not casts("ranged", 1)
    assert not casts("self", 1)


def test_a_strong_grappler_takes_the_gun(played):
    tally = played([actor("Bear", body=6, reflex=6, melee=9, ranged=2)], [GUN])
    assert tally.tolls[0].actions["Disarm"]


def test_one_who_stalls_unseen_is_not_shot_and_comes_out_to_fight(played):
    fx = {"haze": for_a_day(built("fade", 3, "automatic", "self"))}
    lurker = actor("Lurker", "pistol", body=6, will=9, ranged=5, fx=fx)
    own, theirs = played((), (), 5, with_ploy([lurker], [GUN], Ploy(stalls=3))).tolls
    assert own.actions["Dodge"] == theirs.actions["Dodge"] == 3 * 5
    assert own.actions["Pistol"]
    assert theirs.actions["Pistol"]


def test_a_keen_eye_finds_one_who_hides_and_a_gun_reaches_one_who_flies(played):
    keen = actor("Keen", "pistol", mind=10, ranged=6)
    for effect in ("fade", "flight"):
        shy = actor("Shy", fx={"shelter": for_a_day(built(effect, 1, "automatic", "self"))})
        assert played((), (), 5, with_ploy([shy], [keen], Ploy(stalls=30))).tolls[0].falls == 5


def test_a_cheap_curse_is_thrown_off_and_a_dear_one_is_borne(played):
    def pays(level):
        fx = {"jinx": built("penalty", level, "automatic", "ranged", "lasting")}
        witch = actor("Witch", "pistol", body=9, will=9, reflex=5, qi=200, ranged=3, fx=fx)
        tally = played([witch], [actor("Foe", "shotgun", body=4 if level > 9 else 9, ranged=3)], 5)
        assert tally.tolls[0].actions["jinx"]
        return tally.tolls[1].actions["Pay the Price"]

    assert pays(3)
    assert not pays(12)


def test_a_guard_is_cast_before_a_quicker_foe_shoots(played):
    fx = {"flock": built("guard", 3, "automatic", "self", "area")}
    shepherd = actor("Shepherd", body=20, reflex=1, qi=900, fx=fx)
    tally = played([shepherd, GUN], [actor("Quick", "pistol", reflex=4, ranged=6)], 5)
    assert tally.tolls[0].actions["flock"]
    assert set(tally.tolls[1].health) == {0}


def test_those_who_barely_hurt_each_other_are_undecided(played):
    fx = {"mail": for_a_day(built("protect", 3, "automatic", "self"))}
    armoured = actor("Armoured", body=20, will=6, fx=fx)
    tally = played([armoured], [armoured], 2)
    assert (tally.results, tally.turns.mean) == ({Result.UNDECIDED: 2}, 30)


def test_short_help_is_cast_at_the_door_only_by_that_ploy(rulebook):
    mage = actor("Mage", fx={"brief": built("protect", 2, "automatic", "self", "lasting")})
    assert not morning(rulebook, mage).actors["Mage"].state.magic
    helped = morning(rulebook, mage, ploy=Ploy(at_the_door=True)).actors["Mage"]
    assert (len(helped.state.magic), helped.qi(rulebook)) == (1, 90 - 50)


def test_a_day_puts_long_magic_in_force_and_stores_what_ritual_allows(rulebook):
    fx = {
        "mail": for_a_day(built("protect", 2, "ritual", "self")),
        "brief": built("protect", 2, "automatic", "self", "lasting"),
        "hex": built("damage", 2, "ritual", "ranged"),
    }
    master = morning(rulebook, actor("Master", will=6, ritual=3, fx=fx)).actors["Master"]
    assert [each.fx.name for each in master.state.magic] == ["mail"]
    assert (master.uses_of("Master hex"), master.qi(rulebook)) == (3, 180 - 28 - 3 * 24)


def test_friends_lend_qi_to_a_ritual_that_its_master_cannot_pay_for(rulebook):
    """It costs 120 Qi, and each has 90."""
    master = actor("Master", ritual=3, fx={"hex": built("damage", 10, "ritual", "ranged")})
    assert morning(rulebook, master).actors["Master"].uses_of("Master hex") == 0
    assert morning(rulebook, master, DUMMY).actors["Master"].uses_of("Master hex") == 1


@pytest.mark.parametrize(
    "fx",
    [
        built("damage", 3, "ritual", "ranged", "charm"),
        built("damage", 3, "ritual", "touch", "trigger"),
        for_a_day(built("summon", 5, "ritual", "self")),
    ],
)
def test_a_charm_a_trap_or_a_servant_fights_on_its_casters_action(played, fx):
    witch = actor("Witch", body=6, will=9, ritual=1, ranged=6, fx={"magic": fx})
    tally = played([witch], [DUMMY], 5)
    assert tally.tolls[0].actions.most_common(1)[0][0] == "magic"
    assert tally.tolls[0].actions.total() == round(5 * tally.turns.mean)


def test_copies_each_have_their_own_stored_uses(played):
    master = actor("Master", ritual=1, ranged=6, fx={"hex": built("damage", 3, "ritual", "ranged")})
    tally = played([master, master], [DUMMY], 5)
    assert [set(each.uses) for each in tally.tolls] == [{1}, {1}, {0}]


def test_the_hurt_are_rested_first_unless_they_fight_as_they_are(played):
    lineup = line_up([replace(GUN, state=ActorState(damage=29))], [GUN])
    rested = played((), (), 60, lineup).share(Result.WON)
    as_is = played((), (), 60, replace(lineup, prepared=False)).share(Result.WON)
    assert as_is.high < rested.low


@pytest.mark.parametrize(
    ("allies", "reason"),
    [
        ([], "no ally"),
        ([GUN] * 21, "up to 20"),
        ([replace(GUN, state=ActorState(morality=Morality(-9, (Deed("Murder", -4),))))], "damned"),
    ],
)
def test_an_impossible_side_is_refused(allies, reason):
    with pytest.raises(Refusal, match=reason):
        line_up(allies, [GUN])


def test_a_margin_claims_no_certainty():
    assert share(20, 20).low == pytest.approx(0.839, abs=0.001)
    assert share(50, 100).margin == pytest.approx(0.096, abs=0.001)
