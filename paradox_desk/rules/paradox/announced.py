"""Answering a condition that the Narrator announces, from nobody on file."""

from dataclasses import dataclass

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.step import Step
from paradox_desk.rules.paradox.ordinary_foe import won_against
from paradox_desk.rules.paradox.whole_step import RollSidestep
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.paradox import LOWEST_TARGET, PartBehaviour
from paradox_desk.rules.rulebook.rule import require
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.sequence import StepInProgress
from paradox_desk.rules.table.stand_ins import FOE


def threatened(play: Play, who: str, condition: str, *, costly: bool) -> StepInProgress:
    """The foe's won Step, waiting for the character's answer."""
    rules = play.rulebook.paradox
    brought, trouble = require(rules.conditions, condition), rules.troubles[0]
    behaviours = frozenset({PartBehaviour.COSTLY_SIDESTEP} if costly else ())
    step = Step(
        key="announced",
        ref=Ref(brought.name),
        action="",
        target=LOWEST_TARGET,
        success="",
        failure="",
        conditions=(brought,),
        trouble=trouble,
        behaviours=behaviours,
    )
    return won_against(step, FOE, play.ref(who), play.rulebook)


@dataclass(frozen=True)
class SidestepAnnounced(Move):
    """A `costly` condition takes more Cool to sidestep."""

    name = "Sidestep"

    who: str
    condition: str
    costly: bool
    answer: RollSidestep

    def make(self, play: Play, source: DiceSource) -> None:
        if play.table.sequence.unsettled:
            raise Refusal("Finish the step in progress first, or take it back.")
        play.set_sequence(step=threatened(play, self.who, self.condition, costly=self.costly))
        self.answer.make(play, source)
        play.set_sequence(step=None, steps=play.table.sequence.steps + 1)
