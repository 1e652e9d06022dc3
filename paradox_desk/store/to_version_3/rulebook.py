"""A version 2 rulebook becomes the light rules, and keeps its prices and the table's changes.

- A field that the light rules changed takes its new value, unless the table had changed it.
- New settings and items come from the default.
- A setting that no longer exists is taken out, and reported.

It reads today's default, which must be frozen for it, as version 2's is, before that next changes.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from paradox_desk.rules.rulebook.shapes import NO_LIMIT
from paradox_desk.store.default_rulebook import as_shipped
from paradox_desk.store.to_version_2.rulebook import HELD_IN, Raw, second_default

NOTE_ID = "dropped-settings"
NOTE_NAME = "Settings that the rules no longer have"
_KEPT_BY_VERSION_1 = {"effect.protect": "amount", "stored_use_limit": "value"}
"""The light rules need these figures, which campaigns of the first release never took."""


@dataclass(frozen=True)
class DroppedSetting:
    name: str
    value: str
    was_changed: bool = True
    section: str = ""


class LightRules:
    """Upgrades parsed JSON or TOML. What differs from `started_from` is the table's own.

    Whatever is not shaped like a rule is left for validation.
    """

    def __init__(self, started_from: object) -> None:
        self._base = _by_key(second_default()) | _by_key(started_from)
        self._old, self._new = _by_key(second_default()), _by_key(as_shipped())
        self.dropped: list[DroppedSetting] = []

    def upgraded(self, rulebook: object) -> object:
        if not isinstance(rulebook, dict):
            return rulebook
        return {
            game: self._game(held, second_default()[game], as_shipped()[game])
            if game in as_shipped() and isinstance(held, dict)
            else held
            for game, held in rulebook.items()
        }

    def _game(self, ours: Raw, old: Raw, new: Raw) -> Raw:
        game: Raw = {}
        for name, held in ours.items():
            if name not in old:
                game[name] = held
            elif name not in new:
                self._drop(name, held, old[name])
            elif isinstance(old[name], dict):
                game[name] = self._rule(held, name) if isinstance(held, dict) else held
            else:
                game[name] = self._list(held, old[name], new[name]) if _is_list(held) else held
        if _is_list(game.get("modifiers")):
            spans = _value(ours.get("lasting_minutes", old["lasting_minutes"]))
            game["modifiers"] = [self._until_ended(each, spans) for each in game["modifiers"]]
        # A file of a few rules leaves all the others as they are, the new ones too.
        if ours.keys() >= old.keys():
            return {name: held for name, held in new.items() if name not in old} | game
        return game

    def _list(self, ours: list[Raw], old: list[Raw], new: list[Raw]) -> list[Raw]:
        rules = [self._rule(e, str(e.get("key"))) for e in ours if not self._is_withdrawn(e)]
        # The table may have made its own item of that name, and a list holds each name once.
        names, place = {str(each.get("name")).casefold() for each in rules}, 0
        for rule in new:
            if rule["key"] in _keys(rules):
                place = _keys(rules).index(rule["key"]) + 1
            elif rule["key"] not in self._old and rule["name"].casefold() not in names:
                rules.insert(place, rule)
                place += 1
        if _keys(ours) == _keys(old) and set(_keys(rules)) <= set(_keys(new)):
            rules.sort(key=lambda each: _keys(new).index(each["key"]))
        return rules

    def _is_withdrawn(self, ours: Raw) -> bool:
        """An item that the default has lost stays only if the table made it its own."""
        key = str(ours.get("key"))
        if key in self._new or key not in self._old:
            return False
        return bool(ours.get("retired")) or _agree(ours, self._base[key], "name", "text")

    def _rule(self, ours: Raw, key: str) -> Raw:
        base, old, new = (each.get(key, {}) for each in (self._base, self._old, self._new))
        rule = {field: value for field, value in ours.items() if field != "ready_points"}
        if "ready_points" in ours and not _agree(ours, base, "ready_points"):
            name = f"{ours.get('name')}: points a level when ready"
            self.dropped.append(DroppedSetting(name, _said(ours["ready_points"])))
        if ours.get("behaviour") in ("summon", "flight") and not ours.get("amount"):
            rule["amount"] = self._new[f"effect.{ours['behaviour']}"]["amount"]
        if not (old and new):
            return rule
        changed = {field for field in (*old, *new) if not _agree(old, new, field)}
        taken = {field for field in changed if _agree(ours, base, field)}
        if (field := _KEPT_BY_VERSION_1.get(key)) and field in ours and _agree(ours, base, field):
            taken.add(field)
        if "amount" in changed - taken and "scale" in taken:  # It counted in the old scale's units.
            name = f"{ours.get('name')}: amount a level"
            self.dropped.append(DroppedSetting(name, _said(ours.get("amount", 0))))
            taken.add("amount")
        taken -= {"levels", "excludes", "ready_points"}
        if ours.get("origin") == "table":
            taken -= {"origin", "note"}
        rule |= {field: new.get(field, 0 if field == "amount" else "") for field in taken}
        if "excludes" in changed and isinstance(held := ours.get("excludes", []), list):
            known = (*held, *old.get("excludes", ()))
            rule["excludes"] = [*held, *(e for e in new.get("excludes", ()) if e not in known)]
        return rule

    def _until_ended(self, modifier: Raw, spans: object) -> Raw:
        """Lasting's new level is the one past its last span."""
        levels = modifier.get("levels")
        if not (isinstance(levels, list) and isinstance(spans, list)):
            return modifier
        if modifier.get("behaviour") != "lasting" or len(levels) != len(spans):
            return modifier
        return modifier | {"levels": [*levels, self._new["modifier.lasting"]["levels"][-1]]}

    def _drop(self, section: str, ours: object, old: Raw | list[Raw]) -> None:
        if isinstance(old, dict):
            base = self._base[old["key"]]
            rule = ours if isinstance(ours, dict) else {"value": ours}
            self._report(section, base | rule, base, "value")
        elif isinstance(ours, list) and _is_list(ours):
            for each in ours:
                self._report(section, each, self._base.get(str(each.get("key")), {}), "difficulty")

    def _report(self, section: str, ours: Raw, base: Raw, figure: str) -> None:
        value = _said(ours.get(figure))
        was_changed = value != _said(base.get(figure)) or not _agree(ours, base, "name", "text")
        if ours.get("text") and not _agree(ours, base, "text"):
            value += f" ({ours['text']})"
        self.dropped.append(DroppedSetting(str(ours.get("name")), value, was_changed, section))


def with_light_rules(records: Raw) -> Raw:
    """Stored JSON, in lists by kind, with its rulebooks upgraded and a note of what they lost."""
    match records.get("TableRules"):
        case [{"started_from": started_from}]:
            rules = LightRules(started_from)
        case _:
            rules = LightRules(second_default())
    upgraded = dict(records)
    for name, fields in HELD_IN.items():
        if _is_list(records.get(name)):
            upgraded[name] = [
                each | {field: rules.upgraded(each[field]) for field in fields if field in each}
                for each in records[name]
            ]
    lost = dict.fromkeys(f"- {e.name}: {e.value}" for e in rules.dropped if e.was_changed)
    if lost and isinstance(entries := records.get("Entry", []), list):
        text = "\n".join(("This table had changed these, which are gone:", "", *lost))
        note = {"id": NOTE_ID, "kind": "note", "name": NOTE_NAME, "text": text, "secret": True}
        upgraded["Entry"] = [*entries, note]
    return upgraded


def _by_key(rulebook: object) -> dict[str, Raw]:
    return {str(rule.get("key")): rule for rule in _rules_in(rulebook)}


def _rules_in(held: object) -> Iterator[Raw]:
    if isinstance(held, dict) and "key" in held:
        yield held
    elif isinstance(held, dict | list):
        for each in held.values() if isinstance(held, dict) else held:
            yield from _rules_in(each)


def _is_list(held: object) -> bool:
    return isinstance(held, list) and all(isinstance(each, dict) for each in held)


def _keys(rules: list[Raw]) -> list[str]:
    return [str(each.get("key")) for each in rules]


def _value(setting: object) -> object:
    return setting.get("value") if isinstance(setting, dict) else setting


def _agree(first: Raw, second: Raw, *fields: str) -> bool:
    """A field that is left out is empty."""
    return all(_said(first.get(e) or None) == _said(second.get(e) or None) for e in fields)


def _said(value: Any) -> str:
    """One wording for a figure, whether JSON or TOML held it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = NO_LIMIT if value is None else str(value)
    if text.replace(".", "", 1).isdecimal():
        with suppress(ValueError):
            return str(Fraction(text))
    return text
