"""Dice written as NdS±K, with their exact distribution."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from paradox_desk.base.numbers import counted, signed
from paradox_desk.base.refusal import Refusal, require_range

MOST_DICE, MOST_SIDES = 20, 100
_NOTATION = re.compile(r"(\d{0,4})d(\d{1,4})([+-]\d{1,4})?")


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    offset: int = 0

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}{signed(self.offset) if self.offset else ''}"

    def total(self, faces: Sequence[int]) -> int:
        if len(faces) != self.count:
            raise Refusal(f"{self} takes {counted(self.count, 'die', 'dice')}, not {len(faces)}.")
        for face in faces:
            require_range(f"A d{self.sides}", face, 1, self.sides)
        return sum(faces) + self.offset


@lru_cache(maxsize=64)
def parse_dice(notation: str) -> Dice:
    match = _NOTATION.fullmatch("".join(notation.lower().replace("−", "-").split()))
    if match is None:
        raise Refusal(f"“{notation}” is not dice. Write them like 2d6-7, 1d10 or 3d6.")
    dice = Dice(int(match[1] or 1), int(match[2]), int(match[3] or 0))
    require_range("The number of dice", dice.count, 1, MOST_DICE)
    require_range("A die's sides", dice.sides, 2, MOST_SIDES)
    return dice


@lru_cache(maxsize=16)
def ways_to_total(dice: Dice) -> Mapping[int, int]:
    """How many of the equally likely throws give each total."""
    ways = Counter({dice.offset: 1})
    for _ in range(dice.count):
        so_far, ways = ways, Counter()
        for subtotal, count in so_far.items():
            for face in range(1, dice.sides + 1):
                ways[subtotal + face] += count
    return ways
