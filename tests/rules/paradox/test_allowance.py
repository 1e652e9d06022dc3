from dataclasses import replace
from fractions import Fraction

import pytest

from paradox_desk.rules.characters import toolkit
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.paradox.worth import worth_of, worth_of_a_duty
from tests.released_rules import released_rulebook
from tests.rules.characters.test_toolkit import step


def test_a_step_at_three_is_worth_more_than_a_dutys(rulebook):
    own, duty = worth_of(step(3), rulebook), worth_of_a_duty(rulebook)
    assert (round(float(own.net_cool), 2), own.chance) == (1.57, Fraction(5, 6))
    assert (duty.net_cool, duty.chance) == (Fraction(221, 160), Fraction(2, 3))


@pytest.mark.parametrize(
    ("built", "unspent"),
    [(step(3), 0), (step(4), 1), (step(5), 2), (step(6), 0), (step(5, "needs_gear"), 0)],
)
def test_what_is_paid_for_and_not_spent_is_pointed_out(rulebook, built, unspent):
    assert toolkit.step_cost(built, rulebook).unspent == unspent
    assert bool(toolkit.step_advice(built, rulebook)) == bool(unspent)


def test_each_trouble_is_priced_by_its_place(rulebook):
    picks = toolkit.with_each_trouble(step(2, "worse_trouble"), rulebook)
    sums = {trouble.name: toolkit.step_cost(each, rulebook).sum for trouble, each in picks.items()}
    assert sums == {"Flounder": 5, "Delay": 4, "Exposure": 3, "Loss": 2, "Peril": 1, "Harm": 0}
    assert all(toolkit.trouble_of(each, rulebook) is trouble for trouble, each in picks.items())


def test_a_trouble_past_the_end_of_the_scale_earns_no_more(rulebook):
    built = replace(step(2), parts=(Pick("part.worse_trouble", 40),))
    assert toolkit.trouble_of(built, rulebook).name == "Harm"
    assert toolkit.trouble_price(built, rulebook) == -2


def test_a_drawback_past_the_limit_cannot_be_picked_unless_it_replaces_one(rulebook):
    def why_not(part):
        full = step(2, "once_per_session")
        return toolkit.why_not_pick(rulebook.rule(f"part.{part}"), full, rulebook)

    assert "take nothing off" in why_not("needs_gear")
    assert why_not("once_per_scene") == why_not("once_per_session") == ""


def test_a_part_that_does_nothing_is_flagged_and_cannot_be_made_so(rulebook):
    shared = replace(step(4, "group", "costly_sidestep"), condition="condition.avoid")
    [problem] = toolkit.step_problems(shared, False, rulebook)
    assert problem.rule == "part.costly_sidestep"
    alone = replace(shared, parts=(Pick("part.costly_sidestep"),))
    assert "would then do nothing" in toolkit.why_not_pick(
        rulebook.rule("part.group"), alone, rulebook
    )


def test_a_released_campaign_keeps_its_prices_and_flags_nothing_new():
    rulebook = released_rulebook()
    steps = [*map(step, range(2, 7)), step(3, "group", "needs_gear"), step(3, "worse_trouble")]
    assert [toolkit.step_cost(each, rulebook).cool for each in steps] == [3, 2, 1, 0, 0, 2, 1]
    assert not any(toolkit.step_problems(each, True, rulebook) for each in steps)
    troubles = toolkit.with_each_trouble(step(4), rulebook)
    assert [each.name for each in troubles] == ["Exposure", "Loss", "Peril"]
    assert rulebook.rule("condition.harm").adjustments == ("Hurt", "Incapacitated", "Killed")
