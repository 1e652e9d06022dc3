"""Making a move with no scene: among stand-ins at a player's own desk, or away from the Table."""

from dataclasses import dataclass, replace
from functools import reduce

from paradox_desk.rules.characters.agent import Agent, AgentInPlay, AgentState
from paradox_desk.rules.events import Event
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.outcome import Accept
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.stand_ins import FOE, FRIEND, ITEM, STAND_INS, Alone, StandIn
from paradox_desk.rules.table.state import Game, Role, Seat


def among_stand_ins(play: Play, alone: Alone) -> Play:
    """The character with a foe, a friend and an item. It acts next, and its FX are approved."""
    play, who = replace(play), alone.who
    scene, kept = play.table.scene, {each.who.id: each for each in play.table.stand_ins}
    own = () if scene.role_of(who) else (Seat(play.ref(who)),)
    seats = (*scene.seats, *own, Seat(FOE, Role.OPPONENT), Seat(FRIEND))
    play.set_scene(seats=seats, things=(*scene.things, ITEM))
    play.set_table(game=Game.PARADOX if who in play.agents else Game.PARADIGM)
    if who in play.agents:
        others = {id: AgentInPlay(ref, Agent(), AgentState()) for id, ref in STAND_INS.items()}
        play.agents = {**play.agents, **others}
        return play
    actor = play.actors[who]
    actors = {who: replace(actor, fx=tuple(replace(each, approved=True) for each in actor.fx))}
    for id, ref in STAND_INS.items():
        actors[id] = reduce(StandIn.given, alone.figures, kept.get(id, StandIn(ref))).in_play
    play.actors = {**play.actors, **actors}
    if fight := play.table.fight:
        play.set_table(fight=replace(fight, acted=tuple(id for id in play.actors if id != who)))
    return play


@dataclass(frozen=True)
class OnYourOwn(Move):
    """Any move, made among stand-ins. It is stored, and undone, as the move itself."""

    alone: Alone
    move: Move

    def __post_init__(self) -> None:
        for name in ("name", "continues", "is_play", "reaches_the_absent"):
            object.__setattr__(self, name, getattr(self.move, name))

    def make(self, play: Play, source: DiceSource) -> None:
        vars(play).update(vars(among_stand_ins(play, self.alone)))
        self.move.make(play, source)
        while (step := play.table.sequence.unsettled) and offers.responder(step) in (FOE, FRIEND):
            Accept().make(play, source)
        if self.alone.who in play.actors:
            _remember_stand_ins(play)
        _dismiss_stand_ins(play)


@dataclass(frozen=True)
class AwayFromTheTable(Move):
    """A change to someone who is not in the Narrator's scene. It begins no play session."""

    is_play = False

    who: str
    move: Move

    def __post_init__(self) -> None:
        for name in ("name", "reaches_the_absent"):
            object.__setattr__(self, name, getattr(self.move, name))

    def make(self, play: Play, source: DiceSource) -> None:
        scene = play.table.scene
        play.set_scene(seats=(*scene.seats, Seat(play.ref(self.who))))
        self.move.make(play, source)
        play.set_table(scene=scene)


def _remember_stand_ins(play: Play) -> None:
    """Their Health and Qi are the Narrator's to count, so the log tells only the damage."""
    from paradox_desk.rules.paradigm.basics.events import HealthChanged

    def as_told(event: Event) -> list[Event]:
        if isinstance(event, HealthChanged) and event.who in (FOE, FRIEND):
            return [replace(event, out=False)] if event.change < 0 or event.stopped else []
        return [event]

    play.events = tuple(told for event in play.events for told in as_told(event))
    kept = (
        StandIn(each.ref, each.actor, replace(each.state, damage=0, qi_spent=0))
        for each in map(play.actors.__getitem__, STAND_INS)
    )
    play.set_table(stand_ins=tuple(kept))


def _dismiss_stand_ins(play: Play) -> None:
    scene, boosts = play.table.scene, play.table.sequence.boosts
    play.agents = {id: each for id, each in play.agents.items() if id not in STAND_INS}
    play.actors = {id: each for id, each in play.actors.items() if id not in STAND_INS}
    play.set_scene(
        seats=tuple(each for each in scene.seats if each.who.id not in STAND_INS),
        things=tuple(each for each in scene.things if each != ITEM),
    )
    play.set_sequence(boosts=tuple(each for each in boosts if each.who not in STAND_INS))
    if fight := play.table.fight:
        play.set_table(fight=replace(fight, acted=()))
