"""The foe and the friend who stand in for others where a character acts alone."""

from dataclasses import dataclass, field, replace

from paradox_desk.rules.characters.actor import Actor, ActorInPlay, ActorState
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.morality import DAMNATION

FOE, FRIEND = Ref("the foe", "stand-in foe"), Ref("a friend", "stand-in friend")
ITEM = Ref("an item", "stand-in item")
STAND_INS = {FOE.id: FOE, FRIEND.id: FRIEND}
WICKED, MOST_WICKED = "wicked score", -DAMNATION - 1


@dataclass(frozen=True)
class TypedFigure:
    """A stand-in's level in the trait with this `key`, or else its `WICKED` score."""

    who: str
    key: str
    level: int


@dataclass(frozen=True)
class StandIn:
    """What a player's own desk remembers of one: its figures, and the magic on it."""

    who: Ref
    actor: Actor = field(default_factory=Actor)
    state: ActorState = field(default_factory=ActorState)

    @property
    def in_play(self) -> ActorInPlay:
        return ActorInPlay(self.who, self.actor, self.state)

    def given(self, figure: TypedFigure) -> "StandIn":
        if figure.who != self.who.id:
            return self
        if figure.key != WICKED:
            return replace(self, actor=self.actor.with_level(figure.key, figure.level))
        morality = replace(self.state.morality, start=-figure.level)
        return replace(self, state=replace(self.state, morality=morality))


@dataclass(frozen=True)
class Alone:
    """Who makes a move at their own desk, and the figures that they have typed for it."""

    who: str
    figures: tuple[TypedFigure, ...] = ()
