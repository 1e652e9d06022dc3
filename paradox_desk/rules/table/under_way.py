"""The stored state of a fight or a ritual that is under way."""

from collections.abc import Container
from dataclasses import dataclass, replace

from paradox_desk.rules.characters.actor import Outlay
from paradox_desk.rules.reasons import Ref


@dataclass(frozen=True)
class HeldDamage:
    """Damage that a guardian holds until the turn ends."""

    guardian: str
    victim: str
    amount: int


@dataclass(frozen=True)
class Hold:
    """A Grapple that has been won."""

    holder: str
    subject: str


@dataclass(frozen=True)
class Stance:
    """What an Actor's last action left them doing. It lasts until their next.

    `in_hand` is the weapon with which they are `covering` someone.
    """

    who: str
    dodging: bool = False
    in_hand: str = ""
    covering: str = ""


@dataclass(frozen=True)
class Seized:
    """A weapon that a Disarm has taken, until the fight ends."""

    weapon: str
    owner: str
    taker: str


@dataclass(frozen=True, kw_only=True)
class Destination:
    """Where an FX is sent: at `subjects`, or at a `thing`.

    `unwilling` of None goes by the effects and the sides. `test` names what a Bonus is for, `ends`
    is the id of the FX that a Dispel is for, and `call` the Operator's bonus or penalty. Help that
    `sleeps` gives way to what its subject has already.
    """

    subjects: tuple[str, ...] = ()
    metres: int = 0
    unwilling: bool | None = None
    test: str = ""
    call: int = 0
    thing: Ref | None = None
    ends: str = ""
    sleeps: bool = False


@dataclass(frozen=True)
class Concentration:
    """An FX that is paid for, and lands when the turn ends. `result` is a stored use's."""

    who: str
    fx: Ref
    aim: Destination
    result: int | None
    outlay: Outlay | None = None


@dataclass(frozen=True, kw_only=True)
class Fight:
    """`acted`, `looked`, `hurt` (or held) and those who began `hidden` are of this turn."""

    turn: int = 1
    acted: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    looked: tuple[str, ...] = ()
    hurt: tuple[str, ...] = ()
    held: tuple[HeldDamage, ...] = ()
    concentrating: tuple[Concentration, ...] = ()
    healed: tuple[str, ...] = ()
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
            hurt=tuple(hold.subject for hold in self.holds),
            healed=self.healed,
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
    outlay: Outlay | None = None
