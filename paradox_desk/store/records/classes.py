"""Every class of record and of event that a campaign can hold."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import TypeVar

from paradox_desk.rules.events import Event, Rolled
from paradox_desk.store.records.entries import Build, Local, Record

T = TypeVar("T")
_HOMES = ("paradox_desk.rules", "paradox_desk.store.records")


def record_classes() -> tuple[type[Record], ...]:
    """Those that an export can hold."""
    return tuple(kind for kind in stored_classes(Record) if not issubclass(kind, Local))


def local_classes() -> tuple[type[Local], ...]:
    return stored_classes(Local)


def event_classes() -> tuple[type[Event], ...]:
    return stored_classes(Event)


def stored_classes(base: type[T]) -> tuple[type[T], ...]:
    _import_homes()
    found = {
        kind.__name__: kind
        for kind in subclasses(base)
        if kind.__module__.startswith(_HOMES) and kind not in (Build, Rolled)
    }
    return tuple(found[name] for name in sorted(found))


@cache
def _import_homes() -> None:
    """A class is not known as a subclass until its module has been imported."""
    for home in _HOMES:
        for module in walk_packages(import_module(home).__path__, f"{home}."):
            import_module(module.name)


def subclasses(base: type[T]) -> Iterator[type[T]]:
    for kind in base.__subclasses__():
        yield kind
        yield from subclasses(kind)
