from random import Random

import pytest

from paradox_desk.desk.rulebook import proposals
from paradox_desk.rules.paradigm.building.pricing import price
from tests.desk.rulebook.test_any_rulebook import edited


@pytest.mark.parametrize("seed", [10, 11])
def test_open_views_follow_any_rulebook(player, rulebook, seed):
    names = ("Agent Jagger", "Sister Agnes", "Draw First", "Voodoo Doll")
    for name in names:
        player.open(name)
    player.click("Roll Voodoo Doll", player.view)
    ours = edited(Random(seed), rulebook, 150)
    proposals.propose(player.desk, "Change", ours)
    player.menu("review_rules")
    player.click("Apply")
    for name in names:
        assert not player.open(name).grab().isNull()
    assert f"{price(player.view.fx, ours).qi} Qi" in player.texts(player.view.rail.root)
    player.menu("balance")
    for page in ("Steps", "FX", "To approve"):
        player.click(f"Show: {page}")
        assert not player.view.grab().isNull()
    assert player.faults == []
