from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.paradigm.ritual.planning import (
    Giver,
    gather,
    minutes_for,
    quickest_share,
    ritual_test,
)
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rolls import tests

MASTER = Giver(Ref("Master"), 4, 500)


def circle(*pairs):
    return [Giver(Ref(f"{place}"), *pair) for place, pair in enumerate(pairs)]


def test_those_with_least_qi_sit_out_and_the_last_listed_on_a_tie(rulebook):
    plan = gather(60, MASTER, 10, circle((0, 40), (0, 10), (0, 40), (0, 40), (0, 40)), rulebook)
    assert [giver.who.name for giver in plan.left_out] == ["1", "4"]
    assert {share.controller.name for share in plan.circle} == {"Master"}


def test_the_last_minute_is_filled_in_listed_order(rulebook):
    plan = gather(75, MASTER, 10, circle((0, 40), (2, 100), (0, 40)), rulebook)
    assert [share.qi for share in plan.circle] == [20, 35, 10]


def test_a_master_needs_the_skill(rulebook):
    with pytest.raises(Refusal, match="must have the Ritual skill"):
        gather(10, Giver(Ref("Master"), 0, 50), 10, [], rulebook)


def test_a_wanted_chance_takes_the_least_time_that_gives_it(rulebook):
    test = ritual_test(150, [Line("WILL", 5), Line("Ritual", 4)], 0, rulebook)
    assert tests.chance(test, rulebook) == 0
    wanted = (Fraction(5, 6), Fraction(84, 100), Fraction(1))
    assert [minutes_for(each, test, rulebook) for each in wanted] == [120, 135, 165]


@given(
    st.integers(1, 200),
    st.integers(1, 200),
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 60)), max_size=6),
)
def test_helpers_give_only_what_saves_time(rulebook, cost, qi, pairs):
    master, others, possible = Giver(Ref("Master"), 1, qi), circle(*pairs), {}
    for gives in range(1, min(qi, cost) + 1):
        try:
            plan = gather(cost, master, gives, others, rulebook)
        except Refusal:
            continue
        assert gives + sum(share.qi for share in plan.circle) == cost
        assert all(share.qi <= share.giver.qi for share in plan.circle)
        possible[gives] = plan.minutes
    best = min(reversed(possible), key=possible.get, default=min(qi, cost))
    assert quickest_share(cost, master, others, rulebook) == best
