"""What makes a trial differ from play: nothing is lacking, and nothing waits."""

from dataclasses import dataclass, replace
from random import Random

from paradox_desk.desk.play.alone import among_stand_ins
from paradox_desk.rules.characters.actor import (
    ORDINARY_PERSON,
    ActorState,
    NamedFX,
)
from paradox_desk.rules.play.scenes import GiveRole
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.stand_ins import FOE, FRIEND, Alone
from paradox_desk.rules.table.state import Role, Table

CASTER = Ref(ORDINARY_PERSON.ref.name, "stand-in caster")
_PLENTY = 1_000_000


def provided_for(play: Play, who: str) -> Play:
    """Among stand-ins, with the Cool, the Focus, the Qi and the Tethers that it may need."""
    play = among_stand_ins(play, Alone(who))
    if agent := play.agents.get(who):
        play.set_agent(who, cool=max([agent.state.cool, *(each.cost for each in agent.steps)]))
        GiveRole(who, Role.FOCUS).make(play, DiceSource(Random()))
        return play
    actor = play.actors[who]
    state = ActorState(
        morality=actor.state.morality, magic=actor.state.magic, tethers=(FOE, FRIEND)
    )
    build = replace(actor.actor, extra_qi=_PLENTY)
    play.actors = {**play.actors, who: replace(actor, actor=build, state=state)}
    return play


def for_an_ordinary_caster(held: NamedFX, rulebook: Rulebook) -> Play:
    from paradox_desk.rules.paradigm.magic.prospects import ordinary_caster

    caster = replace(ordinary_caster(held.fx, rulebook), ref=CASTER, fx=(held,))
    play = Play(Table(in_session=True), rulebook, actors={CASTER.id: caster})
    return provided_for(play, CASTER.id)


@dataclass(frozen=True)
class ToItsDice(Move):
    """A move, and then the ritual's test or the casting that would have had to wait."""

    name = "Trial Roll"
    move: Move

    def make(self, play: Play, source: DiceSource) -> None:
        self.move.make(play, source)
        if play.table.ritual or play.table.fight:
            from paradox_desk.rules.paradigm.magic.cast import finish_concentrating
            from paradox_desk.rules.paradigm.ritual.moves import TestRitual

            finish_concentrating(play, source)
            if play.table.ritual:
                TestRitual().make(play, source)
