"""Reaches every piece of users' text, or every number, in a value, however deeply it is held."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from functools import cache
from typing import Any, TypeVar, cast

T = TypeVar("T")
_KEYS = {
    "id",
    "entry_id",
    "sheet",
    "rule",
    "key",
    "owner",
    "picture",
    "date",
    "weapons",
    "duty",
    "faction",
    "condition",
    "second_condition",
}


@cache
def text_fields(kind: Any) -> list[str]:
    return [part.name for part in fields(kind) if part.name not in _KEYS]


def strings_in(value: Any) -> Iterator[str]:
    return found_in(value, str)


def found_in(value: Any, kind: type[T]) -> Iterator[T]:
    if isinstance(value, kind) and not isinstance(value, Enum):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from found_in(item, kind)
    elif is_dataclass(value):
        for name in text_fields(value.__class__):
            yield from found_in(getattr(value, name), kind)


def with_strings(value: T, change: Callable[[str], str]) -> T:
    if isinstance(value, str) and not isinstance(value, Enum):
        return cast("T", change(value))
    if isinstance(value, tuple):
        return cast("T", tuple(with_strings(item, change) for item in value))
    if is_dataclass(value) and not isinstance(value, type):
        names = text_fields(value.__class__)
        parts = {name: with_strings(getattr(value, name), change) for name in names}
        return replace(value, **parts)
    return value
