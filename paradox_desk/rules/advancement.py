"""Advancement, a house rule of both games: what a character earns, and what it is spent on.

Nothing records a purchase. A sheet is tallied as each play session begins, and what was spent in
a session is the difference from one tally to the next.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from paradox_desk.base.numbers import counted
from paradox_desk.rules.events import Event
from paradox_desk.rules.reasons import Line

MOST_AWARDED = 999


class Unit(StrEnum):
    """An Agent earns advances, and an Actor points."""

    ADVANCE = "advance"
    POINT = "point"

    def of(self, amount: int) -> str:
        return counted(amount, self.value)


@dataclass(frozen=True)
class Award:
    """`session` is 0 before the first play session."""

    amount: int
    reason: str
    session: int = 0


@dataclass(frozen=True)
class Holding:
    """What one part of a sheet costs: all that comes under a rule, or the FX whose id is `sheet`.

    It has none of the sheet's words, so an old one cannot tell what has since been made secret.
    One that is `secret` is the share that players could not see at the time.
    """

    rule: str
    cost: int
    level: int = 0
    sheet: str = ""
    secret: bool = False


@dataclass(frozen=True)
class Tally:
    """The sheet as it stood when a play session began, or else at its first award."""

    session: int
    holdings: tuple[Holding, ...] = ()


@dataclass(frozen=True)
class Purchase:
    before: Holding
    after: Holding

    @property
    def cost(self) -> int:
        return self.after.cost - self.before.cost


@dataclass(frozen=True)
class Account:
    """A play session, with the time until the next."""

    session: int
    brought_forward: int
    awards: tuple[Award, ...]
    purchases: tuple[Purchase, ...]

    @property
    def left(self) -> int:
        earned = sum(each.amount for each in self.awards)
        return self.brought_forward + earned - sum(each.cost for each in self.purchases)


@dataclass(frozen=True, kw_only=True)
class Awarded(Event):
    """`award` is labelled with its reason. One that is `withdrawn` has been taken back."""

    award: Line
    unit: Unit
    withdrawn: bool = False


def cost_of(holdings: Sequence[Holding]) -> int:
    return sum(each.cost for each in holdings)


def accounts(
    budget: int, awards: Sequence[Award], tallies: Sequence[Tally], now: Sequence[Holding]
) -> Iterator[Account]:
    """Oldest first, for each session in which anything was earned or spent."""
    began = {each.session: each.holdings for each in tallies}
    starts = sorted(began)
    ended = dict(zip(starts, [*(began[each] for each in starts[1:]), now], strict=False))
    left = budget - cost_of(began[starts[0]] if starts else now)
    for session in sorted({*starts, *(each.session for each in awards)}):
        earned = tuple(each for each in awards if each.session == session)
        changes = _differences(began.get(session, ()), ended.get(session, ()))
        bought = tuple(each for each in changes if each.cost)
        if earned or bought:
            yield (account := Account(session, left, earned, bought))
            left = account.left


def with_secrets_apart(whole: Sequence[Holding], shown: Sequence[Holding]) -> tuple[Holding, ...]:
    """What players see of a sheet, and then the rest of it."""
    rest = (
        replace(e.after, cost=e.cost, level=e.after.level - e.before.level, secret=True)
        for e in _differences(shown, whole)
    )
    return (*shown, *rest)


def _differences(before: Sequence[Holding], after: Sequence[Holding]) -> Iterator[Purchase]:
    for rule, sheet in dict.fromkeys((each.rule, each.sheet) for each in (*after, *before)):
        parts = (
            [e for e in side if (e.rule, e.sheet) == (rule, sheet)] for side in (before, after)
        )
        old, new = (Holding(rule, cost_of(it), sum(e.level for e in it), sheet) for it in parts)
        if old != new:
            yield Purchase(old, new)
