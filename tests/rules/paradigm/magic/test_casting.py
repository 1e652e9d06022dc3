from dataclasses import replace
from fractions import Fraction

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ActorInPlay, Magic
from paradox_desk.rules.characters.fx import FX, EffectPick, Reach
from paradox_desk.rules.paradigm.basics.hitting import distance_line
from paradox_desk.rules.paradigm.magic.casting import Situation, plan_casting
from paradox_desk.rules.reasons import Ref, total
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour


def under(who, behaviour, **parts):
    kind = EffectBehaviour(behaviour)
    magic = Magic(fx=Ref("Spell"), sheet="spell", summary="", behaviour=kind, **parts)
    return replace(who, state=replace(who.state, magic=(*who.state.magic, magic)))


def sums(test):
    return total(test.lines), total(test.against)


def test_the_worked_sense_magic_difficulty(rulebook, named_fx, actor):
    situation = Situation(
        subject=under(actor(will=5, rulebender=2), "misknowing", levels=3), metres=30
    )
    [test] = plan_casting(
        named_fx["Sense Magic"], actor(will=4, focus=3), rulebook, situation
    ).tests
    assert sums(test) == (7, 12)


def test_a_reveal_must_meet_the_standing_result(rulebook, named_fx, actor):
    [test] = plan_casting(
        named_fx["Reveal"], actor(), rulebook, Situation(subject=under(actor(), "fade", result=10))
    ).tests
    assert total(test.against) == 10


def test_rulebender_adds_to_a_focus_test_and_levels_do_not(rulebook, named_fx, actor):
    [test] = plan_casting(
        named_fx["Misknowing"], actor(will=5, focus=4, rulebender=1), rulebook
    ).tests
    assert sums(test) == (5 + 4 + 1, 8)


def test_a_voodoo_doll_takes_a_ritual_test_with_no_rulebender_or_hit(rulebook, named_fx, actor):
    caster = actor(will=4, ritual=2, rulebender=3)
    [test] = plan_casting(named_fx["Voodoo Doll"], caster, rulebook).tests
    assert sums(test) == (6, 7)


def test_a_blessing_always_works_on_the_willing(rulebook, named_fx, actor):
    plan = plan_casting(named_fx["Blessing"], actor(), rulebook)
    assert (plan.tests, plan.chance(rulebook)) == ((), 1)


@pytest.mark.parametrize(("own", "other", "expected"), [(3, -4, (8, 10)), (-3, 4, (5, 6))])
def test_the_flock_is_defended_by_right_against_wicked(
    rulebook, named_fx, actor, own, other, expected
):
    caster, situation = actor(own, will=5, focus=9), Situation(subject=actor(other, will=6))
    [test] = plan_casting(named_fx["Defend the Flock"], caster, rulebook, situation).tests
    assert test.opposed
    assert sums(test) == expected


def test_the_odds_of_an_attack_are_for_casting_and_hitting(rulebook, fx, actor):
    plan = plan_casting(
        fx("damage", 4, "focus", "ranged"), actor(will=4, focus=2, ranged=1), rulebook
    )
    assert [sums(test) for test in plan.tests] == [(6, 8), (4, 4)]
    assert plan.chance(rulebook) == Fraction(5, 18) * Fraction(7, 12)


def test_contact_is_opposed_and_based_on_will_replaces_it(rulebook, fx, actor):
    caster = actor(will=7, reflex=4, melee=2)
    [contact] = plan_casting(fx("damage", 1, reach="touch"), caster, rulebook).tests
    [wills] = plan_casting(fx("damage", 1, reach="touch", based_on_will=1), caster, rulebook).tests
    assert [(sums(each), each.opposed) for each in (contact, wills)] == [
        ((6, 3), True),
        ((7, 3), True),
    ]


def test_distances_have_their_difficulties(rulebook):
    expected = {0: 2, 2: 2, 3: 4, 10: 4, 11: 6, 50: 6, 200: 8, 201: 12, 1000: 12}
    assert {metres: distance_line(metres, rulebook).amount for metres in expected} == expected


@pytest.mark.parametrize("effect", ["damage", "heal"])
@pytest.mark.parametrize(("metres", "words"), [(1001, "out of reach"), (-1, "0 m or more")])
def test_an_impossible_distance_is_refused(rulebook, fx, actor, effect, metres, words):
    with pytest.raises(Refusal, match=words):
        plan_casting(fx(effect, 1, reach="ranged"), actor(), rulebook, Situation(metres=metres))


@pytest.mark.parametrize(("until", "to_hit"), [(None, 5), (10, 5 + 2)])
def test_a_bonus_counts_in_both_tests_only_if_it_is_lasting(rulebook, fx, actor, until, to_hit):
    caster = under(actor(will=5), "bonus", amount=2, test="WILL", until=until)
    plan = plan_casting(fx("damage", 1, "focus", "touch", based_on_will=1), caster, rulebook)
    assert [total(test.lines) for test in plan.tests] == [5, 5]
    assert [total(test.lines) for test in plan.with_bonuses(caster).tests] == [5 + 2, to_hit]


def test_the_odds_say_whom_they_assume_only_where_it_matters(rulebook, fx, named_fx, actor):
    builds = named_fx["Fade"], named_fx["Sense Magic"], fx("damage", 1, reach="touch")
    assert [plan_casting(each, actor(), rulebook).assumes for each in builds] == [
        "",
        "against an ordinary person at 10 m",
        "against an ordinary person",
    ]


def test_adding_sense_does_not_ease_a_reveal_that_has_only_its_cost_to_meet(
    rulebook, named_fx, actor
):
    """The two cost 140 Qi, and there is no Fade whose result could stand for that."""
    reveal, sense = named_fx["Reveal"], named_fx["Sense Magic"]
    both = replace(reveal, effects=(replace(reveal.effects[0], level=6), *sense.effects))
    unveiled = Situation(subject=ActorInPlay(Ref("Bo", "bo")))
    assert total(plan_casting(both, actor(), rulebook, unveiled).cast.against) == 14


def test_a_reveals_printed_odds_say_which_result_they_assume(rulebook, actor):
    reveal = FX(effects=(EffectPick("effect.reveal"),), reach=Reach.RANGED)
    [against] = plan_casting(reveal, actor(), rulebook).cast.against
    assert (against.label, against.amount) == ("The veil's result, if that is 10", 10)
