"""Takes the differences between two rulebooks into a third, which keeps its own changes."""

from collections.abc import Callable, Iterator
from functools import partial

from paradox_desk.desk.rulebook.consistency import faults
from paradox_desk.desk.rulebook.editing import can_reorder, in_order_of, is_reordered, with_rule
from paradox_desk.desk.rulebook.origins import says_the_same
from paradox_desk.desk.rulebook.sections import SECTIONS, RulebookSection
from paradox_desk.rules.rulebook.rule import Rule
from paradox_desk.rules.rulebook.rulebook import Rulebook

_Step = Callable[[Rulebook], Rulebook]


def merged(ours: Rulebook, base: Rulebook, theirs: Rulebook) -> Rulebook:
    """A rule that both have changed stays ours, and so does one that ours depend on."""
    waiting = list(_steps(ours, base, theirs))
    whole = ours
    for step in waiting:
        whole = step(whole)
    if not any(faults(whole)):
        return whole
    # One change may need another first, so go round until none of the rest will fit.
    while True:
        unfit = []
        for step in waiting:
            if any(faults(tried := step(ours))):
                unfit.append(step)
            else:
                ours = tried
        if len(unfit) == len(waiting):
            return ours
        waiting = unfit


def _steps(ours: Rulebook, base: Rulebook, theirs: Rulebook) -> Iterator[_Step]:
    for section in SECTIONS.values():
        for rule in section.rules(theirs):
            was = base.rule(rule.key)
            if not says_the_same(rule, was) and says_the_same(ours.rule(rule.key), was):
                yield partial(_taken, section, rule)
        is_theirs = section.rules(theirs) != section.rules(base)
        if is_theirs and can_reorder(section) and not is_reordered(section, base, ours):
            yield partial(in_order_of, section=section, model=theirs)


def _taken(section: RulebookSection, rule: Rule, rulebook: Rulebook) -> Rulebook:
    return with_rule(rulebook, section, rule)
