"""The one gate that a rulebook passes, whether it was typed, filed as TOML or imported as JSON."""

from collections.abc import Collection, Mapping
from dataclasses import MISSING, fields, is_dataclass, replace
from functools import lru_cache
from typing import Any

from paradox_desk.base.likeness import most_like
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.rulebook.consistency import BadRule, faults
from paradox_desk.desk.rulebook.origins import attributed
from paradox_desk.desk.rulebook.sections import COMMON, SECTIONS, RulebookSection
from paradox_desk.rules.rulebook.paradigm import Trait
from paradox_desk.rules.rulebook.rule import Rule, RuleOrigin
from paradox_desk.rules.rulebook.rulebook import GAMES, Rulebook
from paradox_desk.rules.rulebook.schema import MOST_ITEMS, Field
from paradox_desk.store.default_rulebook import default_rulebook
from paradox_desk.store.records.entries import TableRules
from paradox_desk.store.records.fields import strings_in
from paradox_desk.text import links_in, secret_spans


def checked_rulebook(given: object, into: TableRules | None = None) -> Rulebook:
    """A valid rulebook, from a Rulebook or from parsed TOML or JSON. Or else a Refusal.

    It is to replace the rulebook of `into`, or the default. A setting or a whole list that it
    leaves out stays as it is there, and an item that it leaves out of a list is kept, retired.
    """
    rulebook = current = into.rulebook if into else default_rulebook()
    games = _table(given, "rulebook")
    _require_known(games, GAMES, "rulebook")
    if not any(games.values()):
        raise Refusal("It holds no rules: there is nothing under “paradox” or “paradigm”.")
    for game, parts in games.items():
        _require_known(_table(parts, game), [each.name for each in fields(GAMES[game])], game)
        changed: dict[str, Any] = {}
        for name, held in _table(parts, game).items():
            section = SECTIONS[f"{game}.{name}"]
            read = _read_list if section.is_list else _read_single
            changed[name] = section.held(read(section, held, section.rules(current)))
        rulebook = replace(rulebook, **{game: replace(getattr(rulebook, game), **changed)})
    if fault := next(faults(rulebook), None):
        raise fault
    return attributed(rulebook, into.started_from if into else current)


def read_rule(section: RulebookSection, given: Mapping[str, Any], where: str) -> Rule:
    """One rule by itself. `where` names it, should its key be at fault."""
    key = _read(COMMON["key"], given.get("key"), where)
    declared = {each.name: each.default for each in fields(section.kind)}
    _require_known(given, declared, key)
    values: dict[str, Any] = {"key": key, "origin": RuleOrigin.TABLE}
    for field in (*section.fields, COMMON["retired"]):
        if field.name in given:
            values[field.name] = _read(field, given[field.name], key)
        elif declared[field.name] is MISSING:
            raise BadRule(key, field.name, f"It is missing, and must be {field.shape.allows}.")
    if given.get("excludes") and "excludes" not in values:
        raise BadRule(key, "excludes", "Only toolkit parts, markups and discounts can exclude.")
    return _settled(section.kind(**values))


def _read_single(section: RulebookSection, given: object, current: tuple[Rule, ...]) -> list[Rule]:
    [now] = current
    is_table = isinstance(given, Mapping) or is_dataclass(given)
    parts = _table(given, section.path) if is_table else {"value": given}
    rule = read_rule(section, {**vars(now), **parts}, section.path)
    if rule.key != now.key:
        raise BadRule(section.path, "key", f"Keys are permanent, and this one is “{now.key}”.")
    editable = (field.name for field in (*section.fields, COMMON["retired"]))
    return [replace(now, **{name: getattr(rule, name) for name in editable})]


def _read_list(section: RulebookSection, given: object, current: tuple[Rule, ...]) -> list[Rule]:
    if not isinstance(given, list | tuple):
        raise BadRule(section.path, "", f"It must be a list, each item under [[{section.path}]].")
    _require_room(section, len(given))
    places = (f"{section.path} item {number}" for number in range(1, len(given) + 1))
    rules = [
        read_rule(section, _table(item, where), where)
        for item, where in zip(given, places, strict=True)
    ]
    keys = {rule.key for rule in rules}
    # A key that was retyped would retire its item, and add a twin that no sheet holds.
    left_out = {rule.key.lower(): rule.key for rule in current if rule.key not in keys}
    for rule in rules:
        if meant := left_out.get(rule.key.lower().strip(".")):
            raise BadRule(rule.key, "key", f"Keys are permanent, and this one is “{meant}”.")
    rules += [
        _settled(replace(rule, retired=section.can_retire(rule.key)))
        for rule in current
        if rule.key not in keys
    ]
    _require_room(section, len(rules))
    return rules


def _settled(rule: Rule) -> Rule:
    """Nobody starts with a retired attribute or skill, and whoever has it can drop it."""
    if isinstance(rule, Trait) and rule.retired:
        return replace(rule, lowest=0, ordinary=0)
    return rule


def _read(field: Field, given: object, key: str) -> Any:
    try:
        value = field.shape.read(given)
    except Refusal as refusal:
        raise BadRule(key, field.name, str(refusal)) from None
    for text in strings_in(value):
        if held := _not_for_players(text):
            raise BadRule(key, field.name, f"Players can read every rule, so it cannot hold {held}")
    return value


@lru_cache(maxsize=2048)  # Every rule is read again whenever one changes.
def _not_for_players(text: str) -> str:
    if secret_spans(text):
        return "a secret passage (%%, <!-- or [!secret]). Keep the secret in a note."
    return "a [[link]], which might name a secret entry." if any(links_in(text)) else ""


def _table(given: object, where: str) -> Mapping[str, Any]:
    if isinstance(given, Mapping):
        return given
    if is_dataclass(given):
        return {each.name: getattr(given, each.name) for each in fields(given)}
    raise BadRule(where, "", "It must be a table of names and values.")


def _require_room(section: RulebookSection, count: int) -> None:
    if count > MOST_ITEMS:
        reason = f"A list holds up to {MOST_ITEMS} items, retired ones included, not {count}."
        raise BadRule(section.path, "", reason)


def _require_known(given: Mapping[str, Any], known: Collection[str], where: str) -> None:
    for name in given:
        if name not in known:
            alike = most_like(str(name)[:80].lower(), known)
            advice = f"Is “{alike}” meant?" if alike else "It may be from a newer release."
            raise BadRule(where, str(name)[:80], f"Nothing here has that name. {advice}")
