"""Puts a value, or the difference between two, into words."""

from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

from paradox_desk.rules.rulebook.rulebook import Rulebook

_LONGEST = 400


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f"“{text[:_LONGEST]}…”" if len(text) > _LONGEST else f"“{text}”" if text else ""


def worded(value: Any, rulebook: Rulebook) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Enum):
        return str(getattr(value, "label", value.value))
    if isinstance(value, str):
        rule = rulebook.rule(value) if "." in value else None
        return rule.name if rule else quoted(value)
    if not is_dataclass(value):
        return str(value)
    first, *rest = (part for part in fields(value) if part.compare)
    more = []
    for part in rest:
        held, name = getattr(value, part.name), part.name.replace("_", " ")
        if isinstance(held, str):
            more.append(worded(held, rulebook))
        elif held != part.default or (part.default is not False and hasattr(value, "name")):
            more.append(name if held is True else f"{name} {worded(held, rulebook)}")
    said = ", ".join(filter(None, more))
    return worded(getattr(value, first.name), rulebook) + (f" ({said})" if said else "")
