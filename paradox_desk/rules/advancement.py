"""Advancement, a house rule of both games: what a character earns, and what it is spent on.

Nothing records a purchase. A sheet is tallied as each play session begins, and what was spent in
a session is the difference from one tally to the next.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from paradox_desk.rules.events import Event
from paradox_desk.rules.numbers import counted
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
    """

    rule: str
    cost: int
    level: int = 0
    sheet: str = ""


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
    """A play session, with the time until the next. `left` is what there then was to spend."""

    session: int
    awards: tuple[Award, ...]
    purchases: tuple[Purchase, ...]
    left: int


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
        bought = tuple(_purchases(began.get(session, ()), ended.get(session, ())))
        left += sum(each.amount for each in earned) - sum(each.cost for each in bought)
        if earned or bought:
            yield Account(session, earned, bought, left)


def _purchases(before: Sequence[Holding], after: Sequence[Holding]) -> Iterator[Purchase]:
    old, new = ({(each.rule, each.sheet): each for each in side} for side in (before, after))
    for key in new | old:
        nothing = Holding(key[0], 0, sheet=key[1])
        if (purchase := Purchase(old.get(key, nothing), new.get(key, nothing))).cost:
            yield purchase
