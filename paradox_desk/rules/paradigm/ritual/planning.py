"""Planning a ritual: who gives what, how long it takes, and the odds."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from paradox_desk.base.refusal import Refusal, require_range
from paradox_desk.rules.paradigm.building.pricing import difficulty_line
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rolls.tests import Test, chance_at, dice_of
from paradox_desk.rules.rulebook.rulebook import Rulebook

LONGEST_EXTRA = 1_000_000


@dataclass(frozen=True)
class Giver:
    """Someone in the circle, with a level of Ritual and the Qi that they have."""

    who: Ref
    level: int
    qi: int


@dataclass(frozen=True)
class RitualShare:
    """What one of the circle gives, over how many minutes, and under whose control."""

    giver: Giver
    qi: int
    minutes: int
    controller: Ref | None = None


@dataclass(frozen=True)
class Gathering:
    """The Master gives first; then the `circle`, all at once."""

    master: RitualShare
    circle: tuple[RitualShare, ...]
    left_out: tuple[Giver, ...]

    @property
    def minutes(self) -> int:
        return self.master.minutes + max((share.minutes for share in self.circle), default=0)


def gather(
    cost: int, master: Giver, gives: int, others: Sequence[Giver], rulebook: Rulebook
) -> Gathering:
    if master.level < 1:
        raise Refusal("A Ritual Master must have the Ritual skill.")
    if master.qi < 1:
        raise Refusal("The Ritual Master gives at least 1 Qi, and has none.")
    require_range("The Master's share", gives, 1, min(master.qi, cost))
    circle, left_out = _controlled(master, others, rulebook)
    needed, rate = cost - gives, rulebook.paradigm.ritual_qi_per_minute.value
    short = needed - sum(giver.qi for giver, _ in circle)
    if short > 0:
        sitting = f", with {len(left_out)} sitting out for want of control" if left_out else ""
        raise Refusal(f"The ritual is {short} Qi short{sitting}.")

    def given(giver: Giver, minutes: int) -> int:
        return min(giver.qi, minutes * rate * max(giver.level, 1))

    minutes = bisect_left(
        range(needed + 1), needed, key=lambda m: sum(given(g, m) for g, _ in circle)
    )
    whole = max(minutes - 1, 0)
    last_minute = needed - sum(given(giver, whole) for giver, _ in circle)
    shares = []
    for giver, controller in circle:
        more = min(given(giver, minutes) - given(giver, whole), last_minute)
        last_minute -= more
        qi = given(giver, whole) + more
        shares.append(
            RitualShare(giver, qi, ceil(Fraction(qi, rate * max(giver.level, 1))), controller)
        )
    return Gathering(
        RitualShare(master, gives, ceil(Fraction(gives, rate))), tuple(shares), left_out
    )


def quickest_share(cost: int, master: Giver, others: Sequence[Giver], rulebook: Rulebook) -> int:
    """The most that the Master can give in the shortest ritual, so helpers give only what helps."""
    most, rate = min(master.qi, cost), rulebook.paradigm.ritual_qi_per_minute.value
    least = max(cost - sum(giver.qi for giver, _ in _controlled(master, others, rulebook)[0]), 1)
    if master.level < 1 or least > most:
        return max(most, 1)

    def minutes(gives: int) -> int:
        return gather(cost, master, gives, others, rulebook).minutes

    # Within one of the Master's minutes, giving more is never slower.
    ends = [gives for gives in (*range(rate, most, rate), most) if gives >= least]
    return min(ends[::-1], key=minutes)


def ritual_test(
    cost: int, lines: Sequence[Line], extra: int, rulebook: Rulebook, penalty: int = 0
) -> Test:
    """`lines` are the Master's WILL and Ritual, and `extra` the further minutes."""
    require_range("The extra time", extra, 0, LONGEST_EXTRA)
    rules = rulebook.paradigm
    terms, per_bonus = [*lines], rules.ritual_minutes_per_bonus
    if bonus := extra // per_bonus.value:
        terms.append(Line("Extra time", bonus, per_bonus.key))
    if penalty:
        terms.append(Line("Restart", -penalty, rules.retry_penalty.key))
    return Test("Ritual test", tuple(terms), (difficulty_line(cost, rulebook),))


def minutes_for(wanted: Fraction, test: Test, rulebook: Rulebook) -> int:
    """The least extra time that gives a test, taken with none, at least this chance."""
    dice = dice_of(rulebook)
    certain = max(-test.lead - dice.count - dice.offset, 0)
    bonus = bisect_left(range(certain), wanted, key=lambda b: chance_at(test.lead + b, rulebook))
    return bonus * rulebook.paradigm.ritual_minutes_per_bonus.value


def odds_over_time(test: Test, most: int, rulebook: Rulebook) -> list[tuple[int, Fraction]]:
    """Up to `most` extra times with their chances, from the last hopeless one to certainty."""
    each = rulebook.paradigm.ritual_minutes_per_bonus.value
    slightest = Fraction(1, 10**60)
    first = max(minutes_for(slightest, test, rulebook) // each - 1, 0)
    last = max(minutes_for(Fraction(1), test, rulebook) // each, first + 3)
    stride = ceil(Fraction(last - first, most - 1))
    bonuses = range(first, last + stride, stride)
    return [(b * each, chance_at(test.lead + b, rulebook)) for b in bonuses]


def _controlled(
    master: Giver, others: Sequence[Giver], rulebook: Rulebook
) -> tuple[list[tuple[Giver, Ref | None]], tuple[Giver, ...]]:
    """Those who take part, in listed order with their controllers, and those who sit out."""
    each = rulebook.paradigm.ritual_control.value
    hands = [giver.who for giver in (master, *others) if giver.level for _ in range(each)]
    unskilled = [place for place, giver in enumerate(others) if not giver.level]
    kept = sorted(sorted(unskilled, key=lambda place: -others[place].qi)[: len(hands)])
    controller = dict(zip(kept, hands, strict=False))
    out = set(unskilled) - set(kept)
    circle = [(giver, controller.get(i)) for i, giver in enumerate(others) if i not in out]
    return circle, tuple(others[place] for place in sorted(out))
