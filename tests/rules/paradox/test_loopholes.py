from dataclasses import replace

import pytest

from paradox_desk.rules.characters import toolkit
from paradox_desk.rules.characters.picks import Pick
from tests.released_rules import released_rulebook
from tests.rules.characters.test_toolkit import step


def risking_harm(built):
    return replace(built, parts=(*built.parts, Pick("part.worse_trouble", 2)))


def flags(built, rulebook):
    return [each.rule for each in toolkit.step_problems(built, True, rulebook)]


def test_a_sidestep_cannot_have_a_worse_trouble(rulebook):
    assert flags(risking_harm(step(2, "sidestep")), rulebook) == ["part.sidestep"]
    assert flags(step(2, "sidestep", "milder_trouble"), rulebook) == []


def test_a_hard_target_shares_the_limit_on_drawbacks(rulebook):
    built = risking_harm(step(6, "costly_sidestep", "group"))
    assert toolkit.step_cost(built, rulebook).sum == 0
    assert flags(built, rulebook) == ["step_limit_is_firm"]


def test_an_older_step_for_a_group_with_no_sidestep_keeps_its_cost_and_is_flagged(rulebook):
    built = replace(risking_harm(step(4, "group", "no_sidestep")), surcharge=1)
    assert (toolkit.step_cost(built, rulebook).cool, flags(built, rulebook)) == (2, ["part.group"])
    mended = replace(step(4, "no_sidestep"), surcharge=1)
    assert (toolkit.step_cost(mended, rulebook).cool, flags(mended, rulebook)) == (2, [])


def test_a_drawback_that_would_partly_pass_the_limit_cannot_be_picked(rulebook):
    part = rulebook.rule("part.once_per_session")
    assert "go past" in toolkit.why_not_pick(part, step(2, "needs_gear"), rulebook)


@pytest.mark.parametrize(
    ("built", "cool"),
    [
        (step(2, "sidestep", "worse_trouble"), 3),
        (step(2, "once_per_session", "needs_focus"), 1),
    ],
)
def test_a_released_campaign_keeps_these_steps_as_they_were(built, cool):
    rulebook = released_rulebook()
    assert toolkit.step_cost(built, rulebook).cool == cool
    assert flags(built, rulebook) == []


def test_a_released_campaigns_step_for_a_group_with_no_sidestep_keeps_its_cost():
    built, rulebook = step(6, "group", "no_sidestep", "worse_trouble"), released_rulebook()
    assert (toolkit.step_cost(built, rulebook).cool, flags(built, rulebook)) == (1, ["part.group"])
