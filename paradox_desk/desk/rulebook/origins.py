"""Whose each rule is. An origin is worked out, never taken on trust."""

from dataclasses import replace

from paradox_desk.desk.rulebook.sections import SECTIONS
from paradox_desk.rules.rulebook.rule import Rule, RuleOrigin
from paradox_desk.rules.rulebook.rulebook import Rulebook


def says_the_same(first: Rule | None, second: Rule | None) -> bool:
    if first is None or second is None:
        return first is second
    aside = {"origin": None, "note": None}
    return vars(first) | aside == vars(second) | aside


def attributed(rulebook: Rulebook, started_from: Rulebook) -> Rulebook:
    """Mark what differs as the table's. Its note goes, since that tells what is published."""

    def credited(rule: Rule) -> Rule:
        original = started_from.rule(rule.key)
        if original and says_the_same(rule, original):
            return original
        return replace(rule, origin=RuleOrigin.TABLE, note="")

    for section in SECTIONS.values():
        rules = tuple(map(credited, section.rules(rulebook)))
        if rules != section.rules(rulebook):
            rulebook = section.filled(rulebook, rules)
    return rulebook
