"""The stored state of Paradox play: the action sequence, and the step in progress."""

from collections.abc import Container
from dataclasses import dataclass, replace
from enum import IntEnum

from paradox_desk.rules.characters.step import Step
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rolls.steps import RollResult
from paradox_desk.rules.rulebook.paradox import (
    Condition,
    ConditionBehaviour,
    PartBehaviour,
    Trouble,
)


class Stage(IntEnum):
    MOMENT = 1
    ACTION = 2
    ADVANTAGE = 3
    ROLL = 4
    ANSWER_CONDITION = 5
    ANSWER_TROUBLE = 6
    FALLOUT = 7


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """A Step that has been paid for and is about to be rolled, as itself or as a Sidestep.

    `lower` is None until the Advantage has been split. It is `confirmed` once the Step's questions
    have been answered.
    """

    who: Ref
    step: Step
    paid: int
    powers: tuple[str, ...] = ()
    call: int = 0
    lower: int | None = None
    confirmed: bool = False

    @property
    def unanswered(self) -> tuple[str, ...]:
        return () if self.confirmed else self.step.questions


@dataclass(frozen=True, kw_only=True)
class StepInProgress:
    """After a win, each of the `subjects` is `waiting` to answer until it escapes or is `hit`.

    `answer` is a Sidestep about to be rolled. `stands` is whether the condition or the trouble
    came about. `degrees` counts those bought with Cool. Those who `shared` in a condition of the
    winner's own were not asked to answer it. `things` are the ids of the scene's places and
    items, whose facts are worded for a thing.
    """

    attempt: Attempt
    stage: Stage = Stage.ADVANTAGE
    subjects: tuple[Ref, ...] = ()
    condition: str = ""
    hinder: bool = False
    result: RollResult | None = None
    trouble: Trouble
    answer: Attempt | None = None
    waiting: tuple[Ref, ...] = ()
    hit: tuple[Ref, ...] = ()
    things: tuple[str, ...] = ()
    shared: tuple[Ref, ...] = ()
    stands: bool = False
    degrees: int = 0

    @property
    def rolling(self) -> Attempt | None:
        """What is about to be rolled, if anything is."""
        return self.answer or (None if self.result else self.attempt)

    @property
    def won(self) -> bool:
        return self.result is not None and self.result.won

    @property
    def conditions(self) -> tuple[Condition, ...]:
        """All of an Explicit Step's, or the one that a Simple Step is aimed at."""
        step = self.attempt.step
        chosen = tuple(each for each in step.conditions if each.key == self.condition)
        return step.conditions if step.is_explicit else chosen or step.conditions[:1]

    @property
    def degree(self) -> int:
        return self.attempt.step.degrees + self.degrees

    @property
    def is_own(self) -> bool:
        """All that it brings falls on the winner, and can be shared with others."""
        return bool(self.conditions) and all(each.is_own for each in self.conditions)

    @property
    def is_for_the_group(self) -> bool:
        return self.is_own and PartBehaviour.GROUP in self.attempt.step.behaviours

    def brings(self, behaviour: ConditionBehaviour) -> bool:
        return any(condition.behaviour is behaviour for condition in self.conditions)

    def among(self, present: Container[str]) -> "StepInProgress | None":
        """The step as it goes on without those who have gone. It ends if its taker has."""
        if self.attempt.who.id not in present:
            return None
        subjects, waiting, hit, shared = (
            tuple(each for each in refs if each.id in present)
            for refs in (self.subjects, self.waiting, self.hit, self.shared)
        )
        answered = self.stage is Stage.ANSWER_CONDITION and not waiting
        return replace(
            self,
            subjects=subjects,
            waiting=waiting,
            hit=hit,
            shared=shared,
            answer=self.answer if self.answer and self.answer.who.id in present else None,
            stage=Stage.FALLOUT if answered else self.stage,
        )


@dataclass(frozen=True)
class Boost:
    """Advantage that waits for a character's next roll. Two from one `source` do not stack."""

    who: str
    source: str
    line: Line


@dataclass(frozen=True)
class Used:
    """Something that a character has had its one use of: a Step, a Feature or an Aspect."""

    who: str
    what: str


@dataclass(frozen=True)
class FreeStepCount:
    """How often a character has rolled one free Step, and the Cool that it has yielded."""

    who: str
    step: str
    rolls: int = 0
    cool: int = 0


@dataclass(frozen=True)
class Denial:
    who: str
    step: str
    reason: str


@dataclass(frozen=True)
class Resting:
    """An Awesome, by its taps, that was bought or tapped in this sequence."""

    who: str
    taps: int


@dataclass(frozen=True, kw_only=True)
class ActionSequence:
    """`steps` counts those that have been rolled."""

    steps: int = 0
    step: StepInProgress | None = None
    boosts: tuple[Boost, ...] = ()
    exploited: tuple[Used, ...] = ()
    resting: tuple[Resting, ...] = ()
    denials: tuple[Denial, ...] = ()

    @property
    def unsettled(self) -> StepInProgress | None:
        """The step, until only its fallout is left."""
        return self.step if self.step and self.step.stage < Stage.FALLOUT else None
