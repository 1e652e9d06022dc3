from dataclasses import replace

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import Actor, ActorState, Drawback, Level, NamedSkill
from paradox_desk.rules.paradigm.building.points import actor_problems, ledger
from paradox_desk.rules.rulebook.morality import Deed, Morality
from tests.released_rules import released_rulebook


def test_the_worked_actor_comes_to_99_points(rulebook, actor, named_fx):
    """The fourth level of Ritual costs 2 more than it did in the released rules."""
    built = actor(reflex=4, will=5, focus=4, ritual=4, ranged=3, melee=1, rulebender=1).actor
    built = replace(built, drawbacks=(Drawback("Delusion", 5),))
    points = ledger(built, list(named_fx.items()), rulebook)
    assert (points.spent, points.left) == (99, 1)
    assert ledger(built, list(named_fx.items()), released_rulebook()).spent == 97
    assert list(actor_problems(built, points, rulebook)) == []


@pytest.mark.parametrize(
    ("change", "points"),
    [
        ({}, 0),
        ({"extra_qi": 30}, 3),
        ({"extra_qi": 31}, 4),
        ({"named_skills": (NamedSkill("Latin", 3),)}, 6),
        ({"drawbacks": (Drawback("Vow", 15),) * 2}, -15),
    ],
)
def test_points_beyond_an_ordinary_persons_42(rulebook, change, points):
    assert ledger(Actor(**change), [], rulebook).spent == 42 + points


def test_qi_and_health_follow_will_and_body_and_stop_at_zero(rulebook, actor):
    fresh = actor(will=5, body=4)
    assert (fresh.qi(rulebook), fresh.health(rulebook)) == (150, 40)
    spent = replace(fresh, state=ActorState(qi_spent=999, damage=999))
    assert (spent.qi(rulebook), spent.health(rulebook)) == (0, 0)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"belief": " "}, "belief system"),
        ({"extra_qi": 590}, "1 point over"),
        ({"extra_qi": -100}, "0 or more"),
        ({"levels": (Level("attribute.will", 0),)}, "from 1 to 10"),
        ({"levels": (Level("rulebender", 6),)}, "from 0 to 5"),
        ({"drawbacks": (Drawback("Vow", 7),)}, "5, 10, 15"),
        ({"drawbacks": (Drawback("Vow", 15),) * 2}, "15 points in all"),
    ],
)
def test_each_broken_rule_is_listed_alone(rulebook, change, words):
    built = replace(Actor(belief="Faith"), **change)
    [problem] = actor_problems(built, ledger(built, [], rulebook), rulebook)
    assert words in problem.text


def test_the_score_is_replayed_from_its_deeds():
    morality = Morality(1).after(Deed("Murder", -4), "Ada").after(Deed("Alms", 1), "Ada")
    assert morality.path == (1, -3, -2)
    assert (morality.right, morality.wicked, morality.fate) == (0, 2, "")


@pytest.mark.parametrize(("side", "fate"), [(1, "ascended"), (-1, "damned")])
def test_either_end_removes_the_actor_for_good(side, fate):
    removed = Morality(8 * side).after(Deed("The last", 5 * side), "Ada")
    assert (removed.score, removed.fate) == (10 * side, fate)
    with pytest.raises(Refusal, match=f"Ada is {fate}"):
        removed.after(Deed("Too late", -side), "Ada")
    with pytest.raises(Refusal, match="from -9 to 9"):
        Morality(10 * side)
