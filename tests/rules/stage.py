"""A table for the rules' tests, with no campaign behind it."""

from dataclasses import replace
from random import Random

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import Actor, ActorInPlay, ActorState, NamedFX
from paradox_desk.rules.characters.agent import Agent, AgentInPlay, AgentState
from paradox_desk.rules.characters.fx import FX, Casting, EffectPick, Reach
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.characters.step import from_explicit
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.rules.paradigm.basics.turns import next_to_act
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn, PassTurn
from paradox_desk.rules.reasons import Ref, total
from paradox_desk.rules.rulebook.morality import Morality
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Play, advance
from paradox_desk.rules.table.state import Role, Scene, Seat, Table


def built(effect, level, casting, reach, *modifiers):
    picks = tuple(Pick(f"modifier.{key}") for key in modifiers)
    effects = (EffectPick(f"effect.{effect}", level),)
    return FX(effects=effects, casting=Casting(casting), reach=Reach(reach), modifiers=picks)


# The seven named FX, under other names: nothing may go by a name.
FXS = {
    "luck": built("bonus", 2, "automatic", "touch", "incantation"),
    "scent": built("sense", 1, "focus", "ranged"),
    "lamp": built("reveal", 1, "focus", "ranged"),
    "dim": built("fade", 2, "focus", "self", "lasting"),
    "mask": built("misknowing", 3, "focus", "self", "lasting"),
    "poppet": built("damage", 4, "ritual", "tether"),
    "wings": built("guard", 3, "automatic", "self", "area", "righteousness", "moral_contest"),
    "bolt": built("damage", 2, "focus", "ranged"),
    "salve": built("heal", 1, "automatic", "touch"),
    "bark": built("protect", 2, "automatic", "self", "lasting"),
}


class Stage:
    """Each character's id is its name, and so is each Explicit Step's and each FX's."""

    def __init__(self, rulebook):
        self.play = Play(Table(scene=Scene()), rulebook)
        self.events = ()

    def _seat(self, name, role):
        self.play.set_scene(seats=(*self.play.table.scene.seats, Seat(Ref(name, name), role)))

    def agent(self, name, cool=2, awesome=(), role=Role.AGENT, parts=None, **sheet):
        """With `parts`, it has the Explicit Step "own", at 4+ for Harm."""
        picks = tuple(Pick(f"part.{key}") for key in parts or ())
        step = ExplicitStep(
            condition="condition.harm", second_condition="condition.edge", parts=picks
        )
        steps = (
            () if parts is None else (from_explicit(Ref("Own", "own"), step, self.play.rulebook),)
        )
        state = AgentState(cool=cool, awesome=awesome)
        self.play.agents = {
            **self.play.agents,
            name: AgentInPlay(Ref(name, name), Agent(**sheet), state, steps),
        }
        self._seat(name, role)

    def actor(self, name, role=Role.AGENT, score=0, **levels):
        actor = Actor(weapons=("weapon.blade", "weapon.pistol"))
        for trait in self.play.rulebook.paradigm.traits:
            if (short := trait.key.rpartition(".")[2]) in levels:
                actor = actor.with_level(trait.key, levels[short])
        held = tuple(NamedFX(Ref(key, key), fx) for key, fx in FXS.items())
        state = ActorState(morality=Morality(score))
        self.play.actors = {
            **self.play.actors,
            name: ActorInPlay(Ref(name, name), actor, state, held),
        }
        self._seat(name, role)

    def teach(self, name, **fx):
        actor = self.play.actors[name]
        more = (NamedFX(Ref(key, key), each) for key, each in fx.items())
        self.play.actors = {**self.play.actors, name: replace(actor, fx=(*actor.fx, *more))}

    def do(self, move, *dice):
        self.play, self.events = advance(self.play, move, DiceSource(Random(1), dice))

    def refuses(self, move, reason, *dice):
        before = (self.play.table, self.play.agents, self.play.actors)
        with pytest.raises(Refusal, match=reason):
            self.do(move, *dice)
        assert (self.play.table, self.play.agents, self.play.actors) == before

    def last(self, kind):
        return [event for event in self.events if isinstance(event, kind)][-1]

    @property
    def step(self):
        return self.play.table.sequence.step

    def cool(self, name):
        return self.play.agents[name].state.cool

    def qi(self, name):
        return self.play.actors[name].qi(self.play.rulebook)

    def health(self, name):
        return self.play.actors[name].health(self.play.rulebook)

    def magic(self, name):
        return [magic.fx.name for magic in self.play.actors[name].state.magic]

    def figures(self, move):
        """Each side's total, before the dice, in each test that a move takes."""
        return [(total(test.lines), total(test.against)) for test in move.tests(self.play)]

    def next_turn(self, who):
        """A fresh turn of the fight, passed by all who act before `who`."""
        self.do(EndTurn() if self.play.table.fight else BeginFight())
        while (due := next_to_act(self.play).ref.id) != who:
            self.do(PassTurn(due))
