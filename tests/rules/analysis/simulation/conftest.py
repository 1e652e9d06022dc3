from itertools import islice
from random import Random

import pytest

from paradox_desk.rules.analysis.simulation.fighting import fights
from paradox_desk.rules.analysis.simulation.lineup import line_up
from paradox_desk.rules.analysis.simulation.tally import FightTally


@pytest.fixture
def played(rulebook):
    def played(allies, opponents, runs=20, lineup=None, rules=rulebook):
        tally, outcomes = (
            FightTally(),
            fights(lineup or line_up(allies, opponents), rules, Random(1)),
        )
        for outcome in islice(filter(None, outcomes), runs):
            tally.add(outcome)
        return tally

    return played
