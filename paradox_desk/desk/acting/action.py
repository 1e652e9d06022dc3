"""One thing that a character can do, and what it comes to once its needs are answered."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from paradox_desk.desk.acting.asking import Asking, Need
from paradox_desk.rules.table.machine import Move

OWN = ""
"""The group of a character's own actions, which comes first and is never folded away."""


@dataclass(frozen=True)
class Action:
    """Something to do. `fill` asks for what it needs, and gives the move.

    `why_not` is what stops it whatever the answers, and `rule` the key of the rule behind it.
    """

    key: str
    name: str
    fill: Callable[[Asking], Move]
    group: str = OWN
    cost: str = ""
    chance: Fraction | None = None
    about: str = ""
    why_not: str = ""
    rule: str = ""
    verb: str = "Roll"


@dataclass(frozen=True)
class OddsLine:
    """One test of a move, or one term of its Advantage."""

    words: str
    figure: str = ""
    rule: str = ""
    warns: bool = False


@dataclass(frozen=True, kw_only=True)
class Readied:
    """An action as it is now filled in. It has a `move` unless there is a `why_not`.

    It has no `chance` if it takes no test, or cannot work.
    """

    needs: tuple[Need, ...]
    notes: tuple[str, ...]
    move: Move | None = None
    why_not: str = ""
    chance: Fraction | None = None
    lines: tuple[OddsLine, ...] = ()
    throws_dice: bool = False
