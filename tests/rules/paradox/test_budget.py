from dataclasses import replace

from paradox_desk.rules.characters.agent import Agent, Aspect, Feature, Power
from paradox_desk.rules.paradox.budget import agent_budget, budget_problems
from tests.released_rules import released_rulebook

FULL = Agent(
    powers=(Power("Arm", "Ticks", 2), Power("Gun", "Old"), Power()),
    features=(Feature("Eye"), Feature("Ear"), Feature("Voice"), Feature()),
    aspects=(Aspect("Loyal", 3), Aspect("Sleepless", 1)),
)
HUGE = replace(FULL, powers=(Power("Arm", "Ticks", 8), Power("Limp", "Bad", -5)))


def test_a_new_agent_has_three_three_four_and_two(rulebook):
    budget = agent_budget(FULL, 2, rulebook)
    assert [each.figure for each in budget.allotments] == ["3 of 3", "3 of 3", "4 of 4", "2 of 2"]
    assert not list(budget_problems(budget))


def test_an_advance_buys_one_more_of_anything_and_nothing_is_traded_for_it(rulebook):
    assert not list(budget_problems(agent_budget(HUGE, 3, rulebook, advances=6)))
    [problem] = budget_problems(agent_budget(replace(HUGE, features=()), 3, rulebook, advances=5))
    assert problem.text == (
        "Advantage of Powers: 8 of 3; Explicit Steps: 3 of 2. "
        "That takes 6 advances, and this Agent has 5."
    )


def test_a_released_campaign_has_no_budget():
    assert not list(budget_problems(agent_budget(HUGE, 20, released_rulebook())))
