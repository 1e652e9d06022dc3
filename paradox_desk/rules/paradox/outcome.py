"""Stages 5 to 7 of a step: answering the condition or the trouble, and the fallout."""

from dataclasses import dataclass, replace
from typing import Any

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.adjustments import next_degree
from paradox_desk.rules.paradox.cool import move_cool
from paradox_desk.rules.paradox.events import (
    ConditionLanded,
    ConditionShared,
    TroubleLanded,
    TroubleSwapped,
)
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rulebook.paradox import ConditionBehaviour
from paradox_desk.rules.rulebook.rule import find
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.sequence import Attempt, Boost, Stage, StepInProgress


def in_progress(play: Play, *stages: Stage) -> StepInProgress:
    step = play.table.sequence.step
    if step is None:
        raise Refusal("No step is being taken.")
    if stages and step.stage not in stages:
        raise Refusal("That cannot be done at this stage of the step.")
    return step


def about_to_roll(play: Play) -> Attempt:
    attempt = in_progress(play).rolling
    if attempt is None:
        raise Refusal("The dice have already fallen.")
    return attempt


def awaiting_answer(play: Play, *stages: Stage) -> StepInProgress:
    step = in_progress(play, *(stages or (Stage.ANSWER_CONDITION, Stage.ANSWER_TROUBLE)))
    if step.answer:
        raise Refusal("Roll the Sidestep first, or take it back.")
    return step


def things_in(play: Play) -> tuple[str, ...]:
    return tuple(each.id for each in play.table.scene.things)


def set_step(play: Play, **changes: Any) -> None:
    play.set_sequence(step=replace(in_progress(play), **changes))


def boost(play: Play, who: str, source: str, line: Line) -> None:
    others = (
        each for each in play.table.sequence.boosts if (each.who, each.source) != (who, source)
    )
    play.set_sequence(boosts=(*others, Boost(who, source, line)))


def follow_the_roll(play: Play) -> None:
    step = in_progress(play)
    if not step.won:
        set_step(play, stage=Stage.ANSWER_TROUBLE)
        return
    if step.is_for_the_group or not step.subjects:
        _land(play, None)
        _share(play, step.subjects)
    else:
        set_step(play, waiting=step.subjects)
    ask_next(play)


def ask_next(play: Play) -> None:
    """The condition lands on each subject who has no answer, until one has a choice to make."""
    set_step(play, stage=Stage.ANSWER_CONDITION)
    while (step := in_progress(play)).waiting:
        welcome = step.brings(ConditionBehaviour.HELP) and not step.hinder
        if step.answer or (not welcome and offers.can_sidestep(play, step)):
            return
        _land(play, step.waiting[0])
        set_step(play, waiting=step.waiting[1:])
    _settle(play)


def answered(play: Play, *, escaped: bool) -> None:
    step = in_progress(play)
    if step.won:
        if not escaped:
            _land(play, step.waiting[0])
        set_step(play, waiting=step.waiting[1:])
        ask_next(play)
        return
    if not escaped:
        set_step(play, stands=True)
        play.tell(TroubleLanded(who=step.attempt.who, trouble=step.trouble.name))
    _settle(play)


def _settle(play: Play) -> None:
    set_step(play, stage=Stage.FALLOUT)
    play.set_sequence(denials=())


def _give_edge(play: Play, who: Ref, name: str) -> None:
    edge = play.rulebook.paradox.edge_advantage
    boost(play, who.id, "edge", Line(name, edge.value, edge.key))


def _share(play: Play, friends: tuple[Ref, ...]) -> None:
    step = in_progress(play)
    for friend in friends:
        for condition in step.conditions:
            if condition.behaviour is ConditionBehaviour.EDGE:
                _give_edge(play, friend, condition.name)
        names = " and ".join(each.name for each in step.conditions)
        play.tell(ConditionShared(who=step.attempt.who, condition=names, subject=friend))
    set_step(play, shared=(*step.shared, *friends))


def _land(play: Play, subject: Ref | None) -> None:
    step, rules = in_progress(play), play.rulebook.paradox
    who, names = step.attempt.who, []
    for condition in step.conditions:
        name = condition.name
        if condition.behaviour is ConditionBehaviour.EDGE:
            _give_edge(play, who, name)
        elif condition.behaviour is ConditionBehaviour.HELP and subject:
            name, sign = ("Hinder", -1) if step.hinder else ("Help", 1)
            aid = rules.help_advantage
            boost(play, subject.id, who.id, Line(name, sign * aid.value, aid.key))
        names.append(name)
    set_step(play, stands=True, hit=(*step.hit, subject) if subject else step.hit)
    play.tell(ConditionLanded(who=who, condition=" and ".join(names), subject=subject))


@dataclass(frozen=True)
class Accept(Move):
    """Decline to answer: the condition or the trouble stands."""

    name = "Let It Stand"
    continues = True

    def make(self, play: Play, source: DiceSource) -> None:
        awaiting_answer(play)
        answered(play, escaped=False)


@dataclass(frozen=True)
class SwapTrouble(Move):
    name = "Swap the Trouble"
    continues = True
    trouble: str

    def make(self, play: Play, source: DiceSource) -> None:
        step = awaiting_answer(play, Stage.ANSWER_TROUBLE)
        listed = step.attempt.step.trouble
        trouble = find(offers.adjacent_troubles(play, step), self.trouble)
        if trouble is None:
            raise Refusal(f"The Narrator may swap {listed.name} only for a trouble next to it.")
        if trouble.key != step.trouble.key:
            set_step(play, trouble=trouble)
            swapped = TroubleSwapped(
                who=step.attempt.who, listed=step.trouble.name, trouble=trouble.name
            )
            play.tell(swapped)


@dataclass(frozen=True)
class PayInstead(Move):
    name = "Pay Cool Instead"
    continues = True

    def make(self, play: Play, source: DiceSource) -> None:
        step = awaiting_answer(play, Stage.ANSWER_TROUBLE)
        price = step.attempt.step.pay_instead
        if price is None:
            raise Refusal(f"{step.attempt.step.ref.name} does not allow paying for its trouble.")
        move_cool(
            play, step.attempt.who.id, Line(f"Paid off {step.trouble.name}", -price, "paying")
        )
        answered(play, escaped=True)


@dataclass(frozen=True)
class SpendOnCondition(Move):
    """One Cool buys a further `subject` or, with none, a degree.

    The subject may answer in turn, or else shares in a condition of the winner's own.
    """

    name = "Spend Cool on the Condition"
    continues = True
    subject: str = ""

    def make(self, play: Play, source: DiceSource) -> None:
        step = in_progress(play, Stage.FALLOUT)
        if not (step.won and step.stands):
            raise Refusal("Cool is spent only on a condition that stands.")
        who = step.attempt.who.id
        if self.subject in {who, *(each.id for each in (*step.subjects, *step.shared))}:
            raise Refusal("Choose someone whom the Step has not already been aimed at.")
        subject = play.ref(self.subject) if self.subject else None
        if subject is None and not next_degree(step):
            raise Refusal("The condition is already at its highest degree.")
        bought = "One more target" if subject else "One more degree"
        move_cool(play, who, Line(bought, -1, "spending_cool"))
        set_step(play, things=things_in(play))
        if subject and step.is_own:
            _share(play, (subject,))
        elif subject:
            set_step(play, subjects=(*step.subjects, subject), waiting=(subject,))
            ask_next(play)
        else:
            set_step(play, degrees=step.degrees + 1)
