"""Cutting strips into columns: where each ends, how they balance, and where each strip falls."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import ceil

from paradox_desk.printing.booklet.boxes import Panel
from paradox_desk.printing.booklet.galley import Bond, Strip
from paradox_desk.printing.type.marks import Drawable, moved

_MOST_WASTED = 140.0
"""In points. A box moves whole to the next column only if it leaves no larger hole."""
_SMALLEST_SHRUNK, _MOST_STRETCH, _BALANCING_STEP, _OVERHANG = 0.6, 1.5, 5, 3.0


class Fit(Enum):
    """How hard a column is filled. Each does what the one before it does, and more."""

    WHOLE = auto()
    LEVEL = auto()
    """A box or a short entry may be split."""
    FULL = auto()
    """A picture may shrink."""
    FORCED = auto()
    """Anything may be split, since no column is any taller."""


@dataclass(frozen=True)
class Column:
    """`end` is the place of the first strip that it does not hold."""

    strips: list[Strip]
    end: int

    @property
    def height(self) -> float:
        return height_of(self.strips)


def height_of(strips: Sequence[Strip]) -> float:
    return sum(each.gap + each.height for each in strips) - strips[0].gap if strips else 0


def bound_to(strips: Sequence[Strip], start: int) -> Sequence[Strip]:
    """That strip, and those that cannot be parted from it."""
    end = start + 1
    while end < len(strips) and strips[end].bond is Bond.FAST:
        end += 1
    return strips[start:end]


def cut(strips: Sequence[Strip], start: int, room: float, fit: Fit) -> Column:
    """As much as fits, which may be nothing."""
    taken = list(strips[start].head) if start < len(strips) else []
    used, repeated = height_of(taken), len(taken)
    last = {Bond.NONE: (0, 0.0), Bond.LOOSE: (0, 0.0), Bond.FAST: (0, 0.0)}
    for place in range(start, len(strips)):
        strip = strips[place]
        if place > start:
            last[strip.bond] = (place - start, used)
        gap = strip.gap if taken else 0
        if fit in (Fit.FULL, Fit.FORCED) and strip.centre is not None:
            left = room - used - gap - height_of(bound_to(strips, place)) + strip.height - 0.01
            if strip.height * _SMALLEST_SHRUNK <= left < strip.height:
                strip = strip.shrunk(left)
        taken.append(strip)
        used += gap + strip.height
        if used > room:
            count, filled = last[Bond.NONE]
            if fit is not Fit.WHOLE and (room - filled > _MOST_WASTED or not count):
                count = max(count, last[Bond.LOOSE][0])
            if fit is Fit.FORCED and not count:
                count = last[Bond.FAST][0] or 1
            return Column(taken[: repeated + count] if count else [], start + count)
    return Column(taken, len(strips))


def side_by_side(
    strips: Sequence[Strip], start: int, room: float, count: int, *, must: bool
) -> list[Column]:
    """Columns that fill the room, or that end nearly level if the strips run out."""

    def filled(height: float, fit: Fit) -> list[Column]:
        columns: list[Column] = []
        for _ in range(count):
            columns.append(cut(strips, columns[-1].end if columns else start, height, fit))
        return columns

    full = filled(room, Fit.FORCED if must else Fit.FULL)
    if count > 1 and full[-1].end == len(strips):
        even = height_of(strips[start:]) / count
        for fit, tallest in ((Fit.WHOLE, min(even + _MOST_WASTED, room)), (Fit.LEVEL, room)):
            for height in range(ceil(even), int(tallest), _BALANCING_STEP):
                if (level := filled(height, fit))[-1].end == len(strips):
                    return level
    return full


def stretched(strips: Sequence[Strip], height: float) -> Sequence[Strip]:
    """The spaces between paragraphs take up a little slack, so that columns end together."""
    free = [place for place, each in enumerate(strips) if place and each.bond is Bond.NONE]
    slack, gaps = height - height_of(strips), sum(strips[place].gap for place in free)
    if not 0 < slack <= gaps * _MOST_STRETCH:
        return strips
    eased = list(strips)
    for place in free:
        eased[place] = replace(strips[place], gap=strips[place].gap * (1 + slack / gaps))
    return eased


def tops(strips: Sequence[Strip], y: float) -> Iterator[tuple[Strip, float]]:
    for place, strip in enumerate(strips):
        y += strip.gap if place else 0
        yield strip, y
        y += strip.height


def marks_of(strips: Sequence[Strip], x: float, y: float) -> list[Drawable]:
    """With the grounds of their boxes behind them."""
    marks: list[Drawable] = []
    reach: dict[Panel, tuple[float, float, bool]] = {}
    for strip, top in tops(strips, y):
        if strip.marks:
            marks.append(moved(strip.marks, x, top - strip.top))
        # A box that the column cuts ends at a line of text, and needs a margin there.
        margin = _OVERHANG if strip.marks and strip.height > _OVERHANG * 2 else 0
        for panel in strip.panels:
            start = reach[panel][0] if panel in reach else top - margin
            reach[panel] = start, top + strip.height + margin, bool(strip.marks)
    grounds = [mark for panel, extent in reach.items() for mark in panel.marks(*extent)]
    return [moved(grounds, x, 0), *marks] if grounds else marks
