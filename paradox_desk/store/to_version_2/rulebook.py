"""A version 1 rulebook keeps its prices, budgets and caps, and gains what the rules now need.

- A rule keeps its figures. Its wording and what it works as become the default's, unless the table
  had changed them, and so does any field that version 1 lacked.
- A new setting, list or principle comes from the default. A new item of an older list does not: it
  is offered with the rest of the new rules.
- The files in resources/rulebook/version_1 overrule the default, by key, and bring in an item that
  they name. That is how a new cap comes as "no limit".
"""

import json
import tomllib
from functools import cache
from typing import TYPE_CHECKING, Any

from paradox_desk.assets import RESOURCES
from paradox_desk.rules.rulebook.shapes import NO_LIMIT
from paradox_desk.store.default_rulebook import SUBJECTS

if TYPE_CHECKING:
    from paradox_desk.store.rows import Rows

Raw = dict[str, Any]
HELD_IN = {"TableRules": ("rulebook", "started_from"), "WaitingRules": ("rulebook", "based_on")}
_CREDIT = ("origin", "note")
_CORRECTED = ("name", "text", "asks", "behaviour", "adjustments", *_CREDIT)


def upgrade(rows: "Rows") -> None:
    from sqlmodel import select, update

    from paradox_desk.store.file.connection import Damaged
    from paradox_desk.store.file.models import RecordRow

    for name in HELD_IN:
        for body in rows.all(select(RecordRow.body).where(RecordRow.type == name)):
            try:
                record = upgraded_record(name, json.loads(body))
            except ValueError as error:
                raise Damaged(rows.path) from error
            rows.write(update(RecordRow).filter_by(type=name), [{"body": json.dumps(record)}])


def upgraded_record(name: str, record: object) -> object:
    if not isinstance(record, dict):
        return record
    return record | {each: upgraded(record[each]) for each in HELD_IN[name] if each in record}


def upgraded(rulebook: object) -> object:
    """Of parsed JSON or TOML. Whatever is not shaped like a rule is left for validation."""
    if not isinstance(rulebook, dict):
        return rulebook
    return {
        game: _game(held, released()[game], second_default()[game])
        if game in released() and isinstance(held, dict)
        else held
        for game, held in rulebook.items()
    }


@cache
def released() -> Raw:
    """The default of version 1, as it was."""
    return _read("released")


@cache
def second_default() -> Raw:
    """The default of version 2, as it was. It is "the default" throughout this module."""
    return _read("released", "version_2")


def _game(ours: Raw, old: Raw, new: Raw) -> Raw:
    if any(name in new and name not in old for name in ours):
        return ours
    game = {
        name: _section(held, old[name], new[name]) if name in old else held
        for name, held in ours.items()
        if name in new or name not in old
    }
    # A file of a few rules leaves all the others as they are, the new ones too.
    if ours.keys() >= old.keys():
        for name, held in new.items():
            if name not in old:
                game[name] = list(map(_added, held)) if isinstance(held, list) else _added(held)
    return game


def _section(ours: object, old: Any, new: Any) -> object:
    if isinstance(old, dict):
        return _rule(ours, old, new, set(old)) if isinstance(ours, dict) else ours
    if not isinstance(ours, list) or not all(isinstance(each, dict) for each in ours):
        return ours
    was, now = ({each["key"]: each for each in rules} for rules in (old, new))
    known = {field for each in old for field in each} | {"retired"}
    keys = [str(each.get("key")) for each in ours]
    rules = [
        _rule(each, was[key], now.get(key, was[key]), known) if key in was else each
        for key, each in zip(keys, ours, strict=True)
    ]
    brought = (key for key in now if key not in was and ("." not in key or key in _overrulings()))
    # The table may have made its own item of that name, and a list holds each name once.
    names = {str(each.get("name")).casefold() for each in rules}
    fresh = (key for key in brought if key not in keys and now[key]["name"].casefold() not in names)
    return rules + [_added(now[key]) for key in fresh]


def _rule(ours: Raw, old: Raw, new: Raw, known: set[str]) -> Raw:
    offered = {field: new[field] for field in new if field in _CORRECTED or field not in known}
    offered |= {field: "" for field in ("text", "note") if field in old and field not in new}
    offered |= _overrulings().get(old["key"], {})
    kept = [*_CREDIT] if ours.get("origin") == "table" else []
    if ours.get("retired") and old["key"].startswith("attribute."):
        kept.append("behaviour")  # No attribute that other rules draw on can be a retired one.
    return ours | {
        field: value
        for field, value in offered.items()
        if field not in kept and (ours.get(field) or None) == (old.get(field) or None)
    }


def _added(rule: Raw) -> Raw:
    return {**rule, **_overrulings().get(rule["key"], {})}


@cache
def _overrulings() -> dict[str, Raw]:
    return {
        key: {field: None if value == NO_LIMIT else value for field, value in fields.items()}
        for subject in SUBJECTS
        for key, fields in _read(subject).items()
    }


def _read(name: str, version: str = "version_1") -> Raw:
    return tomllib.loads((RESOURCES / "rulebook" / version / f"{name}.toml").read_text("utf-8"))
