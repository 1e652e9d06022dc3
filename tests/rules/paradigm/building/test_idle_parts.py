from dataclasses import replace
from random import Random

import pytest

from paradox_desk.rules.characters.fx import FX, Casting, EffectPick, Reach, hand_picked_options
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.paradigm.basics.effects import behaviour_of, effect_summary
from paradox_desk.rules.paradigm.building.fx_problems import limits_passed
from paradox_desk.rules.paradigm.building.idle_parts import idle_parts
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.casting import Situation, plan_casting
from paradox_desk.rules.rolls.tests import chance
from paradox_desk.rules.rulebook.paradigm import CostMethod


@pytest.mark.parametrize(
    ("build", "modifiers", "words"),
    [
        (("damage", 3, "focus", "ranged"), {"constant_gestures": 1}, "Only a Lasting"),
        (("protect", 2), {"constant_incantation": 1}, "Only a Lasting"),
        (("heal", 2), {"lasting": 1}, "over at once"),
        (("guard", 2), {"area": 1, "lasting": 1}, "with the turn"),
        (("guard", 2), {"area": 1, "concentrate_full_turn": 1}, "too late"),
        (("protect", 2), {"special_defense": "iron"}, "no Damage"),
        (("heal", 2, "focus", "touch"), {"based_on_will": 1}, "no test to hit"),
        (("damage", 2, "focus", "tether"), {"based_on_will": 1}, "no test to hit"),
        (("summon", 1), {"area": 1}, "one subject"),
        (("damage", 2), {}, "only its caster"),
    ],
)
def test_a_part_that_could_do_nothing_is_flagged_with_why(rulebook, fx, build, modifiers, words):
    [problem] = limits_passed(fx(*build, **modifiers), None, rulebook)
    assert words in problem.text


def test_the_seven_named_fx_have_no_idle_part(rulebook, named_fx):
    assert [idle_parts(each, rulebook) for each in named_fx.values()] == [()] * 7


@pytest.mark.parametrize(
    ("first", "second", "flagged"),
    [
        (("protect", ""), ("protect", "iron"), True),
        (("bonus", "Ranged"), ("bonus", " ranged"), True),
        (("bonus", "Ranged"), ("bonus", "Melee"), False),
        (("guard", ""), ("heal", ""), False),
    ],
)
def test_effects_that_cannot_stand_together(rulebook, first, second, flagged):
    effects = tuple(EffectPick(f"effect.{key}", 1, words) for key, words in (first, second))
    assert bool(idle_parts(FX(effects=effects), rulebook)) is flagged


def test_one_bonus_cannot_name_every_test(rulebook):
    build = FX(effects=(EffectPick("effect.bonus", 2, "WILL, REFLEX or anything"),))
    [problem] = limits_passed(build, None, rulebook)
    assert "one test" in problem.text


def test_every_effect_takes_the_players_words_and_says_what_each_level_adds(rulebook):
    for effect in rulebook.paradigm.effects:
        box = "looks" if behaviour_of(effect.behaviour).reads_its_detail else "detail"
        picks = (EffectPick(effect.key, level, **{box: "blue fire"}) for level in (1, 2, 3))
        said = [effect_summary(effect, pick, rulebook) for pick in picks]
        # A Fade's levels add only to its result.
        assert len(set(said)) == (1 if effect.name == "Fade" else 3), effect.name
        assert all("blue fire" in each for each in said), effect.name


def test_adding_sense_to_a_transform_does_not_make_it_easier(rulebook, fx, actor):
    alone, caster = fx("transform", 4, "focus", "ranged"), actor(will=10, focus=5)
    both = replace(alone, effects=(*alone.effects, EffectPick("effect.sense")))
    assert [plan_casting(each, caster, rulebook).cast.lead for each in (alone, both)] == [-5, -7]


@pytest.mark.parametrize("method", CostMethod)
def test_no_added_effect_or_level_lowers_the_price_or_raises_the_chance(rulebook, actor, method):
    rules, random = rulebook.paradigm, Random(13)
    rules = replace(rules, cost_method=replace(rules.cost_method, value=method))
    rulebook = replace(rulebook, paradigm=rules)
    for _ in range(400):
        picks = [EffectPick(e.key, random.randint(1, 3)) for e in random.sample(rules.effects, 3)]
        modifiers = random.sample(hand_picked_options(rulebook), random.randint(0, 4))
        before = FX(
            effects=tuple(picks[: random.randint(1, 2)]),
            casting=random.choice((Casting.FOCUS, Casting.RITUAL)),
            reach=random.choice(list(Reach)),
            modifiers=tuple(Pick(each.key, detail=each.key) for each in modifiers),
        )
        higher = (replace(picks[0], level=picks[0].level + 1), *before.effects[1:])
        caster = actor(will=random.randint(3, 8), focus=3, ritual=3)
        situation = Situation(subject=actor(will=random.randint(1, 8)), metres=10)
        for effects in (higher, (*before.effects, picks[2])):
            after = replace(before, effects=effects)
            assert price(after, rulebook).qi >= price(before, rulebook).qi
            was, now = (plan_casting(e, caster, rulebook, situation).cast for e in (before, after))
            assert chance(now, rulebook) <= chance(was, rulebook), after


def test_casting_is_a_risk(rulebook, fx, actor):
    def odds(level):
        build = fx("damage", level, "focus", "ranged")
        assert price(build, rulebook).qi == 20 * level
        return chance(plan_casting(build, actor(will=5, focus=4), rulebook).cast, rulebook)

    assert odds(5) <= 0.75 < 0.9 <= odds(2)
