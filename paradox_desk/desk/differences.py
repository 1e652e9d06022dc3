"""Puts a value, or the difference between two, into words."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import partial
from typing import Any

from paradox_desk.base.numbers import plain
from paradox_desk.rules.characters.actor import Level
from paradox_desk.rules.characters.fx import EffectPick, modifier_label
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.rulebook.paradigm import Modifier
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.records.entries import Fact, Label

_LONGEST = 400


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f"“{text[:_LONGEST]}…”" if len(text) > _LONGEST else f"“{text}”" if text else ""


def field_label(name: str) -> str:
    return name.replace("_", " ").capitalize().replace(" qi", " Qi")


def worded(value: Any, rulebook: Rulebook, typed: Callable[[str], str] = quoted) -> str:
    """A value as it reads within a sentence. `typed` sets off what a person wrote."""
    say = partial(worded, rulebook=rulebook, typed=typed)
    if isinstance(value, tuple):
        return ", ".join(map(say, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Enum):
        return str(getattr(value, "label", value.value))
    if isinstance(value, str):
        rule = rulebook.rule(value) if "." in value else None
        return rule.name if rule else typed(value)
    if not is_dataclass(value):
        return str(value)
    first, *rest = (part for part in fields(value) if part.compare)
    more = []
    for part in rest:
        held, name = getattr(value, part.name), part.name.replace("_", " ")
        if isinstance(held, str):
            more.append(say(held))
        elif held != part.default or (part.default is not False and hasattr(value, "name")):
            more.append(name if held is True else f"{name} {say(held)}")
    said = ", ".join(filter(None, more))
    return say(getattr(value, first.name)) + (f" ({said})" if said else "")


def in_full(value: Any, rulebook: Rulebook) -> str:
    """A value as it reads alone, beside another version of it: uncut, and a line to an item."""
    if value is None:
        return ""
    if isinstance(value, tuple):
        return "\n".join(in_full(each, rulebook) for each in value)
    if isinstance(value, Fact | Label):
        details = ", ".join(_details(value))
        return f"{value.text} ({details})" if details else value.text
    if isinstance(value, Pick) and isinstance(rule := rulebook.rule(value.key), Modifier):
        return modifier_label(rule, value)
    if isinstance(value, Level | EffectPick):
        said = f"{worded(value.key, rulebook)} {value.level}"
        if isinstance(value, EffectPick) and value.custom_qi != EffectPick.custom_qi:
            said += f", at {value.custom_qi} Qi"
        if isinstance(value, EffectPick) and value.detail:
            said += f": {value.detail}"
        return said
    return worded(value, rulebook, typed=str)


def changes(label: str, old: Any, new: Any, rulebook: Rulebook) -> Iterator[str]:
    """A line for each part that differs, such as "Gear: “rope” → “knife”"."""
    if old == new:
        return
    if isinstance(old, tuple) and any(isinstance(each, Level) for each in (*old, *new)):
        yield from _levels(old, new, rulebook)
    elif isinstance(old, tuple):
        yield from _item_changes(label, old, new, rulebook)
    elif is_dataclass(old):
        for name in (part.name for part in fields(old) if part.compare):
            yield from changes(field_label(name), getattr(old, name), getattr(new, name), rulebook)
    else:
        was, now = (worded("" if e is None else e, rulebook) or "nothing" for e in (old, new))
        yield f"{label}: {was} → {now}"


def _levels(old: tuple[Level, ...], new: tuple[Level, ...], rulebook: Rulebook) -> Iterator[str]:
    before, after = ({each.key: each.level for each in side} for side in (old, new))
    for key in before | after:
        trait = rulebook.rule(key)
        usual = getattr(trait, "ordinary", 0)
        if (was := before.get(key, usual)) != (now := after.get(key, usual)):
            yield f"{trait.name if trait else key}: {plain(was)} → {plain(now)}"


def _item_changes(
    label: str, old: tuple[Any, ...], new: tuple[Any, ...], rulebook: Rulebook
) -> Iterator[str]:
    say = partial(worded, rulebook=rulebook)

    def called(item: Any) -> Any:
        return getattr(item, "key", None) or getattr(item, "name", item)

    gone, come = (
        [each for each in old if each not in new],
        [each for each in new if each not in old],
    )
    if not (gone or come):
        yield f"{label}: reordered" if len(old) == len(new) else f"{label}: {len(old)} → {len(new)}"
    for item in come:
        if was := next((each for each in gone if called(each) == called(item)), None):
            gone.remove(was)
            title = say(called(item))
            for said in changes("", was, item, rulebook):
                yield f"{label}, {title}: {said[0].lower()}{said[1:].replace(':', '', 1)}"
        else:
            yield f"{label}: added {say(item)}"
    yield from (f"{label}: removed {say(item)}" for item in gone)


def _details(value: Fact | Label) -> Iterator[str]:
    if isinstance(value, Fact):
        if value.boxes:
            yield f"{value.ticked} of {value.boxes}"
        if value.date:
            yield value.date
        if value.contested:
            yield "contested"
    if value.secret:
        yield "secret"
