"""One thing that a character can do, and what it comes to once its needs are answered."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from paradox_desk.desk.acting.asking import AIM, HOLDS, Asking, Need, OddsLine
from paradox_desk.desk.desk import Desk
from paradox_desk.rules.table.machine import Move

OWN = ""
"""The group of a character's own actions, which comes first and is never folded away."""


@dataclass(frozen=True)
class Remedy:
    """What the Narrator can put right on the spot, so that an action can be taken."""

    label: str
    apply: Callable[[Desk], None]


@dataclass(frozen=True)
class Action:
    """Something to do. `fill` asks for what it needs, and gives the move.

    `why_not` is what stops it whatever the answers, and `rule` the key of the rule behind it.
    One that `is_due` is what play waits for, and so is chosen until a person chooses another.
    Failing that, and the last one taken, the one of most `worth` is. One that is marked as
    `takes_the_turn` need not be tried to know that it waits for its taker's turn in a fight.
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
    is_due: bool = False
    remedy: Remedy | None = None
    worth: Fraction = Fraction(0)
    takes_the_turn: bool = False

    @property
    def order(self) -> str:
        """What the button that does it says."""
        if self.name.casefold().split()[:1] == self.verb.casefold().split()[:1]:
            return self.name
        return f"{self.verb}: {self.name}"


def costs(cool: int) -> str:
    """The `cost` of an action that takes Cool. A free one has none."""
    return f"Costs {cool} Cool" if cool else ""


def gains(cool: int) -> str:
    """The `cost` of an action that gives Cool."""
    return f"Gains {cool} Cool"


def at_once(key: str, name: str, move: Move, group: str = OWN, **rest: Any) -> Action:
    """An action that asks nothing, and whose name says what it does."""
    return Action(key, name, lambda _: move, group, verb=name, **rest)


@dataclass(frozen=True, kw_only=True)
class Readied:
    """An action as it is now filled in. It has a `move` unless there is a `why_not`.

    It has no `chance` if it takes no test, or cannot work. `foe` is whom it is aimed against.
    `dice` is how many its first roll takes. If more can follow, `throws` says what all are for.
    """

    needs: tuple[Need, ...]
    notes: tuple[str, ...]
    move: Move | None = None
    why_not: str = ""
    chance: Fraction | None = None
    lines: tuple[OddsLine, ...] = ()
    dice: int = 0
    throws: str = ""
    foe: str = ""

    @property
    def throws_dice(self) -> bool:
        return self.dice > 0

    @property
    def awaited(self) -> str:
        """The key of the first tick that it cannot be made without."""
        return next((e.key for e in self.needs if e.key.startswith(HOLDS) and not e.given), "")

    @property
    def aimed(self) -> tuple[str, ...]:
        return tuple(id for need in self.needs if need.key == AIM for id in need.given if id)
