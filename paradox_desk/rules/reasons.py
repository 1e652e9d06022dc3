"""The values with which a result explains itself."""

from collections.abc import Iterable
from dataclasses import dataclass

from paradox_desk.base.numbers import signed


@dataclass(frozen=True)
class Ref:
    """An entry, by the name that it had at the time. Something with no entry has no id."""

    name: str
    id: str = ""


@dataclass(frozen=True)
class Line:
    """One term of a sum, with the key of the rule behind it.

    `sheet` is the id of the character whose sheet the term reveals, so that it can be kept
    from players while that sheet is secret.
    """

    label: str
    amount: int
    rule: str = ""
    sheet: str = ""


@dataclass(frozen=True)
class Words:
    """Text taken from a sheet or a build, and so as secret as the one whose id is `sheet`."""

    text: str = ""
    sheet: str = ""


@dataclass(frozen=True)
class Problem:
    """A rule that a build breaks. It is shown, and never stops anything being saved."""

    text: str
    rule: str = ""


def total(lines: Iterable[Line]) -> int:
    return sum(line.amount for line in lines)


def itemised(lines: Iterable[Line]) -> str:
    return ", ".join(f"{line.label} {signed(line.amount)}" for line in lines)
