"""A build's choices among options: the Step toolkit's parts, and an FX's modifiers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TypeVar

from paradox_desk.rules.reasons import Problem
from paradox_desk.rules.rulebook.rule import Option, find

OptionT = TypeVar("OptionT", bound=Option)


@dataclass(frozen=True)
class Pick:
    key: str
    level: int = 1
    detail: str = ""


def picked(picks: Iterable[Pick], table: Sequence[OptionT]) -> list[tuple[OptionT, Pick]]:
    """The picks that the table knows, once each, in the table's order."""
    by_key = {pick.key: pick for pick in picks}
    return [(option, by_key[option.key]) for option in table if option.key in by_key]


def take(picks: Sequence[Pick], new: Pick, table: Sequence[Option]) -> tuple[Pick, ...]:
    """Add a pick, or change it. It replaces whatever it excludes."""
    option = find(table, new.key)
    clashing = {other.key for other in table if option and option.clashes_with(other)}
    kept = [pick for pick in picks if pick.key != new.key and pick.key not in clashing]
    return tuple(sorted([*kept, new], key=lambda pick: pick.key))


def drop(picks: Sequence[Pick], key: str) -> tuple[Pick, ...]:
    return tuple(pick for pick in picks if pick.key != key)


def choice_problems(key: str, detail: str, table: Sequence[Option]) -> Iterator[Problem]:
    option = find(table, key)
    if option is None:
        yield Problem(f"“{key}” is not in this campaign's rulebook, and counts for nothing.")
        return
    if option.retired:
        yield Problem(f"{option.name} has been retired from the rulebook.", key)
    if option.asks and not detail.strip():
        yield Problem(f"{option.name}: say {option.asks}.", key)


def pick_problems(picks: Sequence[Pick], table: Sequence[Option]) -> Iterator[Problem]:
    for pick in picks:
        yield from choice_problems(pick.key, pick.detail, table)
    for (first, _), (second, _) in combinations(picked(picks, table), 2):
        if first.clashes_with(second):
            yield Problem(f"{first.name} and {second.name} exclude each other.", first.key)
