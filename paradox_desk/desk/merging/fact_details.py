"""The three-way merge of what a fact has beside its words: a clock's boxes, and a date."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from paradox_desk.base.likeness import most_like
from paradox_desk.store.records.entries import Fact
from paradox_desk.store.records.secret_parts import gist
from paradox_desk.text import HIDDEN

_DETAILS = ("boxes", "ticked", "date")
WasAs = Callable[[str, list[str]], bool]
"""Whether the base had this run at this path."""


def detail_runs(facts: Sequence[Fact]) -> Iterator[tuple[str, list[str]]]:
    """For a fingerprint. An ordinary fact adds nothing to it."""
    held = ((each, name) for each in facts for name in _DETAILS if getattr(each, name))
    return iter({_path(each, name): _run(each, name) for each, name in held}.items())


def with_details(
    merged: Sequence[Fact], ours: Sequence[Fact], theirs: Sequence[Fact], was_as: WasAs
) -> Iterator[tuple[Fact, Fact | None]]:
    """Each merged fact with the details of whoever changed them.

    Where both did, ours stay, and the file's fact comes with it as a conflict.
    """
    here, there = ({_key(each): each for each in side} for side in (ours, theirs))
    kept = {_key(each) for each in merged}
    for fact in merged:
        mine, other = _like(fact, here, kept), _like(fact, there, kept)
        if not (mine and other):
            yield fact, None
            continue
        details: dict[str, Any] = {}
        clash = None
        for name in _DETAILS:
            paths = {_path(each, name) for each in (mine, other)}
            ours_stood, theirs_stood = (_stood(each, name, paths, was_as) for each in (mine, other))
            details[name] = getattr(other if ours_stood else mine, name)
            if not (ours_stood or theirs_stood or _run(mine, name) == _run(other, name)):
                clash = other
        details["ticked"] = min(details["ticked"], details["boxes"])
        yield replace(fact, **details), clash


def _stood(fact: Fact, name: str, paths: set[str], was_as: WasAs) -> bool:
    """A fact that was reworded has its base under one of its two wordings."""
    run = _run(fact, name)
    return (any if run else all)(was_as(path, run) for path in paths)


def _like(fact: Fact, side: dict[str, Fact], kept: set[str]) -> Fact | None:
    """The same fact, or else one with details that it is a rewording of."""
    if _key(fact) in side:
        return side[_key(fact)]
    gone = [key for key, each in side.items() if key not in kept and (each.boxes or each.date)]
    closest = most_like(_key(fact), gone)
    return None if closest is None else side[closest]


def _key(fact: Fact) -> str:
    """The same in a players' copy."""
    return gist(fact.text.replace(HIDDEN, "[[hidden]]")) or fact.text


def _path(fact: Fact, name: str) -> str:
    return f".facts/{_key(fact)}.{name}"


def _run(fact: Fact, name: str) -> list[str]:
    return [str(value)] if (value := getattr(fact, name)) else []
