"""How two rulebooks differ, in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from paradox_desk.desk.rulebook.editing import can_reorder, is_reordered
from paradox_desk.desk.rulebook.sections import SECTIONS, RulebookSection, listed_in
from paradox_desk.desk.rulebook.wording import headline, name_of
from paradox_desk.rules.rulebook.rule import Rule, RuleOrigin
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.rulebook.schema import Field


@dataclass(frozen=True)
class RuleDifference:
    """One thing in which two rulebooks differ.

    `key` is the rule's, or the path of a list whose order differs.
    """

    key: str
    name: str
    what: str
    old: str
    new: str


def differences(before: Rulebook, after: Rulebook) -> list[RuleDifference]:
    found: list[RuleDifference] = []
    for section in SECTIONS.values():
        if section.rules(before) == section.rules(after):
            continue
        for rule in section.rules(after):
            found += _of_rule(section, rule, before, after)
        if can_reorder(section) and is_reordered(section, before, after):
            old, new = (", ".join(r.name for r in section.rules(each)) for each in (before, after))
            found.append(RuleDifference(section.path, section.heading.title, "Order", old, new))
    return found


def _of_rule(
    section: RulebookSection, rule: Rule, before: Rulebook, after: Rulebook
) -> Iterator[RuleDifference]:
    was = before.rule(rule.key)
    if was is None:
        figure = " ".join(headline(section, rule, after)).strip()
        yield RuleDifference(rule.key, rule.name, f"New {section.noun}", "", figure or "added")
        return
    if was.retired != rule.retired:
        old, new = ("retired" if each.retired else "in use" for each in (was, rule))
        yield RuleDifference(rule.key, rule.name, "Use", old, new)
    for field in section.fields:
        old_value, new_value = getattr(was, field.name), getattr(rule, field.name)
        if old_value != new_value:
            old = _shown(section, field, old_value, before)
            new = _shown(section, field, new_value, after)
            yield RuleDifference(rule.key, rule.name, field.label, old, new)
    if RuleOrigin.TABLE not in (was.origin, rule.origin):
        if was.origin is not rule.origin:
            yield RuleDifference(rule.key, rule.name, "Origin", was.origin.label, rule.origin.label)
        if was.note != rule.note:
            yield RuleDifference(rule.key, rule.name, "Note", was.note, rule.note)


def _shown(section: RulebookSection, field: Field, value: Any, rulebook: Rulebook) -> str:
    if listed_in(field.shape, section.game):
        keys = value if isinstance(value, tuple) else (value,)
        return ", ".join(name_of(key, rulebook) for key in keys) or "none"
    text = field.shape.shown(value)
    return (text.replace("\n", ", ") if isinstance(value, tuple) else text) or "none"
