"""(state, move, rulebook) → (state, events). A refused move changes nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.characters.agent import AgentInPlay
from paradox_desk.rules.events import Event, SessionBegan
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.state import Table


@dataclass
class Play:
    """The table and the characters at it, under a rulebook. A move changes only a copy."""

    table: Table
    rulebook: Rulebook
    agents: Mapping[str, AgentInPlay] = field(default_factory=dict)
    actors: Mapping[str, ActorInPlay] = field(default_factory=dict)
    events: tuple[Event, ...] = ()

    def agent(self, id: str) -> AgentInPlay:
        if id not in self.agents or self.table.scene.role_of(id) is None:
            raise Refusal("Choose a character with an Agent sheet who is in the scene.")
        return self.agents[id]

    def actor(self, id: str) -> ActorInPlay:
        if id not in self.actors or self.table.scene.role_of(id) is None:
            raise Refusal("Choose a character with an Actor sheet who is in the scene.")
        return self.actors[id]

    def ref(self, id: str) -> Ref:
        """Anyone or anything in the scene, with a sheet or without."""
        if who := self.agents.get(id) or self.actors.get(id):
            return who.ref
        if ref := self.table.scene.present.get(id):
            return ref
        raise Refusal("Choose someone or something that is in the scene.")

    def set_table(self, **changes: Any) -> None:
        self.table = replace(self.table, **changes)

    def set_scene(self, **changes: Any) -> None:
        self.set_table(scene=replace(self.table.scene, **changes))

    def set_sequence(self, **changes: Any) -> None:
        self.set_table(sequence=replace(self.table.sequence, **changes))

    def set_agent(self, id: str, **changes: Any) -> None:
        agent = self.agents[id]
        self.agents = {**self.agents, id: replace(agent, state=replace(agent.state, **changes))}

    def set_actor(self, id: str, **changes: Any) -> None:
        actor = self.actors[id]
        self.actors = {**self.actors, id: replace(actor, state=replace(actor.state, **changes))}

    def tell(self, event: Event) -> None:
        self.events += (event,)


@dataclass(frozen=True)
class Move:
    """Something done at the table. A subclass is stored under its class name.

    One that `continues` belongs to the step or the ritual before it, and is undone with it.
    """

    name: ClassVar[str]
    continues: ClassVar[bool] = False
    is_play: ClassVar[bool] = True
    """False for arranging the table, which does not begin a play session."""
    reaches_the_absent: ClassVar[bool] = False
    """Whether `Play.actors` must also have those outside the scene who bear or store magic."""

    def make(self, play: Play, source: DiceSource) -> None:
        raise NotImplementedError


def advance(state: Play, move: Move, source: DiceSource) -> tuple[Play, tuple[Event, ...]]:
    play = replace(state, events=())
    if move.is_play and not play.table.in_session:
        play.set_table(session=play.table.session + 1, in_session=True)
        play.tell(SessionBegan(number=play.table.session))
    move.make(play, source)
    source.require_empty()
    return replace(play, events=()), play.events
