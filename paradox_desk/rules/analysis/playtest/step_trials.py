"""Steps built to order, and played through the Table's moves to see what a part changes."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from random import Random

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.agent import Agent, AgentInPlay, AgentState
from paradox_desk.rules.characters.picks import Pick, take
from paradox_desk.rules.characters.step import Step, from_explicit
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.adjustments import adjustments
from paradox_desk.rules.paradox.outcome import Accept, in_progress
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import Confirm, Sidestep, TakeStep
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rolls.steps import SIDES
from paradox_desk.rules.rulebook.paradox import HIGHEST_TARGET, ToolkitPart
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play, advance
from paradox_desk.rules.table.state import Scene, Seat, Table

_TAKER, _FOES, _STEP = "taker", ("foe", "other foe"), Ref("Step", "step")
_PLENTY = 10_000


def built(rulebook: Rulebook, target: int, parts: Iterable[ToolkitPart] = ()) -> ExplicitStep:
    """A finished Step, for a condition that falls on its target if the rulebook has one."""
    conditions = sorted(on_offer(rulebook.paradox.conditions), key=lambda e: bool(e.behaviour))
    picks: tuple[Pick, ...] = ()
    for part in parts:
        pick = Pick(part.key, detail="the moment is right" if part.asks else "")
        picks = take(picks, pick, rulebook.paradox.parts)
    return ExplicitStep(
        action="make your move",
        target=target,
        condition=conditions[0].key,
        second_condition=conditions[:2][-1].key,
        success="it works",
        failure="it goes wrong",
        parts=picks,
    )


def how_it_plays(step: ExplicitStep, rulebook: Rulebook) -> tuple[Hashable, ...]:
    """All that is seen at the table, but for its price, when it is won, lost and aimed widely."""
    ready = from_explicit(_STEP, step, rulebook)
    # The foes can always Sidestep, as those with a Step built for it can.
    dodge = replace(ready, key="dodge", cost=0, sidestep_price=0, behaviours=frozenset())
    play = _seated({_TAKER: replace(ready, cost=0), **dict.fromkeys(_FOES, dodge)}, rulebook)
    won, lost = SIDES, (1,) * len(SIDES)
    return (
        ready.sidestep_price is None,
        ready.questions,
        ready.reminders,
        _is_offered_for_a_friend(ready, rulebook),
        *(_played(play, *each) for each in ((_FOES[:1], won), (_FOES[:1], lost), (_FOES, won))),
    )


def how_it_fails_as_a_sidestep(step: ExplicitStep, rulebook: Rulebook) -> Hashable:
    """What comes of it when it answers a foe's win, and loses."""
    foe, attack = _FOES[0], built(rulebook, HIGHEST_TARGET)
    steps = {_TAKER: step, foe: attack}
    play = _seated({id: from_explicit(_STEP, e, rulebook) for id, e in steps.items()}, rulebook)
    try:
        play = _after(_after(play, TakeStep(foe, _STEP.id, (_TAKER,))), RollDice(), SIDES)
        play = _after(_after(play, Sidestep(_STEP.id)), Confirm())
        play = _after(play, RollDice(), (1,) * len(SIDES))
    except Refusal as refusal:
        return str(refusal)
    return in_progress(play).stage, adjustments(in_progress(play))


def _seated(steps: dict[str, Step], rulebook: Rulebook) -> Play:
    agents = {
        id: AgentInPlay(Ref(id, id), Agent(), AgentState(cool=_PLENTY), (held,))
        for id, held in steps.items()
    }
    scene = Scene(seats=tuple(Seat(each.ref) for each in agents.values()))
    return Play(Table(scene=scene), rulebook, agents)


def _played(play: Play, subjects: tuple[str, ...], dice: tuple[int, ...]) -> Hashable:
    try:
        play = _after(_after(play, TakeStep(_TAKER, _STEP.id, subjects)), Confirm())
        play = _after(play, RollDice(), dice)
    except Refusal as refusal:
        return str(refusal)
    step = in_progress(play)
    answers = tuple(e.price for e in offers.sidestep_offers(play, step) if e.step.key == "dodge")
    while play.table.sequence.unsettled:
        play = _after(play, Accept())
    again = offers.offer(play, _TAKER, step.attempt.step, 0).why_not
    brought = tuple(each.key for each in step.conditions) if step.won else step.trouble.key
    return answers, brought, adjustments(in_progress(play)), again


def _is_offered_for_a_friend(step: Step, rulebook: Rulebook) -> bool:
    attack, (foe, friend) = from_explicit(_STEP, built(rulebook, HIGHEST_TARGET), rulebook), _FOES
    play = _seated({_TAKER: step, foe: replace(attack, cost=0), friend: attack}, rulebook)
    play = _after(_after(play, TakeStep(foe, _STEP.id, (friend,))), Confirm())
    play = _after(play, RollDice(), SIDES)
    return any(each.who == _TAKER for each in offers.sidestep_offers(play, in_progress(play)))


def _after(play: Play, move: Move, dice: tuple[int, ...] = ()) -> Play:
    return advance(play, move, DiceSource(Random(0), dice))[0]
