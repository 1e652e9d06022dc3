"""Moves that set the scene: who is in it, in which role, and when it and the session end."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.events import CastChanged, SceneBegan, SessionEnded
from paradox_desk.rules.paradigm.basics.interruptions import part
from paradox_desk.rules.paradigm.basics.magic_in_force import expire
from paradox_desk.rules.reasons import Ref, Words
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.sequence import ActionSequence
from paradox_desk.rules.table.state import Game, Role, Scene, Seat


def require_nothing_in_progress(play: Play) -> None:
    table = play.table
    if table.sequence.unsettled:
        raise Refusal("Finish the step in progress first, or take it back.")
    if table.ritual:
        raise Refusal("Finish the ritual first, or give it up.")
    if table.fight and table.fight.held:
        raise Refusal("Damage is still being held. End the turn first.")
    if table.fight and table.fight.concentrating:
        raise Refusal("An FX is still being cast. End the turn first.")


def _clear_the_stage(play: Play) -> None:
    require_nothing_in_progress(play)
    sequence = play.table.sequence
    # An Awesome recovers only after a sequence with a roll in it, or empty scenes would mint Cool.
    play.set_table(sequence=ActionSequence(resting=() if sequence.steps else sequence.resting))
    if play.table.fight:
        play.set_table(fight=None, clock=play.table.clock + 1)
    expire(play)
    for id in play.agents:
        if play.table.scene.role_of(id):
            play.set_agent(id, cool=0)


def _seat(play: Play, seat: Seat) -> None:
    id, scene = seat.who.id, play.table.scene
    if scene.role_of(id):
        raise Refusal(f"{seat.who.name} is already in the scene.")
    play.set_scene(seats=(*scene.seats, seat))
    if id not in scene.entered:
        play.set_scene(entered=(*scene.entered, id))
        if id in play.agents:
            play.set_agent(id, cool=play.rulebook.paradox.scene_cool.value)
    expire(play)


@dataclass(frozen=True)
class BeginScene(Move):
    name = "Begin Scene"
    title: Words
    agenda: Words
    seats: tuple[Seat, ...]
    game: Game
    things: tuple[Ref, ...] = ()

    def make(self, play: Play, source: DiceSource) -> None:
        _clear_the_stage(play)
        staying = {seat.who.id for seat in self.seats}
        for id in [each for each in play.actors if each not in staying]:
            part(play, id)
        scene = Scene(title=self.title, agenda=self.agenda, things=self.things)
        play.set_table(scene=scene, game=self.game)
        play.tell(SceneBegan(title=self.title, agenda=self.agenda))
        for seat in self.seats:
            _seat(play, seat)


@dataclass(frozen=True)
class Reword(Move):
    """Change what the scene is called and who narrates, with no effect on play."""

    name = "Change Scene"
    is_play = False
    title: str
    agenda: str
    narrator: str

    def make(self, play: Play, source: DiceSource) -> None:
        scene = play.table.scene
        play.set_table(narrator=self.narrator)
        play.set_scene(
            title=replace(scene.title, text=self.title),
            agenda=replace(scene.agenda, text=self.agenda),
        )


@dataclass(frozen=True)
class Enter(Move):
    name = "Add to Scene"
    is_play = False
    seat: Seat

    def make(self, play: Play, source: DiceSource) -> None:
        id, sheets = self.seat.who.id, {*play.agents, *play.actors}
        if id in sheets and sheets.isdisjoint(play.table.scene.present):
            play.set_table(game=Game.PARADOX if id in play.agents else Game.PARADIGM)
        _seat(play, self.seat)
        if play.table.in_session:
            play.tell(CastChanged(who=self.seat.who, entered=True))


@dataclass(frozen=True)
class BringIn(Move):
    """A place, an item or a faction."""

    name = "Add to Scene"
    is_play = False
    thing: Ref

    def make(self, play: Play, source: DiceSource) -> None:
        if self.thing.id in play.table.scene.present:
            raise Refusal(f"{self.thing.name} is already in the scene.")
        play.set_scene(things=(*play.table.scene.things, self.thing))


@dataclass(frozen=True)
class Leave(Move):
    name = "Leave Scene"
    is_play = False
    who: str

    def make(self, play: Play, source: DiceSource) -> None:
        ref = play.ref(self.who)
        require_nothing_in_progress(play)
        if ref.id in play.actors:
            part(play, ref.id)
        scene = play.table.scene
        play.set_scene(
            seats=tuple(each for each in scene.seats if each.who.id != ref.id),
            things=tuple(each for each in scene.things if each.id != ref.id),
        )
        play.set_sequence(step=None)
        if play.table.in_session and scene.role_of(ref.id):
            play.tell(CastChanged(who=ref, entered=False))


@dataclass(frozen=True)
class GiveRole(Move):
    """Only one character holds the Focus."""

    name = "Change Role"
    is_play = False
    who: str
    role: Role

    def make(self, play: Play, source: DiceSource) -> None:
        play.ref(self.who)

        def role_of(seat: Seat) -> Role:
            if seat.who.id == self.who:
                return self.role
            return Role.AGENT if seat.role is self.role is Role.FOCUS else seat.role

        play.set_scene(seats=tuple(replace(s, role=role_of(s)) for s in play.table.scene.seats))


@dataclass(frozen=True)
class ChooseGame(Move):
    name = "Change Game"
    is_play = False
    game: Game

    def make(self, play: Play, source: DiceSource) -> None:
        require_nothing_in_progress(play)
        play.set_table(game=self.game)


@dataclass(frozen=True)
class EndSession(Move):
    """The cast stays seated for next time, in a fresh scene."""

    name = "End Play Session"
    is_play = False

    def make(self, play: Play, source: DiceSource) -> None:
        if not play.table.in_session:
            raise Refusal("Nothing has been played since the last session ended.")
        seats, things = play.table.scene.seats, play.table.scene.things
        _clear_the_stage(play)
        play.set_table(in_session=False, used_this_session=(), scene=Scene(things=things))
        for seat in seats:
            _seat(play, seat)
        play.tell(SessionEnded(number=play.table.session))
