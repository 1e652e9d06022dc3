"""FX that wait. The table keeps them, since their casters may be far away when they work."""

from dataclasses import dataclass

from paradox_desk.rules.characters.actor import Actor, NamedFX, Outlay
from paradox_desk.rules.reasons import Ref, Words

_THE_OPERATORS = "operator"
"""Stands for a sheet that players can never read."""


@dataclass(frozen=True, kw_only=True)
class Waiting:
    """An FX that has been cast, and waits: for its Trigger, or in an item for its `bearer`.

    `held` is the FX as it was then, `result` its casting total, and `maker` its caster's sheet.
    It has no `caster` if the Operator put it there. `fact` is what it wrote on a thing.
    """

    held: NamedFX
    on: Ref
    caster: Ref | None = None
    maker: Actor | None = None
    result: int | None = None
    test: str = ""
    fact: str = ""
    is_charm: bool = False
    bearer: Ref | None = None
    uses: int = 1
    outlay: Outlay | None = None

    @property
    def on_the_card(self) -> Words:
        """As secret as the FX. What a relic holds is secret until the Operator reveals it."""
        return Words(self.fact, self.held.ref.id if self.caster else _THE_OPERATORS)

    @property
    def key(self) -> tuple[str, str]:
        return self.on.id, self.held.ref.id
