from dataclasses import replace

import pytest

from paradox_desk.rules.characters.agent import (
    Agent,
    Aspect,
    Feature,
    Power,
    agent_problems,
    new_agent_state,
)

ARM = Power("Steel arm", "It ticks")
LAWFUL = Agent(duty="duty.soldier", powers=(ARM,), aspects=(Aspect("Loyal", 3),))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"duty": ""}, "Choose a Duty"),
        ({"powers": ()}, "1 to 3 Powers, not 0"),
        ({"powers": (ARM,) * 4}, "1 to 3 Powers, not 4"),
        ({"powers": (Power("Arm"),)}, "telling detail"),
        ({"powers": (replace(ARM, advantage=0),)}, "1 Advantage or more"),
        ({"features": (Feature("Alert"),)}, "with a Duty"),
        ({"aspects": ()}, "at least one Aspect"),
        ({"aspects": (Aspect("Loyal", 4),)}, "from 1 to 3"),
    ],
)
def test_each_broken_rule_is_listed_alone(rulebook, change, words):
    [problem] = agent_problems(replace(LAWFUL, **change), rulebook)
    assert words in problem.text


def test_an_agent_is_created_with_one_untapped_awesome(rulebook):
    assert new_agent_state(rulebook).awesome == (0,)
