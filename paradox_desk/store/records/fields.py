"""Reaches every piece of users' text, or every number, in a value, however deeply it is held."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from datetime import datetime
from enum import Enum
from fractions import Fraction
from functools import cache
from typing import Any, TypeVar, cast

T = TypeVar("T")
WORDLESS = frozenset({type(None), bool, int, float, Fraction, datetime})
"""The types that can hold no words. Any other must be taken apart, or it is an error."""
_KEYS = {
    "read",
    "secret_cast",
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
    elif type(value) in WORDLESS or isinstance(value, str | Enum):
        return
    elif isinstance(value, tuple | list | frozenset):
        for item in value:
            yield from found_in(item, kind)
    elif is_dataclass(value):
        for name in text_fields(value.__class__):
            yield from found_in(getattr(value, name), kind)
    else:
        raise unreadable(value)


def with_strings(value: T, change: Callable[[str], str]) -> T:
    if type(value) in WORDLESS or isinstance(value, Enum):
        return value
    if isinstance(value, str):
        return cast("T", change(value))
    if isinstance(value, tuple | list | frozenset):
        return cast("T", type(value)(with_strings(item, change) for item in value))
    if is_dataclass(value) and not isinstance(value, type):
        names = text_fields(value.__class__)
        parts = {name: with_strings(getattr(value, name), change) for name in names}
        return replace(value, **parts)
    raise unreadable(value)


def unreadable(value: object) -> TypeError:
    """The error for a value that might hold a secret, and so must not be passed over."""
    return TypeError(f"The text in a {type(value).__name__} cannot be reached.")
