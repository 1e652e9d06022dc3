"""The stored state of a fight or a ritual that is under way."""

from collections.abc import Container
from dataclasses import dataclass, replace
from enum import StrEnum

from paradox_desk.rules.reasons import Ref


@dataclass(frozen=True)
class HeldDamage:
    """Damage that a guardian holds until the turn ends."""

    guardian: str
    victim: str
    amount: int


class Grip(StrEnum):
    ARMS = "arms"
    MOUTH = "mouth"


@dataclass(frozen=True)
class Hold:
    """A Grapple that has been won."""

    holder: str
    subject: str
    grip: Grip


@dataclass(frozen=True)
class Stance:
    """What an Actor's last action left them doing. It lasts until their next."""

    who: str
    dodging: bool = False
    in_hand: str = ""
    covering: str = ""
    close_to: str = ""


@dataclass(frozen=True)
class Seized:
    """A weapon that a Disarm has taken, until the fight ends."""

    weapon: str
    owner: str
    taker: str


@dataclass(frozen=True, kw_only=True)
class Destination:
    """Where an FX is sent: at `subjects`, or at a `thing`.

    `unwilling` of None goes by the effects, and `test` names what a Bonus is for. `shelter` is the
    key of the subjects' cover, and `call` the Operator's bonus or penalty.
    """

    subjects: tuple[str, ...] = ()
    metres: int = 0
    unwilling: bool | None = None
    test: str = ""
    shelter: str = ""
    call: int = 0
    thing: Ref | None = None


@dataclass(frozen=True)
class Concentration:
    """An FX that is paid for, and lands when the turn ends. `result` is a stored use's."""

    who: str
    fx: Ref
    aim: Destination
    result: int | None


@dataclass(frozen=True, kw_only=True)
class Fight:
    """`acted`, `waited`, `looked` and `hurt` are of this turn. `late` have waited in any turn."""

    turn: int = 1
    acted: tuple[str, ...] = ()
    waited: tuple[str, ...] = ()
    looked: tuple[str, ...] = ()
    hurt: tuple[str, ...] = ()
    held: tuple[HeldDamage, ...] = ()
    concentrating: tuple[Concentration, ...] = ()
    late: tuple[str, ...] = ()
    stances: tuple[Stance, ...] = ()
    holds: tuple[Hold, ...] = ()
    seized: tuple[Seized, ...] = ()

    def stance(self, who: str) -> Stance:
        return next((each for each in self.stances if each.who == who), None) or Stance(who)

    def holds_on(self, who: str) -> list[Hold]:
        return [hold for hold in self.holds if hold.subject == who]

    def locked_with(self, who: str) -> set[str]:
        """Those who hold this Actor, or are held by it."""
        pairs = ((hold.holder, hold.subject) for hold in self.holds)
        return {id for pair in pairs if who in pair for id in pair if id != who}

    def next_turn(self) -> "Fight":
        return Fight(
            turn=self.turn + 1,
            late=self.late,
            stances=self.stances,
            holds=self.holds,
            seized=self.seized,
        )

    def among(self, present: Container[str]) -> "Fight":
        """Without whatever depends on someone who has gone."""
        return replace(
            self,
            held=tuple(each for each in self.held if each.victim in present),
            concentrating=tuple(each for each in self.concentrating if each.who in present),
            stances=tuple(
                each if each.covering in present else replace(each, covering="")
                for each in self.stances
                if each.who in present
            ),
            holds=tuple(h for h in self.holds if h.holder in present and h.subject in present),
            seized=tuple(s for s in self.seized if s.owner in present and s.taker in present),
        )


@dataclass(frozen=True, kw_only=True)
class Ritual:
    """A ritual whose Qi has been gathered. `minutes` is all the time put into this try."""

    master: Ref
    fx: Ref
    cost: int
    minutes: int
    extra: int
    penalty: int = 0
    failures: int = 0
    ready: bool = True
    victim: Ref | None = None
