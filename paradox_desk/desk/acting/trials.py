"""What makes a trial differ from play: nothing is lacking, and nothing waits."""

from dataclasses import dataclass, replace

from paradox_desk.rules.characters.actor import ActorState
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play

_ITEM = Ref("an item", "stand-in item")


def provided_for(play: Play, who: str) -> Play:
    """With the Cool, the Qi, the approval, the Tether and the item that any of its own may need."""
    play = replace(play)
    if agent := play.agents.get(who):
        play.set_agent(who, cool=max([agent.state.cool, *(each.cost for each in agent.steps)]))
        return play
    actor = play.actors[who]
    tethers = tuple(each.ref for id, each in play.actors.items() if id != who)
    state = ActorState(morality=actor.state.morality, magic=actor.state.magic, tethers=tethers)
    fx = tuple(replace(each, approved=True) for each in actor.fx)
    play.actors = {**play.actors, who: replace(actor, state=state, fx=fx)}
    play.set_scene(things=(_ITEM,))
    return play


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
