"""A build exactly at a limit passes, and one just past it is flagged."""

from fractions import Fraction

import pytest

from paradox_desk.rules.characters.actor import Actor, Drawback, NamedSkill
from paradox_desk.rules.characters.agent import Agent, Aspect, Feature, Power, agent_problems
from paradox_desk.rules.characters.fx import FX, EffectPick
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.paradigm.building.fx_problems import fx_problems
from paradox_desk.rules.paradigm.building.points import actor_problems, ledger
from paradox_desk.rules.paradigm.ritual.planning import odds_over_time, ritual_test
from paradox_desk.rules.reasons import Line, total


def flags(problems):
    return [problem.rule for problem in problems]


def fx_flags(rulebook, effect, *modifiers):
    return flags(
        fx_problems(
            FX(belief="Faith", effects=(effect,), modifiers=modifiers), None, True, rulebook
        )
    )


@pytest.mark.parametrize(("level", "passes"), [(0, False), (1, True), (4, True), (5, False)])
def test_lasting_runs_from_one_to_four(rulebook, level, passes):
    lasting = Pick("modifier.lasting", level)
    assert (fx_flags(rulebook, EffectPick("effect.ward"), lasting) == []) is passes


@pytest.mark.parametrize(("qi", "flagged"), [(19, ["least_custom_qi"]), (20, [])])
def test_only_a_custom_effect_needs_a_typed_price(rulebook, qi, flagged):
    assert fx_flags(rulebook, EffectPick("effect.custom", 1, "Glows", qi)) == flagged
    assert fx_flags(rulebook, EffectPick("effect.ward", custom_qi=qi)) == []


@pytest.mark.parametrize(("extra_qi", "flagged"), [(10, []), (20, ["actor_points"])])
def test_an_actor_may_spend_all_of_the_hundred_points(rulebook, extra_qi, flagged):
    """The ordinary attributes take 42, and 15 come back."""
    actor = Actor(
        belief="Faith",
        extra_qi=extra_qi,
        named_skills=tuple(
            NamedSkill(name, level) for name, level in zip("ABCD", (10, 10, 10, 6), strict=True)
        ),
        drawbacks=(Drawback("Delusion", 5), Drawback("Debt", 10)),
    )
    points = ledger(actor, (), rulebook)
    assert points.spent == 42 + 72 + extra_qi // 10 - 15 == total(points.lines)
    assert flags(actor_problems(actor, points, rulebook)) == flagged


@pytest.mark.parametrize(
    ("powers", "rank", "flagged"),
    [(3, 1, []), (1, 3, []), (4, 1, ["most_powers"]), (1, 0, ["highest_aspect_rank"])],
)
def test_an_agent_has_up_to_three_powers_and_aspects_ranked_from_one(
    rulebook, powers, rank, flagged
):
    agent = Agent(
        duty="duty.ghost",
        powers=(Power("Eyes", "Keen"),) * powers,
        features=(Feature("Van", "duty.pilot"), Feature()),
        aspects=(Aspect("Proud", rank),),
    )
    assert flags(agent_problems(agent, rulebook)) == flagged


def test_a_ritual_earns_one_for_each_whole_quarter_of_an_hour(rulebook):
    master = (Line("WILL", 5), Line("Ritual", 4))
    assert [ritual_test(150, master, extra, rulebook).lead for extra in (14, 15, 29)] == [
        -6,
        -5,
        -5,
    ]
    odds = odds_over_time(ritual_test(150, master, 0, rulebook), 12, rulebook)
    wins = [0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36]
    assert odds == [(15 * place, Fraction(each, 36)) for place, each in enumerate(wins)]
