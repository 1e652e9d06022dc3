"""Stored JSON for any value, derived from its one definition."""

from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

T = TypeVar("T")


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def adapter(shape: type[T]) -> TypeAdapter[T]:
    return cast("TypeAdapter[T]", _adapter(cast("Any", shape)))


def to_json(value: object) -> str:
    return adapter(type(value)).dump_json(value).decode()


def from_json(shape: type[T], text: str) -> T:
    return adapter(shape).validate_json(text)
