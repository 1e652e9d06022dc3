"""Playtest's checks, with a small share of their fights."""

from dataclasses import replace
from functools import partial

from paradox_desk.rules.analysis.playtest import best_build, styles
from paradox_desk.rules.analysis.playtest.running import CHECKS, Playtest


def quick_checks(duels, search, three):
    """Each is a number of actions."""
    actions = {styles.duels: duels, best_build.in_duels: search, best_build.against_three: three}
    return [
        replace(each, run=partial(each.run, actions=actions[each.run]))
        if each.run in actions
        else each
        for each in CHECKS
    ]


def finished(rulebook, checks, seed=1):
    test = Playtest(rulebook, seed, checks)
    for _ in test.steps():
        pass
    return test
