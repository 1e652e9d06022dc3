"""Playtest's checks, with a small share of their fights, and changed rules to try them on."""

from dataclasses import replace
from functools import partial

from paradox_desk.desk.rulebook.editing import revised
from paradox_desk.desk.rulebook.sections import section_of
from paradox_desk.desk.rulebook.validation import checked_rulebook
from paradox_desk.rules.analysis.playtest import best_build, styles
from paradox_desk.rules.analysis.playtest.running import CHECKS, Playtest


def changed(rulebook, **values):
    """A setting takes a value, and an item a table of fields. `effect__heal` is a key."""
    for name, value in values.items():
        key, typed = name.replace("__", "."), value if isinstance(value, dict) else {"value": value}
        rulebook = revised(rulebook, section_of(rulebook, key), key, typed)
    return checked_rulebook(rulebook)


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
