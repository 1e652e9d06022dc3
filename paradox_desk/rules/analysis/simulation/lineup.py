"""Who fights whom, and how the fight begins."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.waiting import Waiting

MOST_A_SIDE = 20


@dataclass(frozen=True)
class Ploy:
    """How an Actor departs from fighting it out.

    It may cast its short-lived help `at_the_door`, just before the fight. It keeps out of harm's
    way for the first `stalls` turns, and for `withdraws` turns after each wound that it deals.
    """

    at_the_door: bool = False
    stalls: int = 0
    withdraws: int = 0


NO_PLOY = Ploy()


@dataclass(frozen=True)
class Lineup:
    """One that is `prepared` starts rested, after a day for rituals. Otherwise each is as they are.

    `metres` of None is the rulebook's usual distance. `clock` and `waiting` are the Table's, by
    which magic in force runs out, and charms and Triggers wait. `ploys` are by id.
    """

    allies: tuple[ActorInPlay, ...]
    opponents: tuple[ActorInPlay, ...]
    prepared: bool = True
    metres: int | None = None
    clock: int = 0
    waiting: tuple[Waiting, ...] = ()
    ploys: Mapping[str, Ploy] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for side, one in ((self.allies, "ally"), (self.opponents, "opponent")):
            if not side:
                raise Refusal(f"A fight needs two sides, and there is no {one}.")
            if len(side) > MOST_A_SIDE:
                raise Refusal(f"A side holds up to {MOST_A_SIDE} Actors, not {len(side)}.")
        for actor in self.everyone:
            actor.state.morality.require_in_game(actor.ref.name)

    @property
    def everyone(self) -> tuple[ActorInPlay, ...]:
        return self.allies + self.opponents

    def ploy(self, who: str) -> Ploy:
        return self.ploys.get(who, NO_PLOY)


def line_up(allies: Sequence[ActorInPlay], opponents: Sequence[ActorInPlay]) -> Lineup:
    """An Actor who comes again is a copy, with a number after the name."""
    seen = Counter[str]()

    def distinct(actor: ActorInPlay) -> ActorInPlay:
        ref = actor.ref
        seen[ref.id] += 1
        copy = Ref(f"{ref.name} ({seen[ref.id]})", f"{ref.id}#{seen[ref.id]}")
        return actor if seen[ref.id] == 1 else replace(actor, ref=copy)

    return Lineup(tuple(map(distinct, allies)), tuple(map(distinct, opponents)))
