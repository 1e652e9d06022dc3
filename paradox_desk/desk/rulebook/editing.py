"""The changes that a table can make to a rulebook. What they return has yet to be checked."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from uuid import uuid4

from paradox_desk.desk.rulebook.sections import RulebookSection, section_of
from paradox_desk.desk.rulebook.validation import read_rule
from paradox_desk.rules.rulebook.paradigm import Distance, Trait
from paradox_desk.rules.rulebook.rule import Option, Rule, find, require
from paradox_desk.rules.rulebook.rulebook import Rulebook


def new_key(section: RulebookSection, name: str) -> str:
    """Its random end keeps it apart from other tables' keys, and from any later release's."""
    words = re.findall("[a-z0-9]+", name.lower())
    return f"{section.noun.lower()}.{'_'.join(words)[:40] or 'own'}_{uuid4().hex[:6]}"


def exclusions(option: Option, table: tuple[Option, ...]) -> tuple[str, ...]:
    """An exclusion holds both ways, whichever of the two states it."""
    return tuple(other.key for other in table if option.clashes_with(other))


def revised(
    rulebook: Rulebook, section: RulebookSection, key: str, typed: Mapping[str, Any]
) -> Rulebook:
    """Change a rule's fields, or add it if the key is new. `excludes` counts both ways."""
    rules = section.rules(rulebook)
    before = find(rules, key)
    rule = read_rule(section, {**(vars(before) if before else {}), **typed, "key": key}, key)
    if isinstance(rule, Option) and "excludes" in typed:
        stated_there = {other.key for other in rules if key in other.excludes}
        for other in rules:
            if other.key in stated_there and other.key not in rule.excludes:
                kept = tuple(each for each in other.excludes if each != key)
                rulebook = with_rule(rulebook, section, replace(other, excludes=kept))
        rule = replace(rule, excludes=tuple(k for k in rule.excludes if k not in stated_there))
    return with_rule(rulebook, section, rule)


def with_rule(rulebook: Rulebook, section: RulebookSection, rule: Rule) -> Rulebook:
    by_key = {each.key: each for each in section.rules(rulebook)}
    rules: list[Any] = list({**by_key, rule.key: rule}.values())
    if isinstance(rule, Distance):
        rules.sort(key=lambda distance: distance.metres)
    return section.filled(rulebook, rules)


def with_retired(rulebook: Rulebook, key: str, retired: bool, started_from: Rulebook) -> Rulebook:
    section = section_of(rulebook, key)
    rule, original = require(section.rules(rulebook), key), started_from.rule(key)
    if isinstance(original, Trait) and not retired:
        lowest, ordinary = (min(at, rule.highest) for at in (original.lowest, original.ordinary))
        rule = replace(rule, lowest=lowest, ordinary=ordinary)
    return with_rule(rulebook, section, replace(rule, retired=retired))


def reset(rulebook: Rulebook, key: str, to: Rulebook) -> Rulebook:
    """Give a rule back as `to` has it. One that is not there is taken out."""
    section, original = section_of(rulebook, key), to.rule(key)
    if original is None:
        return section.filled(rulebook, (r for r in section.rules(rulebook) if r.key != key))
    return with_rule(rulebook, section, original)


def can_reorder(section: RulebookSection) -> bool:
    return bool(section.noun) and section.kind is not Distance and section.name != "principles"


def swapped(rulebook: Rulebook, first: str, second: str) -> Rulebook:
    section, other = section_of(rulebook, first), {first: second, second: first}
    rules = section.rules(rulebook)
    return section.filled(rulebook, (require(rules, other.get(r.key, r.key)) for r in rules))


def is_reordered(section: RulebookSection, before: Rulebook, after: Rulebook) -> bool:
    """Whether the items that both have are in another order."""
    old, new = ([rule.key for rule in section.rules(each)] for each in (before, after))
    return [key for key in old if key in new] != [key for key in new if key in old]


def in_order_of(rulebook: Rulebook, section: RulebookSection, model: Rulebook) -> Rulebook:
    """Items that the model lacks keep their places."""
    rules = section.rules(rulebook)
    shared = [found for each in section.rules(model) if (found := find(rules, each.key))]
    ordered = iter(shared)
    return section.filled(rulebook, (next(ordered) if r in shared else r for r in rules))
