"""An Actor: the build that a player chooses, and its state in play."""

from dataclasses import dataclass, field, replace

from paradox_desk.rules.characters.fx import FX
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rulebook.morality import Morality
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour, Trait, TraitBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook


@dataclass(frozen=True)
class Level:
    key: str
    level: int


@dataclass(frozen=True)
class NamedSkill:
    name: str = ""
    level: int = 1


@dataclass(frozen=True)
class Drawback:
    name: str = ""
    points: int = 5


@dataclass(frozen=True, kw_only=True)
class Actor:
    """A trait that `levels` leaves out is at its ordinary level. `extra_qi` is bought Qi.

    `weapons` are the keys of those that it carries, and `gear` whatever else it has, in words.
    """

    player: str = ""
    belief: str = ""
    faction: str = ""
    levels: tuple[Level, ...] = ()
    named_skills: tuple[NamedSkill, ...] = ()
    extra_qi: int = 0
    drawbacks: tuple[Drawback, ...] = ()
    weapons: tuple[str, ...] = ()
    gear: str = ""

    def level(self, trait: Trait) -> int:
        for held in self.levels:
            if held.key == trait.key:
                return held.level
        return trait.ordinary

    def with_level(self, key: str, level: int) -> "Actor":
        levels = {held.key: held.level for held in self.levels} | {key: level}
        return replace(self, levels=tuple(Level(*pair) for pair in sorted(levels.items())))

    def with_weapon(self, key: str, *, carried: bool) -> "Actor":
        others = tuple(each for each in self.weapons if each != key)
        return replace(self, weapons=tuple(sorted((*others, key))) if carried else others)


@dataclass(frozen=True)
class QiGiven:
    who: Ref
    qi: int


@dataclass(frozen=True)
class Outlay:
    """Who paid what for one casting. They get none of it back while its magic lasts or waits."""

    number: int
    shares: tuple[QiGiven, ...]


@dataclass(frozen=True, kw_only=True)
class Magic:
    """One effect of an FX, in force on an Actor. `sheet` is the FX's id, whose secret it is.

    It ends when the table's clock reaches `until`, or with None when it is let go or, unless it is
    `endless`, used up. `others` are a Guard's companions, or those who have seen through a veil.
    Magic `on` a place or an item is kept by the table.
    """

    fx: Ref
    sheet: str
    summary: str
    behaviour: EffectBehaviour | None
    levels: int = 1
    amount: int = 0
    test: str = ""
    result: int | None = None
    until: int | None = None
    others: tuple[Ref, ...] = ()
    caster: Ref | None = None
    on: Ref | None = None
    endless: bool = False
    forced: bool = False
    """Whether its subject resisted it."""
    contested: bool = False
    """Whether it has a Moral Contest still to win."""
    asleep: int = 0
    """How many of its levels do not work, being past a fight's limit on help."""
    fx_levels: int = 0
    outlay: Outlay | None = None

    @property
    def working(self) -> int:
        """The amount of the levels that are awake."""
        return self.amount * (self.levels - self.asleep) // max(self.levels, 1)

    @property
    def standing_result(self) -> int:
        return (self.result or 0) - self.asleep


@dataclass(frozen=True)
class StoredUse:
    """One use of an FX, with the total of the ritual that made it. `sheet` is the FX's id."""

    sheet: str
    result: int
    outlay: Outlay | None = None


@dataclass(frozen=True, kw_only=True)
class ActorState:
    """What has been lost is stored, not what is left, so a change of build needs no repair."""

    qi_spent: int = 0
    damage: int = 0
    morality: Morality = field(default_factory=Morality)
    magic: tuple[Magic, ...] = ()
    stored: tuple[StoredUse, ...] = ()
    tethers: tuple[Ref, ...] = ()
    tied: bool = False
    gagged: bool = False
    qi_held_elsewhere: int = 0
    """In a player's own file, how much is held by magic that only the Narrator's campaign has."""


@dataclass(frozen=True)
class NamedFX:
    ref: Ref
    fx: FX
    approved: bool = True


@dataclass(frozen=True)
class ActorInPlay:
    """A named Actor, with everything that its tests draw on."""

    ref: Ref
    actor: Actor = field(default_factory=Actor)
    state: ActorState = field(default_factory=ActorState)
    fx: tuple[NamedFX, ...] = ()

    def under(self, *behaviours: EffectBehaviour) -> tuple[Magic, ...]:
        """The magic of these kinds that is working on it."""
        awake = (magic for magic in self.state.magic if magic.asleep < magic.levels)
        return tuple(magic for magic in awake if magic.behaviour in behaviours)

    def fx_behind(self, magic: Magic) -> FX | None:
        return next((held.fx for held in self.fx if held.ref.id == magic.sheet), None)

    def uses_of(self, fx_id: str) -> int:
        return sum(use.sheet == fx_id for use in self.state.stored)

    def line(self, behaviour: TraitBehaviour, rulebook: Rulebook) -> Line:
        """The trait that plays this part in the rules, as a term of a test."""
        if trait := trait_that_is(behaviour, rulebook):
            return Line(trait.name, self.actor.level(trait), trait.key, self.ref.id)
        return Line(behaviour.title(), 0)

    def level(self, behaviour: TraitBehaviour, rulebook: Rulebook) -> int:
        trait = trait_that_is(behaviour, rulebook)
        return self.actor.level(trait) if trait else 0

    def qi_pool(self, rulebook: Rulebook) -> int:
        will = self.level(TraitBehaviour.WILL, rulebook)
        return will * rulebook.paradigm.qi_per_will.value + self.actor.extra_qi

    def qi(self, rulebook: Rulebook) -> int:
        return max(self.qi_pool(rulebook) - self.state.qi_spent, 0)

    def full_health(self, rulebook: Rulebook) -> int:
        return self.level(TraitBehaviour.BODY, rulebook) * rulebook.paradigm.health_per_body.value

    def health(self, rulebook: Rulebook) -> int:
        return max(self.full_health(rulebook) - self.state.damage, 0)


def trait_that_is(behaviour: TraitBehaviour, rulebook: Rulebook) -> Trait | None:
    return rulebook.once(_traits_by_behaviour).get(behaviour)


def _traits_by_behaviour(rulebook: Rulebook) -> dict[TraitBehaviour | None, Trait]:
    return {trait.behaviour: trait for trait in reversed(rulebook.paradigm.traits)}


ORDINARY_PERSON = ActorInPlay(Ref("an ordinary person"))
