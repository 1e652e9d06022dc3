"""Thirty-eight things that players ask for, as a new Actor would cast them."""

import pytest

from paradox_desk.rules.characters.fx import FX, Casting, EffectPick, Reach
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.paradigm.building.fx_problems import limits_passed
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.casting import Situation, plan_casting

PISTOL, FIST, HIGH, LOW = "weapon.pistol", "weapon.fist", (6, 6), (1, 1)

BUILDS = [
    ("transform 1", "focus self", "lasting=2 incantation", 43, 3, 97),
    ("flight 2", "focus self", "lasting=3 only_in_common_circumstance", 35, 2, 100),
    ("influence 1", "focus ranged", "based_on_will lasting=2 incantation gestures", 45, 3, 74),
    ("transform 1", "focus ranged", "lasting=3 incantation gestures", 56, 3, 84),
    ("misknowing 1", "focus self", "lasting=2 gestures", 26, 2, 100),
    ("influence 2", "ritual touch", "charm lasting=3", 54, 3, 92),
    ("custom 3", "focus self", "lasting=2 incantation gestures", 45, 3, 97),
    ("summon 1", "ritual self", "lasting=4", 24, 2, 100),
    ("heal 2", "focus touch", "incantation", 34, 2, 100),
    ("dispel 3", "ritual touch", "based_on_will incantation gestures", 40, 2, 76),
    ("ward 2", "focus ranged", "lasting incantation gestures", 52, 3, 92),
    ("custom 2", "focus self", "lasting=2 incantation", 34, 2, 100),
    ("custom 3", "focus touch", "lasting=2 incantation", 51, 3, 92),
    ("ward 3", "ritual touch", "lasting=3 incantation", 57, 3, 92),
    ("custom 1", "focus touch", "incantation", 11, 1, 100),
    ("flight 1", "focus self", "lasting only_in_common_circumstance", 12, 1, 100),
    ("protect 3", "focus self", "lasting", 50, 3, 97),
    ("teleport 1", "focus self", "", 27, 2, 100),
    ("move 1", "focus ranged", "incantation", 17, 1, 92),
    ("fade 2", "focus self", "lasting", 50, 3, 97),
    ("read_mind 1", "focus ranged", "based_on_will lasting", 37, 2, 76),
    ("divine 3", "ritual touch", "incantation only_in_common_circumstance", 28, 2, 100),
    ("summon 2", "ritual self", "lasting=3 incantation", 38, 2, 100),
    ("damage 4", "ritual touch", "based_on_will trigger incantation gestures", 67, 4, 63),
    ("protect 2", "ritual touch", "charm lasting=2", 32, 2, 100),
    ("summon 1", "focus self", "lasting only_in_common_circumstance", 18, 1, 100),
    ("heal 2", "ritual touch", "incantation", 22, 2, 100),
    ("divine 3", "focus self", "gestures only_in_common_circumstance", 40, 2, 100),
    ("scry 2", "focus tether", "gestures", 46, 3, 97),
    ("misknowing 3", "focus ranged", "lasting gestures concentrate_full_turn", 70, 4, 83),
    ("bonus 2", "focus self", "lasting=3 gestures", 40, 2, 100),
    ("custom 2", "focus ranged", "lasting=2 gestures", 46, 3, 97),
    ("damage 4", "ritual tether", "", 64, 4, 83),
    ("ward 2", "ritual touch", "based_on_will lasting=4 incantation gestures", 60, 3, 70),
    ("summon 3", "ritual self", "lasting=4 only_in_common_circumstance", 60, 3, 92),
    ("influence 1", "ritual tether", "lasting=2", 30, 2, 100),
    (
        "penalty 1 body, penalty 1 reflex, penalty 1 mind, penalty 1 will",
        "ritual tether",
        "lasting=4 incantation gestures",
        80,
        4,
        72,
    ),
    ("influence 2", "ritual ranged", "based_on_will lasting=4 incantation gestures", 70, 4, 63),
]
# Where the idea says who resists: the toad and the thrown man do, and the philtre's drinker not.
RESISTS = {
    ("transform 1", "focus ranged"): True,
    ("move 1", "focus ranged"): True,
    ("influence 2", "ritual touch"): False,
}


@pytest.mark.parametrize(("effects", "way", "modifiers", "qi", "points", "percent"), BUILDS)
def test_an_ordinary_idea_has_its_price_and_chance(
    rulebook, actor, effects, way, modifiers, qi, points, percent
):
    """The chance is against an ordinary person at 10 m, with no extra time in a ritual."""
    casting, reach = way.split()
    chosen = (each.split() for each in effects.split(", "))
    picked = (each.partition("=") for each in modifiers.split())
    build = FX(
        effects=tuple(
            EffectPick(f"effect.{key}", int(level), "".join(words)) for key, level, *words in chosen
        ),
        casting=Casting(casting),
        reach=Reach(reach),
        modifiers=tuple(Pick(f"modifier.{key}", int(level or 1)) for key, _, level in picked),
    )
    caster = actor(will=5, focus=4, ritual=4, reflex=4, ranged=3)
    assert list(limits_passed(build, caster, rulebook)) == []
    assert (price(build, rulebook).qi, price(build, rulebook).points) == (qi, points)
    plan = plan_casting(build, caster, rulebook, Situation(unwilling=RESISTS.get((effects, way))))
    assert round(100 * plan.chance(rulebook)) == percent
