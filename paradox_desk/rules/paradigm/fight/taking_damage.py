"""Damage that the Operator announces, from nobody on file."""

from dataclasses import dataclass

from paradox_desk.base.refusal import require_range
from paradox_desk.rules.paradigm.basics.health import hit
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play

MOST_DAMAGE = 999


@dataclass(frozen=True)
class TakeDamage(Move):
    """One hit, which Protect and Guard meet. `special` names a Special Defense that it needs."""

    name = "Take Damage"

    who: str
    damage: int
    special: str = ""

    def make(self, play: Play, source: DiceSource) -> None:
        require_range("The damage", self.damage, 1, MOST_DAMAGE)
        hit(play, play.actor(self.who).ref.id, self.damage, self.special.strip())
